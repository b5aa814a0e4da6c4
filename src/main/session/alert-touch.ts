import type { Point, Rect } from '../../preload/contract/geometry.ts';
import { loosely } from '../screen/text.ts';
import type { Parts } from './parts.ts';

/** An alert's button is 44 points high, and reaches well past a short label. */
const REACH = { across: 60, down: 30 };

/**
 * The button that a touch is on, if a system alert is up that the tree does not hold. Such an alert ignores touches
 * and is answered by name, and only the picture says where its buttons are.
 */
export async function unseenAlertButtonAt(
  { reader, observer, services }: Parts,
  at: Point,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (!(await reader.alert(signal))) return undefined;
  const { alert, size, source } = (await observer.current(undefined, signal)).screen;
  if (!alert || source.nodes.some(({ kind }) => kind === 'Alert' || kind === 'Sheet')) return undefined;
  const region = { x: 0, y: at.y - REACH.down, width: size.width, height: 2 * REACH.down };
  const found = await services.vision.readText(await observer.screenshot(signal), size, { region });
  const gapTo = ({ x, width }: Rect): number => Math.max(x - at.x, at.x - x - width);
  const [nearest] = found
    .filter(({ rect }) => gapTo(rect) <= REACH.across)
    .sort((a, b) => gapTo(a.rect) - gapTo(b.rect));
  return nearest && alert.buttons.find((label) => loosely(label) === loosely(nearest.text));
}
