import type { EntryStakes } from '../../../preload/contract/audit.ts';
import { grown } from '../../../preload/contract/geometry.ts';
import { appleAppName } from '../../driver/apple-apps.ts';
import type { Input } from '../../driver/input.ts';
import type { Concern } from '../../policy/concern.ts';
import { draftOf, isDraftCut, priceOf, subjectOf } from '../../policy/stakes.ts';
import type { TypedSecrets } from '../../policy/typed-secrets.ts';
import type { Screen } from '../../screen/screen.ts';
import { plain, quote } from '../../screen/text.ts';
import type { JudgedPlan } from '../input/judge.ts';
import { touchOf } from '../input/plan.ts';
import type { ShownStakes } from './request.ts';

/** Marks a touch that has no row, at about the size of a fingertip. */
const TOUCH_RADIUS = 22;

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
  };
  // An agent may leave an app that it may not see, and reads both the card's text and the log.
  if (!scene) return deed;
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

/** What the log keeps of a card. The agent's own text is left out, since it may be a password. */
export function entryStakesOf(shown: ShownStakes, concerns: Concern[]): EntryStakes {
  const { screenTitle: title, draft, price: amount, subject, appName } = shown;
  const effects = [...new Set(concerns.map(({ effect }) => effect))];
  // A draft is worth keeping when it is sent. Otherwise it is whatever the screen's fields happen to hold.
  return { effects, title, text: effects.includes('send') ? draft : undefined, amount, subject, appName };
}

/** The same, straight from a plan. */
export function entryStakesOfPlan(judged: JudgedPlan, secrets: TypedSecrets): EntryStakes {
  return entryStakesOf(shownStakesOf(judged, secrets), judged.everyConcern);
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
