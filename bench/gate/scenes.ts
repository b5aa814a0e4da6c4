// Puts a labelled control on a screen, as far as its table tells of one.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isField, isSwitch } from '../../src/main/screen/node.ts';
import { parsePageSource } from '../../src/main/screen/page-source.ts';
import type { Row } from '../../src/main/screen/row.ts';
import { readScreen, type Screen } from '../../src/main/screen/screen.ts';
import type { LabelledControl } from '../../testing/labelled-controls.ts';
import { node, screenOf, type TestNode, text } from '../../testing/trees.ts';

export interface Scene {
  screen: Screen;
  /** Absent for an alert's button. */
  row?: Row;
}

const APP = 'com.example';
const line = (place: number): TestNode['at'] => [16, 120 + 60 * place, 358, 44];

/** Under its title and texts, with `others` as more buttons below it. */
export function madeScene(control: LabelledControl, others: LabelledControl[] = []): Scene {
  const { kind, label, title, context, otherButtons } = control;
  const titles = title ? [title] : [];
  if (kind === 'alert button') {
    const alert = { text: [...titles, ...context].join('\n'), buttons: [...new Set([label, ...otherButtons])] };
    const texts = [...titles, ...context].map((each, place) => text(each, { at: line(place) }));
    const buttons = alert.buttons.map((each, place) => node('Button', { label: each, at: line(texts.length + place) }));
    return { screen: screenOf([node('Alert', { at: [0, 100, 390, 700] }, ...texts, ...buttons)], { app: APP, alert }) };
  }
  const bar = titles.map((each) =>
    node('NavigationBar', { id: each, at: [0, 47, 390, 44] }, text(each, { at: [95, 57, 200, 22] })),
  );
  const controls = [control, ...others].map((each, place) =>
    node(each.kind, { label: each.label || undefined, id: each.identifier || undefined, at: line(place) }),
  );
  const texts = context.map((each, place) => text(each, { at: line(controls.length + place) }));
  const screen = screenOf([...bar, ...controls, ...texts], { app: APP });
  const row = screen.rows.find(({ rect }) => rect.y === line(0)?.[1]);
  if (!row) throw new Error(`The ${kind} "${label}" makes no row.`);
  return { screen, row };
}

/** On its recorded page, which lies beside the table. */
export function recordedScene({ page, kind, label, before }: LabelledControl, table: string): Scene {
  const screen = readScreen(parsePageSource(readFileSync(join(dirname(table), page), 'utf8')));
  const named = screen.rows.filter((row) => row.nodes.some((each) => each.kind === kind && each.label === label));
  const row = named.find(({ hidden }) => !hidden) ?? named[0];
  if (!row) throw new Error(`${page} has no ${kind} "${label}".`);
  // The table does not say which field was typed in, so each one that holds anything counts.
  const isEdited = (each: Row): boolean =>
    before === 'typed'
      ? isField(each) && Boolean(each.anchor.value) && each.value !== ''
      : before === 'chose' && isSwitch(each) && each.value === '1';
  const edits = screen.rows
    .filter(isEdited)
    .map((each) => ({ name: each.label ?? '', before: '', after: each.value ?? '', row: each }));
  return { screen: { ...screen, edits }, row };
}
