import type { Decision } from '../../../preload/contract/audit.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import { signsIn, traitsOf } from '../../policy/concern.ts';
import type { Allowance } from '../../policy/decide.ts';
import type { Config } from '../../policy/policy.ts';
import { sentenceOf } from '../sentence.ts';
import type { Verification } from './action-state.ts';
import type { JudgedPlan } from './judge.ts';
import { appTaking } from './plan.ts';
import { entryStakesOfPlan } from './shown-stakes.ts';

/** Changes one decision in its entry. */
export type Amend = (patch: Partial<Decision>) => void;

/** The decisions in one action's entry. They reach the disk with the entry's next write. */
export class DecisionLog {
  constructor(
    private readonly entry: OpenEntry,
    private readonly config: Config,
  ) {}

  private get all(): Decision[] {
    return this.entry.draft.decisions ?? [];
  }

  add(judged: JudgedPlan, decided: Pick<Decision, 'verdict'> & Partial<Decision>): Amend {
    const { plan, stakes } = judged;
    const decision: Decision = {
      time: Date.now(),
      action: sentenceOf(plan, plan.covert ? undefined : plan.row),
      app: appTaking(plan, stakes.screen),
      stakes: entryStakesOfPlan(judged, this.config.policy.redactor.secrets),
      ...decided,
    };
    const at = this.all.length;
    this.entry.set({ decisions: [...this.all, decision] });
    return (patch) => this.entry.set({ decisions: this.all.with(at, { ...decision, ...this.all[at], ...patch }) });
  }

  /** A Delete that raises an alert with another Delete may have done nothing but ask. */
  outcomeOf({ concerns, stakes }: JudgedPlan, { result, observation }: Verification): Decision['outcome'] {
    const after = observation?.screen;
    if (!after?.alert || after.alert.text === stakes.screen.alert?.text) return result.outcome;
    const effects = signsIn(concerns).map(({ effect }) => effect);
    const answers = after.alert.buttons.map((button) => ({ type: 'alert' as const, button }));
    const offered = signsIn(this.config.policy.gate.concerns({ inputs: answers }, after));
    return offered.some(({ effect }) => effects.includes(effect)) ? 'unknown' : result.outcome;
  }

  /** For a plan that goes without a yes of its own. Most have no effect and meet no rule, and are no decision. */
  addAllowed(judged: JudgedPlan, under: Allowance[]): Amend | undefined {
    const rules = ifAny(under.flatMap(({ rule }) => rule ?? []));
    const taskLines = ifAny(under.flatMap(({ line }) => line ?? []));
    const signs = signsIn(judged.concerns);
    const sent = this.all.filter(({ outcome }) => outcome);
    const followsRequest = this.all.length > 0 && !this.all.at(-1)?.outcome;
    if (under.length === 0 && signs.length === 0 && !followsRequest) return undefined;
    // What concerns a whole call is recorded once. A record for each tap would give a PIN's length away.
    const isRecorded =
      sent.length > 0 && under.every(({ rule }) => rule && sent.some((each) => each.rules?.includes(rule)));
    if (isRecorded && !followsRequest && signs.every((each) => traitsOf(each).wholeCall)) return undefined;
    const spent = under.find(({ spends }) => spends !== undefined)?.spends;
    return this.add(judged, {
      verdict: 'allowed',
      rules,
      taskLines,
      ...(signs.length > 0 || taskLines ? { spent } : { stakes: { effects: [] } }),
    });
  }
}

function ifAny<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}
