import type { ShownChange } from '../../../preload/contract/approval.ts';
import type { EntryStakes } from '../../../preload/contract/audit.ts';
import type { Effect } from '../../../preload/contract/effect.ts';
import { grown } from '../../../preload/contract/geometry.ts';
import type { Address } from '../../../preload/contract/recipients.ts';
import { appleAppName } from '../../driver/apple-apps.ts';
import type { Input } from '../../driver/input.ts';
import { editsBesideMessage } from '../../policy/changes/beside-message.ts';
import { fieldsInUse } from '../../policy/changes/fields.ts';
import { pressesReturn, rowsPressedBy } from '../../policy/changes/input-changes.ts';
import { signsIn, traitsOf } from '../../policy/concern.ts';
import { messageInLink, recipientsOf, toldFields, wholeTextOf } from '../../policy/message.ts';
import { appNameOf } from '../../policy/place.ts';
import { spellingsOf } from '../../policy/spellings.ts';
import { draftOf, isDraftCut, priceOf, subjectOf } from '../../policy/stakes.ts';
import { titlesOf } from '../../policy/titles.ts';
import type { TypedSecrets } from '../../policy/typed-secrets.ts';
import type { Recipients, Situation } from '../../rules/pure/situation.ts';
import type { Edit } from '../../screen/edit.ts';
import { quote } from '../../screen/text.ts';
import type { ShownStakes } from '../approval/request.ts';
import { asViewed } from '../output/snapshots.ts';
import type { JudgedPlan } from './judge.ts';
import { appTaking, opensApp, siteTaking, touchOf } from './plan.ts';

/** Marks a touch that has no row, at about the size of a fingertip. */
const TOUCH_RADIUS = 22;
const MESSAGE_SCHEMES = ['sms:', 'imessage:', 'mailto:'];

/** What a card shows of a plan, apart from its picture. It is not redacted yet. */
export function shownStakesOf(judged: JudgedPlan, secrets: TypedSecrets): ShownStakes {
  const { plan, stakes, scene } = judged;
  const { screen, target, spotText } = stakes;
  const touch = touchOf(plan.inputs)?.from;
  const area = target?.rect ?? (touch && grown({ ...touch, width: 0, height: 0 }, TOUCH_RADIUS));
  const restarts = plan.inputs.some((input) => input.type === 'launch' && input.fresh);
  const deed = {
    verb: plan.verb,
    object: restarts ? `${plan.object}, quitting it first` : plan.object,
    agentText: launchOptionsOf(plan.inputs) ?? plan.agentText,
    app: screen.app,
    ...addressOf(outgoingMessage(judged).recipients),
    site: scene || opensApp(plan) ? siteTaking(plan, stakes) : undefined,
  };
  // An agent may leave an app that it may not see, and reads both the card's text and the log.
  if (!scene) return deed;
  if (opensApp(plan)) return { ...deed, appName: appNameOf(screen) };
  const [subject, draft, price] = [subjectOf(stakes), draftOf(screen, secrets), priceOf(stakes)];
  const changes = shownChangesOf(judged);
  return {
    ...deed,
    target,
    drawnText: spotText,
    appName: appNameOf(screen),
    screenTitle: titlesOf(screen).title,
    subject,
    draft,
    asViewed: {
      subject: asViewed(subject, scene),
      draft: asViewed(draft, scene),
      price: asViewed(price, scene),
      changes: changes?.map((change) => ({ ...change, after: asViewed(change.after, scene) ?? '' })),
    },
    changes,
    isDraftCut: isDraftCut(screen) || undefined,
    price,
    alertText: screen.alert?.text,
    area: plan.covert ? undefined : area,
  };
}

/** For a card only, since it searches all that the client has read. */
export function repeatsIn({ plan, stakes, origin }: JudgedPlan, { draft, agentText }: ShownStakes): string | undefined {
  const here = { app: appTaking(plan, stakes.screen), site: siteTaking(plan, stakes) };
  const written = spellingsOf([draft, agentText].join('\n')).at(-1)?.text ?? '';
  const places = origin.caller.sourcesOf(written, here);
  return places.length > 0
    ? `This repeats text that the agent read in ${new Intl.ListFormat('en').format(places)}.`
    : undefined;
}

