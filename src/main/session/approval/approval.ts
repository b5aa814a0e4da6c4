import { type Concern, isSameConcern } from '../../policy/concern.ts';
import type { Config } from '../../policy/policy.ts';
import { stakesChange } from '../../policy/stakes.ts';
import type { RefusalCode } from '../../refusal.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import type { JudgedPlan } from '../input/judge.ts';
import { sentenceOf } from '../input/plan.ts';
import type { PendingRequest } from './pending-request.ts';

/** On a second look, these mean that the screen is no longer the one that was approved. */
const SCREEN_CHANGED: RefusalCode[] = [
  'element_stale',
  'element_not_found',
  'element_ambiguous',
  'element_hidden',
  'element_covered',
  'element_disabled',
  'ordinal_unproven',
  'alert_present',
  'no_alert',
  'app_not_allowed',
];

/** The answer to a request about one plan. A yes covers what the person was shown, once. */
export class Approval {
  constructor(
    private readonly pending: PendingRequest,
    private readonly approved: JudgedPlan,
    private readonly config: Config,
  ) {}

  get concerns(): Concern[] {
    return this.approved.concerns;
  }

  /** Whether there is a yes that can still be spent. A no throws, however late it came. */
  holds(): boolean {
    this.assertNotDenied();
    return this.pending.isUsableYes();
  }

  assertNotDenied(): void {
    const { state, note } = this.pending;
    if (state !== 'denied') return;
    throw new Refusal(
      'action_rejected_by_policy',
      deniedSentence(this.approved),
      'Do not try another way to the same end. Tell your user.',
      { note: note && this.config.policy.redactor.text(note) },
    );
  }

  assertHolds(): void {
    if (!this.holds()) throw new Refusal('approval_stale', 'The approval expired.', 'Repeat the call to ask again.');
  }

  /** Takes the same plan made on a fresh read, and refuses it unless the same things are at stake. */
  async recheck<Judged extends JudgedPlan>(replanning: Promise<Judged>): Promise<Judged> {
    this.pending.setAgentWaiting(true);
    const now = await replanning.catch((error: unknown) => {
      this.pending.setAgentWaiting(false);
      const { code, message } = asRefusal(error);
      throw SCREEN_CHANGED.includes(code) ? noLongerFits(message) : error;
    });
    const change = stakesChange(this.approved.stakes, now.stakes);
    if (change) throw noLongerFits(`${change}.`);
    const unseen = now.concerns.find((each) => !this.concerns.some((shown) => isSameConcern(shown, each)));
    if (unseen) throw noLongerFits(`now ${unseen.because}.`);
    return now;
  }

  /** A locked phone, a lost connection or a caller that left does not use up a yes. */
  survives({ code }: Refusal): boolean {
    return (code === 'not_drivable' || code === 'timeout') && this.pending.isUsableYes();
  }

  /** Spends the yes, or gives it up. */
  close(): void {
    this.pending.close();
  }
}

export function deniedSentence({ plan }: JudgedPlan): string {
  return `The person said no to: ${sentenceOf(plan, plan.row)}. Your next inputs in that app will ask too, until they say yes to one.`;
}

function noLongerFits(why: string): Refusal {
  return new Refusal(
    'approval_stale',
    `The approval no longer fits the screen: ${why}`,
    'Read the screen, and ask again if it is still right.',
  );
}
