import type { Point, Rect } from '../../../preload/contract/geometry.ts';
import type { DriverReader } from '../../driver/driver.ts';
import { isAlertOrSheet } from '../../screen/node.ts';
import { loosely } from '../../screen/text.ts';
import type { PlacedText } from '../../vision/jobs.ts';
import type { Vision } from '../../vision/vision.ts';
import type { Observer } from '../observe/observer.ts';

/** An alert's button is 44 points high, and reaches well past a short label. */
const REACH = { across: 60, down: 14 };
/** Only the alert's own column is read: OCR drops a label that has a piece of the app's artwork on its line. */
const COLUMN = { width: 264, halfHeight: 160 };

/** A system alert that the tree does not hold ignores touches and is answered by name. Only the picture places its buttons. */
export class SystemAlertButtons {
  constructor(
    private readonly reader: Pick<DriverReader, 'alert'>,
    private readonly observer: Pick<Observer, 'current' | 'screenshot'>,
    private readonly vision: Vision,
  ) {}

  /** The button that a touch is on, if such an alert is up. */
  async at(point: Point, signal: AbortSignal): Promise<string | undefined> {
    if (!(await this.reader.alert(signal))) return undefined;
    const { alert, size, source } = (await this.observer.current(undefined, signal)).screen;
    if (!alert || source.nodes.some(isAlertOrSheet)) return undefined;
    const { width, halfHeight } = COLUMN;
    const region = { x: (size.width - width) / 2, y: point.y - halfHeight, width, height: 2 * halfHeight };
    const found = await this.vision.readText(await this.observer.screenshot(signal), size, { region });
    return buttonAt(point, found, alert.buttons);
  }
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
