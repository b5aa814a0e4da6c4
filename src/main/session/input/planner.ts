import { contains, type Point, type Rect } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import { fieldsEditedBy } from '../../policy/edits.ts';
import { isInScope, outOfScope } from '../../policy/scope.ts';
import { type Stakes, stakesChange } from '../../policy/stakes.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import { locatorsFor } from '../../screen/locators.ts';
import { closest, isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { isBlank } from '../../vision/thumbnail.ts';
import { until } from '../../waiting.ts';
import type { Grant } from '../approval/action-approvals.ts';
import type { Observation } from '../observe/observer.ts';
import { rawRow, type Scene } from '../output/snapshots.ts';
import type { Parts } from '../parts.ts';
import { type Action, justSeen } from './action.ts';
import { type Move, type Plan, sentenceOf, touchOf } from './plan.ts';

export interface Prepared {
  observation: Observation;
  /** Absent on the way out of an app that may not be seen. */
  scene?: Scene;
  plan: Plan;
  stakes: Stakes;
  /** The unredacted fields whose text the plan may change in part. Typing a secret is no edit. */
  edited: Row[];
}

/** OCR reads a strip across the whole screen, so that no word is cut. A drawn button reaches well past its text. */
const SPOT = { halfHeight: 64, reachAcross: 140, reachDown: 32 };

/** The first half of the route, which sends nothing: it turns a move into a plan for the screen as it is now. */
export class Preparer {
  constructor(private readonly parts: Parts) {}

  /** Current screen, scope, target and what the finger would hit. */
  async prepare(action: Action, move: Move, afresh: boolean): Promise<Prepared> {
    const { observer, exit, services } = this.parts;
    const { run, step } = action;
    const leaves = typeof move !== 'function' && move.inputs.every(isWayOut);
    const reading = afresh ? observer.read('implicit', run.signal) : observer.current(justSeen(action), run.signal);
    // An app whose tree cannot be read must not trap the agent inside it.
    const observation = await reading.catch((error: unknown) =>
      leaves ? observer.read('none', run.signal) : Promise.reject(error),
    );
    const { screen } = observation;
    action.seen = { observation, visit: run.visit };
    step.set({ app: screen.app });
    if (!leaves && screen.app === undefined && services.policy.settings.enabled) throw outOfScope(undefined);

    const scene = leaves && !exit.allows(screen) ? undefined : exit.scene(screen);
    const plan = typeof move === 'function' ? move(scene ?? exit.scene(screen)) : move;
    if (!action.first) this.describe(action, plan, scene);
    if (plan.leadsTo !== undefined && !isInScope(plan.leadsTo ?? undefined, services.policy.settings)) {
      throw outOfScope(plan.leadsTo ?? undefined);
    }
    if (screen.alert && !plan.inputs.every((input) => worksUnderAlert(input, screen))) throw alertPresent(scene);

    const target = plan.row && scene && rawRow(scene, plan.row);
    const spot = plan.covert ? undefined : services.policy.gate.blindSpot(plan.inputs, screen);
    const atSpot = spot && (await this.readSpot(spot, screen, run.signal));
    return {
      observation,
      scene,
      plan,
      edited: plan.uncounted ? [] : fieldsEditedBy(plan.inputs, screen),
      stakes: { screen, target, inputs: plan.inputs, ...atSpot, secretRisk: plan.secretRisk },
    };
  }

  /** A yes is for what the person saw, so the screen is read again and compared. */
  async lookAgain(action: Action, move: Move, grant: Grant): Promise<Prepared> {
    const stale = (why: string): Refusal =>
      new Refusal(
        'approval_stale',
        `The approval no longer fits the screen: ${why}`,
        'Read the screen, and ask again if it is still right.',
      );
    action.run.request?.setAgentWaiting(true);
    const prepared = await this.prepare(action, move, true).catch((error: unknown) => {
      action.run.request?.setAgentWaiting(false);
      const { code, message } = asRefusal(error);
      throw /^(element_|ordinal_|alert_|no_alert|app_not_allowed)/.test(code) ? stale(message) : error;
    });
    const change = stakesChange(grant.stakes, prepared.stakes);
    if (change) throw stale(`${change}.`);
    return prepared;
  }

  private describe(action: Action, plan: Plan, scene: Scene | undefined): void {
    const row = plan.covert ? undefined : plan.row;
    const selector = row && scene && locatorsFor(row, scene.view).find(({ matches }) => matches === 1)?.selector;
    action.pastSentence = sentenceOf(plan, row, 'past');
    action.step.set({
      summary: sentenceOf(plan, row),
      tier: plan.tier,
      target: row && {
        kind: row.kind,
        label: row.label,
        identifier: row.identifier,
        rect: row.rect,
        selector: selector && { ...selector },
      },
      touch: plan.covert ? undefined : touchOf(plan.inputs),
      screenSize: scene?.view.size,
      fingerprint: action.seen && { before: this.parts.exit.fingerprint(action.seen.observation) },
    });
  }

  /** A spot that cannot be read is not waved through: an error refuses the action, and a blank picture asks. */
  private async readSpot(
    at: Point,
    { size }: Screen,
    signal: AbortSignal,
  ): Promise<Pick<Stakes, 'spotText' | 'spotIsBlank'>> {
    const image = await this.parts.observer.screenshot(signal);
    if (isBlank(await until(this.parts.services.vision.thumbnail(image, size), signal))) return { spotIsBlank: true };
    const region = { x: 0, y: at.y - SPOT.halfHeight, width: size.width, height: 2 * SPOT.halfHeight };
    const found = await until(this.parts.services.vision.readText(image, size, { region }), signal);
    const isTouched = ({ x, y, width, height }: Rect): boolean =>
      Math.max(x - at.x, at.x - x - width) <= SPOT.reachAcross &&
      Math.max(y - at.y, at.y - y - height) <= SPOT.reachDown;
    return { spotText: found.filter(({ rect }) => isTouched(rect)).map(({ text }) => text) };
  }
}

export function isWayOut(input: Input): boolean {
  return input.type === 'launch' || (input.type === 'button' && input.name === 'home');
}

function worksUnderAlert(input: Input, screen: Screen): boolean {
  if (input.type === 'alert' || input.type === 'button' || input.type === 'launch') return true;
  const fields = screen.rows.filter((row) => isField(row) && closest(row.anchor, (node) => node.kind === 'Alert'));
  if (input.type === 'tap') return fields.some((field) => contains(field.rect, input.at));
  return fields.length > 0 && (input.type === 'keys' || input.type === 'clear');
}

export function alertPresent(scene: Scene | undefined): Refusal {
  return new Refusal('alert_present', 'An alert is up, and it takes every touch.', 'Answer it with phone_alert.', {
    alert: scene?.view.alert,
  });
}
