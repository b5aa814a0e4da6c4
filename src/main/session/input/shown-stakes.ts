import { unescape as percentDecoded } from 'node:querystring';
import type { EntryStakes } from '../../../preload/contract/audit.ts';
import { grown } from '../../../preload/contract/geometry.ts';
import { appleAppName } from '../../driver/apple-apps.ts';
import type { Input } from '../../driver/input.ts';
import { signsIn } from '../../policy/concern.ts';
import { draftOf, isDraftCut, priceOf, subjectOf } from '../../policy/stakes.ts';
import type { TypedSecrets } from '../../policy/typed-secrets.ts';
import type { Screen } from '../../screen/screen.ts';
import { plain, quote } from '../../screen/text.ts';
import type { ShownStakes } from '../approval/request.ts';
import type { JudgedPlan } from './judge.ts';
import { opensApp, siteTaking, touchOf } from './plan.ts';

/** Marks a touch that has no row, at about the size of a fingertip. */
const TOUCH_RADIUS = 22;
const MESSAGE_SCHEMES = ['sms:', 'imessage:', 'mailto:'];

/** What a card shows of a plan, apart from its picture. It is not redacted yet. */
export function shownStakesOf({ plan, stakes, scene }: JudgedPlan, secrets: TypedSecrets): ShownStakes {
  const { screen, target, spotText } = stakes;
  const touch = touchOf(plan.inputs)?.from;
  const area = target?.rect ?? (touch && grown({ ...touch, width: 0, height: 0 }, TOUCH_RADIUS));
  const restarts = plan.inputs.some((input) => input.type === 'launch' && input.fresh);
  const deed = {
    verb: plan.verb,
    object: restarts ? `${plan.object}, quitting it first` : plan.object,
    agentText: launchOptionsOf(plan.inputs) ?? plan.agentText,
    app: screen.app,
    site: scene || opensApp(plan) ? siteTaking(plan, screen) : undefined,
  };
  // An agent may leave an app that it may not see, and reads both the card's text and the log.
  if (!scene) return deed;
  if (opensApp(plan)) return { ...deed, appName: appNameOf(screen) };
  return {
    ...deed,
    target,
    drawnText: spotText,
    appName: appNameOf(screen),
    screenTitle: screen.title,
    subject: subjectOf(stakes),
    draft: draftOf(screen, secrets),
    isDraftCut: isDraftCut(screen) || undefined,
    price: priceOf(stakes),
    alertText: screen.alert?.text,
    area: plan.covert ? undefined : area,
  };
}

/** What the log keeps of a plan. What the agent types is left out, since it may be a password. */
export function entryStakesOfPlan(judged: JudgedPlan, secrets: TypedSecrets): EntryStakes {
  const { screenTitle: title, draft, price, subject, alertText, ...shown } = shownStakesOf(judged, secrets);
  const { plan } = judged;
  const appName = opensApp(plan) ? appleAppName(plan.leadsTo ?? '') : shown.appName;
  const effects = [...new Set(signsIn(judged.concerns).map(({ effect }) => effect))];
  const link = plan.inputs.find((input) => input.type === 'url');
  if (link && effects.includes('social')) return { ...linkStakesOf(new URL(link.url)), appName };
  // A draft that is not sent, or a price that is not paid, only happens to be on the screen.
  const text = effects.includes('send') ? draft : undefined;
  const amount = effects.includes('pay') ? price : undefined;
  return { effects, title, text, amount, subject: alertText ?? subject, appName, site: shown.site };
}

/** A link that starts a message or a call. iOS takes `sms:Sam&body=Hi` as well as `sms:Sam?body=Hi`. */
function linkStakesOf({ protocol, host, pathname, search }: URL): EntryStakes {
  const [recipient = '', ...fields] = `${host}${pathname}${search}`.split(/[?&]/).map((part) => percentDecoded(part));
  const text = fields.find((field) => /^body=/i.test(field))?.slice('body='.length);
  const title = recipient || undefined;
  return MESSAGE_SCHEMES.includes(protocol) ? { effects: ['send'], title, text } : { effects: ['social'], title };
}

/** The root of an app's own tree carries the name under its icon. Under a system alert the tree is another app's. */
function appNameOf({ app, source, alert }: Screen): string | undefined {
  const isOwnTree = source.bundleId ? source.bundleId === app : !alert || source.root.label !== 'SpringBoard';
  const ownName = isOwnTree ? plain(source.root.label ?? '') : '';
  return app && (appleAppName(app) ?? (ownName || undefined));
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
