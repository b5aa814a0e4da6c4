import type { ToolUse } from '../audit/open-entry.ts';
import type { Concern, ConcernId } from '../policy/concern.ts';
import { findPrice } from '../policy/words/price.ts';
import type { Vocabulary } from '../policy/words/vocabulary.ts';
import { closest, isField } from '../screen/node.ts';
import type { JudgedPlan } from '../session/input/judge.ts';
import type { Job } from '../session/jobs/job.ts';
import { controlsOf } from './controls.ts';
import type { Reason, Situation } from './pure/decide.ts';
import { type AmountReading, largestAmount, type ScreenTexts, withoutAmounts } from './pure/money.ts';
import type { Navigation } from './pure/rule.ts';

const KINDS: Partial<Record<ConcernId, Reason['kind']>> = {
  approval_mode: 'mode',
  unknown_language: 'unknown',
  unread_screen: 'final',
  blank_spot: 'final',
  unjudged_touch: 'final',
  return_unknown: 'final',
  url_scheme: 'final',
  after_denial: 'final',
};
const REACHES_ANYTHING: ConcernId[] = ['unjudged_touch', 'return_unknown', 'unread_screen', 'blank_spot'];

/** A judged plan as the plain facts that rules are held against. */
export function situationOf(
  judged: JudgedPlan,
  job: Job,
  call: ToolUse & { phone: string; simulated?: boolean },
  words: Vocabulary,
): Situation {
  const { plan, concerns, everyConcern, stakes } = judged;
  const { screen } = stakes;
  const navigation = navigationOf(judged, call, words);
  const isUnreadable = screen.capture !== 'whole' && navigation !== 'home' && navigation !== 'open';
  const opensAnother = plan.inputs.some(({ type }) => type === 'launch' || type === 'url');
  // A yes would also let through what is switched off, so a rule that stands in for one has to cover that too.
  const unasked = everyConcern.filter(
    ({ id, wholeCall }) => concerns.length > 0 && !wholeCall && id !== 'unknown_language',
  );
  const effects = [...new Set(everyConcern.map(({ effect }) => effect))];
  return {
    phone: call.phone,
    isPractice: call.simulated,
    agent: job.client.key?.name,
    flow: job.flow,
    // Opening an app or a link is judged as an input to the app that opens, whatever is in front.
    ...(opensAnother ? { app: plan.leadsTo ?? undefined } : { app: screen.app, title: screen.title }),
    ...controlsOf(judged, words),
    mayReachAnything: everyConcern.some(({ id }) => REACHES_ANYTHING.includes(id)),
    navigation,
    effects: effects.length > 0 ? effects : ['other'],
    reasons: [...concerns, ...unasked].map((concern) => reasonFor(concern, isUnreadable)),
    amount: amountIn(judged.scene ? textsOf(judged) : { shown: [], inFields: [] }),
    now: Date.now(),
  };
}

function reasonFor({ id, effect }: Concern, isUnreadable: boolean): Reason {
  return { effect, kind: isUnreadable ? 'final' : (KINDS[id] ?? 'effect') };
}

function navigationOf(
  { plan, stakes: { target } }: JudgedPlan,
  call: ToolUse,
  words: Vocabulary,
): Navigation | undefined {
  const [input] = plan.inputs;
  if (input?.type === 'launch') return 'open';
  if (input?.type === 'button') return input.name === 'home' && plan.inputs.length === 1 ? 'home' : undefined;
  if (plan.verb === 'Scroll') return 'scroll';
  // Only the navigation bar's button goes back for certain. A page may call any button of its own Back.
  if (target && !closest(target.anchor, ({ kind }) => kind === 'NavigationBar')) return undefined;
  const isBackButton =
    target?.kind === 'Button' && (target.identifier === 'BackButton' || words.isBackLabel(target.label ?? ''));
  const pressesBack = call.tool === 'phone_press' && call.arguments.name === 'back';
  return pressesBack || (plan.verb === 'Tap' && isBackButton) ? 'back' : undefined;
}

/** The gate knows more ways to write a price than can be compared, and any of them may be the larger. */
function amountIn(texts: ScreenTexts): AmountReading {
  const hasOtherPrice = [...texts.shown, ...texts.inFields].some((text) => findPrice(withoutAmounts(text)));
  return hasOtherPrice ? { doubt: 'a price is written in a way that cannot be compared' } : largestAmount(texts);
}

/** Every node counts, whether or not it is drawn: a total may have scrolled away. */
function textsOf({ stakes: { screen, spotText = [] } }: JudgedPlan): ScreenTexts {
  const { nodes } = screen.source;
  const present = (texts: (string | undefined)[]): string[] => [...new Set(texts)].filter((text) => text !== undefined);
  const { text, buttons = [] } = screen.alert ?? {};
  return {
    shown: present([
      ...nodes.flatMap((node) => (isField(node) ? [] : [node.label, node.value])),
      text,
      ...buttons,
      ...spotText,
    ]),
    inFields: present(
      nodes
        .filter(isField)
        .flatMap((node) => (node.value === node.placeholder ? [node.label] : [node.label, node.value])),
    ),
  };
}
