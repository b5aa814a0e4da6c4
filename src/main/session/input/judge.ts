import type { Point, Rect } from '../../../preload/contract/geometry.ts';
import { contains } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import type { Concern } from '../../policy/concern.ts';
import { fieldsEditedBy } from '../../policy/edits.ts';
import type { Config } from '../../policy/policy.ts';
import { isInScope, outOfScope } from '../../policy/scope.ts';
import type { Stakes } from '../../policy/stakes.ts';
import { closest, isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { closesSheet } from '../../screen/sheets.ts';
import { isBlank } from '../../vision/thumbnail.ts';
import type { Vision } from '../../vision/vision.ts';
import { until } from '../../waiting.ts';
import type { Denials } from '../approval/denials.ts';
import type { Client } from '../jobs/call.ts';
import type { Observer } from '../observe/observer.ts';
import { rawRow } from '../output/snapshots.ts';
import type { ScreenGuard } from '../screen-guard.ts';
import { isWayOut } from './plan.ts';
import type { Planned } from './planner.ts';
import { alertPresent } from './refusals.ts';

export interface JudgedPlan extends Planned {
  /** Why a person must be asked first, the weightiest reason first. None, if the plan may simply be sent. */
  concerns: Concern[];
  /** All that the plan could do, whether or not it is set to ask. */
  everyConcern: Concern[];
  stakes: Stakes;
  /** The unredacted fields whose text the plan may change in part. Typing a secret is no edit. */
  edited: Row[];
}

/** OCR reads a strip across the whole screen, so that no word is cut. A drawn button reaches well past its text. */
const SPOT = { halfHeight: 64, reachAcross: 140, reachDown: 32 };

/** The second stage: refuses what may not be done at all, and puts the rest to the gate with all that it needs to know. */
export class Judge {
  constructor(
    private readonly observer: Pick<Observer, 'screenshot'>,
    private readonly vision: Vision,
    private readonly denials: Pick<Denials, 'concernsFor'>,
    private readonly guard: ScreenGuard | undefined,
    private readonly config: Config,
  ) {}

  /** `answered` holds the reasons that an earlier yes in the same call has covered. */
  async judge(
    planned: Planned,
    client: Client,
    answered: ReadonlySet<string>,
    signal: AbortSignal,
  ): Promise<JudgedPlan> {
    const { plan, scene, observation } = planned;
    const { inputs, typing, secretRisk, ownsClipboard } = plan;
    const { screen } = observation;
    this.assertPossible(planned, client);
    if (!isWayOut(plan) && this.guard?.needsPicture(screen)) {
      const image = await this.observer.screenshot(signal);
      await until(this.guard.checkPicture(image, screen.size, this.vision), signal);
    }

    const blindSpot = plan.covert ? undefined : this.config.policy.gate.blindSpot(inputs, screen);
    const spot = blindSpot && (await this.readSpot(blindSpot, screen, signal));
    const { gate, redactor } = this.config.policy;
    const edited = plan.secret ? [] : fieldsEditedBy(inputs, screen);
    const editsSecret = edited.some(({ nodes }) => nodes.some((node) => redactor.secrets.isHeldBy(node, screen.app)));
    const everyConcern = gate.concerns({ inputs, typing, secretRisk, ownsClipboard, editsSecret, ...spot }, screen);
    const concerns = [...gate.asking(everyConcern, screen), ...this.denials.concernsFor(client.id, screen.app)].filter(
      ({ wholeCall, because }) => !(wholeCall && answered.has(because)),
    );
    const target = plan.row && scene && rawRow(scene, plan.row);
    const pays = everyConcern.some(({ effect }) => effect === 'pay');
    return {
      ...planned,
      concerns,
      everyConcern,
      edited,
      stakes: { screen, target, inputs, secretRisk, pays, ...spot },
    };
  }

  private assertPossible({ plan, scene, observation: { screen } }: Planned, { apps }: Client): void {
    const destination = plan.leadsTo ?? undefined;
    if (plan.leadsTo !== undefined && !isInScope(destination, this.config.policy.settings, apps))
      throw outOfScope(destination, apps);
    const refusal = this.guard?.refusalToSend(plan.inputs);
    if (refusal) throw refusal;
    if (screen.alert && !plan.inputs.every((input) => worksUnderAlert(input, screen))) throw alertPresent(scene);
  }

  /** A spot that cannot be read is not waved through: an error refuses the action, and a blank picture asks. */
  private async readSpot(
    at: Point,
    { size }: Screen,
    signal: AbortSignal,
  ): Promise<Pick<Stakes, 'spotText' | 'spotIsBlank'>> {
    const image = await this.observer.screenshot(signal);
    if (isBlank(await until(this.vision.thumbnail(image, size), signal))) return { spotIsBlank: true };
    const region = { x: 0, y: at.y - SPOT.halfHeight, width: size.width, height: 2 * SPOT.halfHeight };
    const found = await until(this.vision.readText(image, size, { region }), signal);
    const isTouched = ({ x, y, width, height }: Rect): boolean =>
      Math.max(x - at.x, at.x - x - width) <= SPOT.reachAcross &&
      Math.max(y - at.y, at.y - y - height) <= SPOT.reachDown;
    return { spotText: found.filter(({ rect }) => isTouched(rect)).map(({ text }) => text) };
  }
}

function worksUnderAlert(input: Input, screen: Screen): boolean {
  if (input.type === 'alert' || input.type === 'button' || input.type === 'launch') return true;
  if (input.type === 'tap' && closesSheet(input.at, screen)) return true;
  const fields = screen.rows.filter((row) => isField(row) && closest(row.anchor, (node) => node.kind === 'Alert'));
  if (input.type === 'tap') return fields.some((field) => contains(field.rect, input.at));
  return fields.length > 0 && (input.type === 'keys' || input.type === 'clear');
}
