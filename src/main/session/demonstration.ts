import { contains, grown, type Point } from '../../preload/contract/geometry.ts';
import type { Gesture } from '../../preload/contract/phone.ts';
import { rowAt } from '../screen/hit-test.ts';
import { loosely } from '../screen/text.ts';
import type { Observation } from './observer.ts';
import type { Parts } from './parts.ts';
import type { Scene } from './snapshots.ts';

/** The screens around a gesture of the person's. One that agents may not see is absent. */
export interface Demonstration {
  before?: Scene;
  after?: Scene;
  /** The alert's button that a tap was on. */
  alertButton?: string;
}

const BUTTON = { halfHeight: 22, reachAcross: 40 };

export async function demonstrate(
  parts: Parts,
  gesture: Gesture,
  perform: () => Promise<void>,
  signal: AbortSignal,
): Promise<Demonstration> {
  const { observer, exit } = parts;
  const sceneOf = ({ screen }: Observation): Scene | undefined =>
    exit.allows(screen) ? exit.scene(screen) : undefined;
  const start = await observer.current(undefined, signal);
  const before = sceneOf(start);
  const alertButton = before && gesture.type === 'tap' ? await buttonAt(parts, before, gesture.at, signal) : undefined;
  await perform();
  return { before, after: sceneOf(await observer.settle(start, signal)), alertButton };
}

/** A system alert may be missing from the tree, and then only the picture says where its buttons are. */
async function buttonAt(
  { observer, services }: Parts,
  { view }: Scene,
  at: Point,
  signal: AbortSignal,
): Promise<string | undefined> {
  const buttons = view.alert?.buttons ?? [];
  const row = rowAt(view, at);
  if (buttons.length === 0 || view.source.nodes.some(({ kind }) => kind === 'Alert' || kind === 'Sheet')) {
    return buttons.find((label) => label === row?.label);
  }
  const region = { x: 0, y: at.y - 2 * BUTTON.halfHeight, width: view.size.width, height: 4 * BUTTON.halfHeight };
  const found = await services.vision.readText(await observer.screenshot(signal), view.size, { region });
  const touched = found
    .filter(({ rect }) =>
      contains(
        {
          ...grown(rect, BUTTON.reachAcross),
          y: rect.y + rect.height / 2 - BUTTON.halfHeight,
          height: 2 * BUTTON.halfHeight,
        },
        at,
      ),
    )
    .flatMap(({ text }) => buttons.filter((label) => loosely(label) === loosely(text)));
  return touched.length === 1 ? touched[0] : undefined;
}