/** A message's card has its draft, and needs no list of changes as well. */
function shownChangesOf({ concerns, stakes: { screen } }: JudgedPlan): ShownChange[] | undefined {
  if (!screen.edits) return undefined;
  const told = toldFields(screen);
  const isTold = ({ row }: Edit): boolean => row !== undefined && told.includes(row);
  const saves = concerns.some(({ id }) => id === 'commits_edit' || id === 'account_details');
  const edits = screen.edits.filter((edit) => saves || !isTold(edit) || edit.before !== '');
  return edits.length > 0 ? edits.map(({ name, before, after }) => ({ name, before, after })) : undefined;
}

/** What the log keeps of a plan. What the agent types is left out, since it may be a password. */
export function entryStakesOfPlan(judged: JudgedPlan, secrets: TypedSecrets): EntryStakes {
  const {
    screenTitle: title,
    asViewed: { subject, draft, price } = {},
    alertText,
    to,
    isToInDoubt,
    ...shown
  } = shownStakesOf(judged, secrets);
  const { plan } = judged;
  const appName = opensApp(plan) ? appleAppName(plan.leadsTo ?? '') : shown.appName;
  const effects = [...new Set(signsIn(judged.concerns).map(({ effect }) => effect))];
  const link = plan.inputs.find((input) => input.type === 'url');
  if (link && effects.includes('social')) return { ...linkStakesOf(link.url), appName };
  // A draft that is not sent, or a price that is not paid, only happens to be on the screen.
  const text = effects.includes('send') ? draft : undefined;
  const amount = effects.includes('pay') ? price : undefined;
  const changed = effects.includes('send') ? changedWithMessage(judged) : undefined;
  const isBlind = judged.concerns.some((each) => traitsOf(each).mayReachAnything) || undefined;
  const { site } = shown;
  return {
    effects,
    isBlind,
    title,
    to,
    isToInDoubt,
    text,
    changed,
    amount,
    subject: alertText ?? subject,
    appName,
    site,
  };
}

function changedWithMessage({ plan, stakes: { screen }, scene }: JudgedPlan): EntryStakes['changed'] {
  const [control] = plan.inputs.flatMap((input) =>
    pressesReturn(input, screen) ? fieldsInUse(screen) : rowsPressedBy(input, screen),
  );
  const edits = control ? editsBesideMessage(control, screen) : [];
  if (!scene || edits.length === 0) return undefined;
  return edits.map(({ name, after }) => ({ name: asViewed(name, scene) ?? '', after: asViewed(after, scene) ?? '' }));
}

/** Whom a plan would reach, and with what text. Nothing for a plan that reaches nobody. */
export function outgoingMessage({ plan, stakes, scene, concerns }: JudgedPlan): Pick<Situation, 'recipients' | 'text'> {
  const has = (effect: Effect): boolean => signsIn(concerns).some((each) => each.effect === effect);
  const link = plan.inputs.find((input) => input.type === 'url');
  if (link) return has('social') ? messageInLink(link.url) : {};
  if (!scene || !has('send')) return {};
  return { recipients: recipientsOf(stakes.screen, plan.inputs), text: wholeTextOf(stakes.screen) };
}

function addressOf(recipients: Recipients | undefined): Address {
  return recipients ? { to: recipients.names, isToInDoubt: recipients.doubt ? true : undefined } : {};
}

/** A link that starts a message or a call. */
function linkStakesOf(url: string): EntryStakes {
  const { recipients, text } = messageInLink(url);
  const about = { title: recipients.names.join(', ') || undefined, ...addressOf(recipients) };
  const isMessage = MESSAGE_SCHEMES.includes(new URL(url).protocol);
  return isMessage ? { effects: ['send'], ...about, text } : { effects: ['social'], ...about };
}

/** Taken from the input itself, so that the card cannot differ from what is sent. */
function launchOptionsOf(inputs: Input[]): string | undefined {
  const lines = inputs.flatMap((input) =>
    input.type === 'launch'
      ? [
          ...(input.arguments?.length ? [`Arguments: ${input.arguments.map(quote).join(' ')}`] : []),
          ...Object.entries(input.environment ?? {}).map(
            ([name, value]) => `Environment: ${quote(`${name}=${value}`)}`,
          ),
        ]
      : [],
  );
  return lines.join('\n') || undefined;
}
