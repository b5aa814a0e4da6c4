import type { Point, Rect } from '../../../preload/contract/geometry.ts';
import { loosely } from '../../screen/text.ts';
import type { PlacedText } from '../../vision/jobs.ts';
import type { Parts } from '../parts.ts';

/** An alert's button is 44 points high, and reaches well past a short label. */
const REACH = { across: 60, down: 14 };
/** Only the alert's own column is read: OCR drops a label that has a piece of the app's artwork on its line. */
const COLUMN = { width: 264, halfHeight: 160 };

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
  const { width, halfHeight } = COLUMN;
  const region = { x: (size.width - width) / 2, y: at.y - halfHeight, width, height: 2 * halfHeight };
  return buttonAt(
    at,
    await services.vision.readText(await observer.screenshot(signal), size, { region }),
    alert.buttons,
  );
}

export function buttonAt(at: Point, found: PlacedText[], buttons: string[]): string | undefined {
  const across = ({ x, width }: Rect): number => Math.max(x - at.x, at.x - x - width);
  const down = ({ y, height }: Rect): number => Math.max(y - at.y, at.y - y - height);
  const [nearest] = found
    .filter(({ rect }) => across(rect) <= REACH.across && down(rect) <= REACH.down)
    .sort((a, b) => across(a.rect) - across(b.rect));
  if (!nearest) return undefined;
  const read = loosely(nearest.text);
  const isFound = (label: string): boolean => found.some(({ text }) => loosely(text) === loosely(label));
  // "Allow" may be all that OCR kept of "Don’t Allow", unless that was read somewhere else.
  if (buttons.some((label) => loosely(label).includes(read) && !isFound(label))) return undefined;
  return buttons.find((label) => loosely(label) === read);
}
