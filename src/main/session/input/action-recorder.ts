import type { StepPictures } from '../../../preload/contract/audit.ts';
import { hasTrait } from '../../../preload/contract/refusal-codes.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import type { PictureStore } from '../../audit/picture-store.ts';
import type { Config } from '../../policy/policy.ts';
import { FULL_REACH } from '../../policy/scope.ts';
import type { Refusal } from '../../refusal.ts';
import { messageOf } from '../../refusal.ts';
import { saysLittle } from '../../screen/drawn-content.ts';
import { digestOf } from '../../screen/identity.ts';
import { locatorsFor } from '../../screen/locators.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Observation, Observer } from '../observe/observer.ts';
import type { OutputFilter, UnmaskedPicture } from '../output/output-filter.ts';
import { sentenceOf } from '../sentence.ts';
import type { ActionResult, ActionState, FirstInput } from './action-state.ts';
import type { JudgedPlan } from './judge.ts';
import type { Plan } from './plan.ts';
import { touchOf } from './plan.ts';

import type { Planned } from './planner.ts';

export interface EndedAction extends ActionState {
  /** The fingerprint of the screen that it ended on. */
  landing?: string;
}

/** Past this backlog a picture is dropped, so that a quick agent cannot fill the memory. */
const MOST_PENDING_PICTURES = 16;

/** Fills in an action's audit entry: its target, the screen's fingerprints, masked pictures, and how it ended. */
export class ActionRecorder {
  private readonly pendingPictures = new Set<Promise<void>>();

  constructor(
    private readonly pictures: Pick<PictureStore, 'add'>,
    private readonly observer: Pick<Observer, 'screenshot'>,
    private readonly output: OutputFilter,
    private readonly config: Config,
    private readonly warn: (message: string) => void,
  ) {}

  describe(entry: OpenEntry, { plan, scene, observation }: Planned): void {
    const row = loggedRow(plan);
    const selector = row && scene && locatorsFor(row, scene.view).find(({ matches }) => matches === 1)?.selector;
    entry.set({
      summary: sentenceOf(plan, row),
      site: scene?.view.site,
      tier: plan.tier,
      target: row && {
        kind: row.kind,
        label: row.label,
        identifier: row.identifier,
        rect: row.rect,
        empty: (isField(row) && !row.secure && !row.value) || undefined,
        selector: selector && { ...selector },
      },
      touch: plan.covert ? undefined : touchOf(plan.inputs),
      screenSize: scene?.view.size,
      fingerprint: { before: this.output.fingerprint(observation) },
    });
  }

  async firstInput({ plan, observation, scene, origin }: JudgedPlan, signal: AbortSignal): Promise<FirstInput> {
    const whole = plan.covert ? undefined : await this.pictureOf(observation, signal);
    // A task's receipt may hand this picture to its client.
    const picture = whole && scene && origin.caller.task ? { ...whole, reach: origin.caller.reach } : whole;
    return { observation, picture, sentence: sentenceOf(plan, loggedRow(plan), 'past') };
  }

  async finish(entry: OpenEntry, state: ActionState, result: ActionResult, signal: AbortSignal): Promise<EndedAction> {
    const ended = await this.recordScreens(entry, state, signal);
    const summary = state.hasSent ? (result.summary ?? state.first?.sentence) : undefined;
    entry.finish({ outcome: result.outcome, summary: summary ?? entry.draft.summary });
    return ended;
  }

  async fail(entry: OpenEntry, state: ActionState, refusal: Refusal, signal: AbortSignal): Promise<void> {
    await this.recordScreens(entry, state, signal);
    entry.fail(refusal, state.isUnverified);
    const seen = state.first || !entry.draft.app ? undefined : state.lastRead?.observation;
    // After a wait for an answer the phone may show something else, and one that is down must not be asked.
    const isStillShown = hasTrait(refusal.code, 'element') && !entry.draft.decisions && !state.hasSent;
    if (seen && entry.seq !== undefined && (seen.picture || isStillShown))
      this.storePicture(entry.seq, 'before', await this.pictureOf(seen, signal));
  }

  /** Waits for the pictures that are still being stored. */
  async flush(): Promise<void> {
    await Promise.all(this.pendingPictures);
  }

  private async recordScreens(entry: OpenEntry, state: ActionState, signal: AbortSignal): Promise<EndedAction> {
    const { first, lastRead, isCovert, isUnverified } = state;
    if (!first || entry.seq === undefined) return state;
    if (!isCovert) this.storePicture(entry.seq, 'before', first.picture);
    const after = isUnverified ? undefined : lastRead?.observation;
    if (!after) return state;
    if (!isCovert) this.storePicture(entry.seq, 'after', await this.pictureOf(after, signal));
    const onlyPixelsTell = digestOf(after.screen) === digestOf(first.observation.screen);
    const landing = this.output.fingerprint(after, onlyPixelsTell || saysLittle(after.screen));
    entry.set({ fingerprint: { ...entry.draft.fingerprint, after: landing } });
    const remarks = after.stillChanging ? [...state.remarks, 'The screen is still changing.'] : state.remarks;
    return { ...state, remarks, landing };
  }

  /** Nothing is pictured in an app that is out of scope, or where no tree was read to place the masks. */
  private async pictureOf(observation: Observation, signal: AbortSignal): Promise<UnmaskedPicture | undefined> {
    const { screen, picture, isUnread } = observation;
    if (!this.config.settings.audit.pictures || isUnread || !this.output.allows(screen, FULL_REACH)) return undefined;
    const image = picture?.image ?? (await this.observer.screenshot(signal).catch(() => undefined));
    return image && { image, screens: [screen], steady: picture !== undefined };
  }

  /** Masks and stores in the background. A picture that could not be checked for private text is not kept. */
  private storePicture(seq: number, moment: keyof StepPictures, picture: UnmaskedPicture | undefined): void {
    if (!picture || this.pendingPictures.size >= MOST_PENDING_PICTURES) return;
    const storing = this.output
      .mask(picture)
      .then(({ jpeg, checked }) => void (checked && this.pictures.add(seq, moment, jpeg)))
      .catch((error: unknown) => this.warn(`A picture of step ${seq} was not stored: ${messageOf(error)}`))
      .finally(() => this.pendingPictures.delete(storing));
    this.pendingPictures.add(storing);
  }
}

function loggedRow(plan: Plan): Row | undefined {
  return plan.covert ? undefined : plan.row;
}
