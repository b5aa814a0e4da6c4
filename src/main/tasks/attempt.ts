import { type Concern, isSameConcern, signsIn } from '../policy/concern.ts';
import type { Gate } from '../policy/gate.ts';
import { wholeTextOf } from '../policy/message.ts';
import type { Situation } from '../rules/pure/situation.ts';
import { situationOf } from '../rules/situation.ts';
import { loosely } from '../screen/text.ts';
import type { JudgedPlan } from '../session/input/judge.ts';
import { opensApp } from '../session/input/plan.ts';

/** One input, as far as a task cares. */
export interface Attempt {
  situation: Situation;
  /** What the checks say that it would do, less what this call has had answered. */
  signs: Concern[];
  /** It only goes somewhere, scrolls or searches. */
  isHarmless: boolean;
  /** The gate calls it `social`, but all that it does is post the draft. */
  postsDraft?: boolean;
}

/** A whole label, so that “Like comment” is none. Any other label, or language, asks. */
const POSTS = /^(?:post|(?:(?:post|add|send|submit|leave) (?:a |your )?)?(?:comment|reply))$/;
const POSTING_WORD = /\b(?:post|comment|reply)\b/;

export function attemptOf(judged: JudgedPlan, answered: Concern[], gate: Gate): Attempt {
  const { plan, concerns, stakes } = judged;
  const situation = situationOf(judged, gate.words);
  const signs = signsIn(concerns).filter((sign) => !answered.some((each) => isSameConcern(each, sign)));
  const isHarmless =
    plan.navigation === 'scroll' || opensApp(plan) || gate.isPlainlyHarmless(plan.inputs, stakes.screen);
  const isPosting =
    POSTS.test(loosely(situation.control ?? '')) &&
    signs.every(({ id, effect, key }) => effect !== 'social' || (id === 'control_label' && POSTING_WORD.test(key)));
  const text = isPosting ? wholeTextOf(stakes.screen) : undefined;
  return text
    ? { situation: { ...situation, text }, signs, isHarmless, postsDraft: true }
    : { situation, signs, isHarmless };
}
