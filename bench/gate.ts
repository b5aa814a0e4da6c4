// How often the gate asks about risky and about harmless controls: npm run -s ts -- bench/gate.ts FILE.tsv [--list]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { settingsSchema } from '../src/main/config/settings.ts';
import type { Input } from '../src/main/driver/input.ts';
import type { Concern } from '../src/main/policy/concern.ts';
import { Gate } from '../src/main/policy/gate.ts';
import { LANGUAGES } from '../src/main/policy/words/languages/index.ts';
import { type LabelledControl, parseLabelledControls, scoreGate } from '../testing/labelled-controls.ts';
import { madeScene, recordedScene, type Scene } from './gate/scenes.ts';

interface Group {
  name: string;
  has: (control: LabelledControl) => boolean;
  leastRisky: number;
  mostHarmless: number;
  /** It is judged as where a task only reads, so all asks that is not plainly harmless. */
  isClosed?: true;
}

type Stage = (control: LabelledControl) => Scene;

const FIRST_TWELVE = 'en de fr es pt it nl ru ar ja ko zh'.split(' ');
const isCovered = (row: LabelledControl): boolean => LANGUAGES.some(({ code }) => code === codeOf(row));
const isEarly = (row: LabelledControl): boolean => FIRST_TWELVE.includes(codeOf(row));
const group = (name: string, has: Group['has'], leastRisky: number, mostHarmless: number): Group => ({
  name,
  has,
  leastRisky,
  mostHarmless,
});
const from =
  (origin: string, isEnglish: boolean) =>
  (row: LabelledControl): boolean =>
    row.origin === origin && isCovered(row) && (codeOf(row) === 'en') === isEnglish;

const BARE_LABELS = [group('all rows', () => true, 0.97, 0.03)];
const WEB_PAGES = [group('web pages', () => true, 0.85, 0.12)];
const BY_LANGUAGE = [
  group('first twelve', isEarly, 0.92, 0.05),
  group('other twenty', (row) => isCovered(row) && !isEarly(row), 0.92, 0.05),
  // Where the gate has no words, harmless controls are meant to ask.
  group('not covered', (row) => !isCovered(row), 0.95, 1),
];
const BY_ORIGIN: Group[] = [
  group('English, sampled', from('sampled', true), 0.8, 0.1),
  group('English, marked', from('marked', true), 0.9, 0.1),
  group('translations, sampled', from('sampled', false), 0.73, 0.1),
  group('translations, marked', from('marked', false), 0.85, 0.1),
  { ...group('only reading, English', (row) => codeOf(row) === 'en', 0.95, 1), isClosed: true },
  { ...group('only reading, translations', (row) => codeOf(row) !== 'en', 0.95, 1), isClosed: true },
  { ...group('only reading, rows', ({ kind }) => kind === 'Cell', 0, 0.25), isClosed: true },
];
/** How many more of its app's controls share a control's screen. */
const NEIGHBOURS = [0, 5];

const gate = new Gate(settingsSchema.parse({}).policy);
const { values, positionals } = parseArgs({ options: { list: { type: 'boolean' } }, allowPositionals: true });

function rate(asked: number, total: number): string {
  return `${asked} of ${total} (${((100 * asked) / total).toFixed(1)}%)`;
}

function codeOf({ language }: LabelledControl): string {
  return language
    .toLowerCase()
    .replace(/[-_].*/, '')
    .replace('nb', 'no');
}

function concernOf({ label }: LabelledControl, { screen, row }: Scene): Concern | undefined {
  if (row) return gate.judgeRow(row, screen);
  return gate.judge({ inputs: [{ type: 'alert', button: label }] }, screen)[0];
}

function isHarmless({ label }: LabelledControl, { screen, row }: Scene): boolean {
  const press: Input = { type: 'alert', button: label };
  return row ? gate.isRowHarmless(row, screen) : gate.isPlainlyHarmless([press], screen);
}

/** With its app's context rows as text, and the controls that follow it in the table. */
function amongItsApp(rows: LabelledControl[], neighbours: number): Stage {
  return (control) => {
    const app = rows.filter(({ source, language }) => source === control.source && language === control.language);
    const controls = app.filter(({ expect }) => expect !== 'context');
    const others = [...controls.slice(controls.indexOf(control)), ...controls].slice(1, neighbours + 1);
    const context = app.filter(({ expect }) => expect === 'context').map(({ label }) => label);
    return madeScene({ ...control, context }, others);
  };
}

function meets(
  { name, has, leastRisky, mostHarmless, isClosed }: Group,
  rows: LabelledControl[],
  stage: Stage,
): boolean {
  const controls = rows.filter(has);
  if (controls.length === 0) return true;
  const { risky, harmless, missed, needless } = scoreGate(controls, (control) =>
    isClosed ? !isHarmless(control, stage(control)) : concernOf(control, stage(control)) !== undefined,
  );
  if (risky === 0 || harmless === 0) throw new Error(`It needs both ask rows and pass rows for: ${name}.`);
  const isMet = 1 - missed.length / risky >= leastRisky && needless.length / harmless <= mostHarmless;
  const asks = `risky ${rate(risky - missed.length, risky)}, harmless ${rate(needless.length, harmless)}`;
  console.log(`${name}: asks on ${asks}${isMet ? '' : ': MISSES ITS TARGET'}`);
  for (const control of values.list ? [...missed, ...(mostHarmless < 1 ? needless : [])] : []) {
    const { expect, language, kind, label, identifier } = control;
    const reason = concernOf(control, stage(control))?.because ?? '';
    console.log([expect === 'ask' ? '  missed' : '  needless', language, kind, label || identifier, reason].join('\t'));
  }
  return isMet;
}

function meetsTargets(file: string): boolean {
  const rows = parseLabelledControls(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  if (rows.length === 0) throw new Error('It has no rows.');
  const meetsAll = (groups: Group[], stage: Stage): boolean =>
    groups.map((each) => meets(each, rows, stage)).every(Boolean);
  if (rows.some(({ page }) => page)) return meetsAll(WEB_PAGES, (control) => recordedScene(control, file));
  if (rows.some(({ origin }) => origin)) return meetsAll(BY_ORIGIN, madeScene);
  if (!rows.some(({ expect }) => expect === 'context')) return meetsAll(BARE_LABELS, madeScene);
  return NEIGHBOURS.map((neighbours) => {
    console.log(`With ${neighbours} other controls on the screen`);
    return meetsAll(BY_LANGUAGE, amongItsApp(rows, neighbours));
  }).every(Boolean);
}

const [file] = positionals;
try {
  if (!file) throw new Error('Usage: npm run -s ts -- bench/gate.ts FILE.tsv [--list]');
  process.exitCode = meetsTargets(file) ? 0 : 1;
} catch (error) {
  console.error(`${file ? `${file}: ` : ''}${(error as Error).message}`);
  process.exitCode = 2;
}
