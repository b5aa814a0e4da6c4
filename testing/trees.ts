// Small page sources for tests, built as WDA would write them.
import { formatListing } from '../src/main/screen/format.ts';
import { type ListingOptions, listScreen } from '../src/main/screen/listing.ts';
import { parsePageSource } from '../src/main/screen/page-source.ts';
import { readScreen, type Screen, type ScreenContext } from '../src/main/screen/screen.ts';

export interface TestNode {
  kind: string;
  label?: string;
  id?: string;
  value?: string;
  placeholder?: string;
  traits?: string;
  at?: [x: number, y: number, width: number, height: number];
  /** `null` leaves the attribute out. */
  enabled?: boolean | null;
  visible?: boolean | null;
  children: TestNode[];
}

type Facts = Omit<TestNode, 'kind' | 'children'>;

export const WHOLE_SCREEN: Facts['at'] = [0, 0, 390, 844];

export function node(kind: string, facts: Facts | string = {}, ...children: TestNode[]): TestNode {
  return { kind, ...(typeof facts === 'string' ? { label: facts } : facts), children };
}

export function text(label: string, facts: Facts = {}): TestNode {
  return node('StaticText', { label, value: label, ...facts });
}

export function app(children: TestNode[]): TestNode {
  return node(
    'Application',
    { label: 'Test', at: WHOLE_SCREEN },
    {
      kind: 'Window',
      at: WHOLE_SCREEN,
      children,
    },
  );
}

export function toXml(root: TestNode): string {
  const { kind, label, id, value, placeholder, traits, enabled = true, visible = true, children } = root;
  const [x, y, width, height] = root.at ?? [0, 100, 100, 40];
  const facts = { name: id ?? label, label, value, placeholderValue: placeholder, traits, enabled, visible };
  const attributes = Object.entries({ ...facts, x, y, width, height })
    .filter(([, fact]) => fact !== undefined && fact !== null)
    .map(([name, fact]) => ` ${name}="${`${fact}`.replace(/[&<"\n\r\t]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`);
  return `<XCUIElementType${kind}${attributes.join('')}>${children.map(toXml).join('')}</XCUIElementType${kind}>`;
}

export function toJson(root: TestNode): object {
  const { kind, label, id, value, placeholder, traits, enabled = true, visible = true, children } = root;
  const [x, y, width, height] = root.at ?? [0, 100, 100, 40];
  const flag = (state: boolean | null): string | undefined => (state === null ? undefined : `${Number(state)}`);
  return {
    type: kind,
    rawIdentifier: id ?? null,
    name: id ?? label ?? null,
    label: label ?? null,
    value: value ?? null,
    placeholderValue: placeholder,
    traits,
    rect: { x, y, width, height },
    isEnabled: flag(enabled),
    isVisible: flag(visible),
    children: children.map(toJson),
  };
}

export function screenOf(children: TestNode[], context?: ScreenContext): Screen {
  return readScreen(parsePageSource(JSON.stringify(toJson(app(children)))), context);
}

export function linesOf(screen: Screen, options?: ListingOptions): string[] {
  return formatListing(listScreen(screen, () => false, options)).lines;
}

/** The lines of a listing without their indexes and rects. */
export function read(...children: TestNode[]): string[] {
  return linesOf(screenOf(children)).map((line) => line.replace(/^e\d+ /, '').replace(/ -?\d+,-?\d+,\d+,\d+/, ''));
}
