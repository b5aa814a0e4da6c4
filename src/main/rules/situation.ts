import { traitsOf } from '../policy/concern.ts';
import { amountToPay } from '../policy/money/amount.ts';
import { headingsOf, titlesOf } from '../policy/titles.ts';
import type { Vocabulary } from '../policy/words/vocabulary.ts';
import { closest } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import type { JudgedPlan } from '../session/input/judge.ts';
import { appTaking, opensApp, siteTaking } from '../session/input/plan.ts';
import { outgoingMessage } from '../session/input/shown-stakes.ts';
import { controlsOf } from './controls.ts';
import type { Navigation } from './pure/rule.ts';
import type { Situation } from './pure/situation.ts';

/** A judged plan as the plain facts that rules are held against. */
export function situationOf(judged: JudgedPlan, words: Vocabulary): Situation {
  const { plan, concerns, stakes, origin } = judged;
  const { screen } = stakes;
  const navigation = navigationOf(judged, words);
  const effects = [...new Set(concerns.flatMap((each) => (traitsOf(each).tells === 'nothing' ? [] : each.effect)))];
  return {
    phone: origin.phone,
    isPractice: origin.phone.simulated,
    agent: origin.caller.key?.name,
    flow: origin.flow,
    app: appTaking(plan, screen),
    site: siteTaking(plan, stakes),
    ...(!opensApp(plan) && titleFactsOf(screen)),
    ...outgoingMessage(judged),
    ...controlsOf(judged, words),
    mayReachAnything: concerns.some((each) => traitsOf(each).mayReachAnything),
    isUnreadable: screen.capture !== 'whole' && navigation !== 'home' && navigation !== 'open',
    navigation,
    effects: effects.length > 0 ? effects : ['other'],
    amount: judged.scene ? amountToPay(stakes, screen) : { doubt: 'the screen shows no amount', hasNone: true },
    now: Date.now(),
  };
}

function titleFactsOf(screen: Screen): Pick<Situation, 'title' | 'otherTitles' | 'isUntitled'> {
  const { title, subtitles } = titlesOf(screen);
  return { title, otherTitles: [...subtitles, ...headingsOf(screen)], isUntitled: title === undefined };
}

function navigationOf({ plan, stakes: { target } }: JudgedPlan, words: Vocabulary): Navigation | undefined {
  const [input] = plan.inputs;
  if (input?.type === 'launch') return 'open';
  if (input?.type === 'button') return input.name === 'home' && plan.inputs.length === 1 ? 'home' : undefined;
  if (plan.navigation === 'scroll') return 'scroll';
  // Only the navigation bar's button goes back for certain. A page may call any button of its own Back.
  if (target && !closest(target.anchor, ({ kind }) => kind === 'NavigationBar')) return undefined;
  const isPlainTap = input?.type === 'tap' && !input.double && !input.holdSeconds;
  const isBackButton =
    target?.kind === 'Button' && (target.identifier === 'BackButton' || words.isBackLabel(target.label ?? ''));
  return plan.navigation ?? (isPlainTap && isBackButton ? 'back' : undefined);
}
