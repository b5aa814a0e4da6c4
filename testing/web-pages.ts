// Small made-up web pages, and what the gate says of a tap on them.
import { settingsSchema } from '../src/main/config/settings.ts';
import { Gate } from '../src/main/policy/gate.ts';
import type { Screen } from '../src/main/screen/screen.ts';
import { centreOf } from '../src/preload/contract/geometry.ts';
import { node, screenOf, type TestNode } from './trees.ts';

/** `width` and `isLine` say how `pageOf` places it. */
type Part = TestNode & { width?: number; isLine?: true };

export const gate: Gate = new Gate(settingsSchema.parse({}).policy);
export const button = (label: string, at?: TestNode['at']): Part => node('Button', { label, at });
export const link = (label: string): Part => node('Link', label);
export const icon = (label?: string, kind = 'Button'): Part => ({ ...node(kind, { label }), width: 24 });
export const box = (label: string, value = '0'): Part => node('Switch', { label, value });
export const field = (label: string, value?: string): Part => node('TextField', { label, value });
export const heading = (label: string, ...parts: Part[]): Part => node('Other', { label, value: '2' }, ...parts);
export const group = (...parts: Part[]): Part => node('Other', {}, ...parts);
export const form = (...parts: Part[]): Part => node('Other', 'form', ...parts);
export const line = (...parts: Part[]): Part => ({ ...group(...parts), isLine: true });

/** A web page with a line for each part that has no place. The agent has changed the row called `edited`. */
export function pageOf(parts: Part[], edited?: string): Screen {
  let y = 60;
  const beside = (each: Part, place: number): Part => ({ ...each, at: [16 + 90 * place, y, each.width ?? 70, 40] });
  const place = (each: Part): Part => {
    if (each.at) return each;
    const top = y;
    const children = each.children.map(each.isLine ? beside : place);
    if (each.isLine || children.length === 0) y += 60;
    return { ...each, children, at: [16, top, each.width ?? 358, y - top - 20] };
  };
  const screen = screenOf([node('WebView', { at: [0, 47, 390, 790] }, ...parts.map(place))]);
  const row = screen.rows.find(({ label }) => edited && label === edited);
  return edited && row ? { ...screen, edits: [{ name: edited, before: '', after: 'new', row }] } : screen;
}

/** Of the first control of that name, or with none. */
export function effectsOf(screen: Screen, label: string | undefined): string {
  const row = screen.rows.find((each) => each.anchor.label === label && each.interactive);
  if (!row) throw new Error(`The page has no control called ${label}.`);
  const concerns = gate.judge({ inputs: [{ type: 'tap', at: centreOf(row.rect) }] }, screen);
  return [...new Set(concerns.map(({ effect }) => effect))].join();
}
