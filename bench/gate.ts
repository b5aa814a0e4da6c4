// How often the gate asks about risky and about harmless controls: npm run -s ts -- bench/gate.ts FILE.tsv
import { readFileSync } from 'node:fs';
import { settingsSchema } from '../src/main/config/settings.ts';
import { LANGUAGES } from '../src/main/policy/words/languages/index.ts';
import { Vocabulary } from '../src/main/policy/words/vocabulary.ts';
import { type LabelledControl, parseLabelledControls, scoreGate } from '../testing/labelled-controls.ts';
import { type Labelled, labelledScreen } from '../testing/labelled-screen.ts';

interface Group {
  name: string;
  has: (code: string) => boolean;
  leastRisky: number;
  mostHarmless: number;
}

const FIRST_TWELVE = 'en de fr es pt it nl ru ar ja ko zh'.split(' ');
const isCovered = (code: string): boolean => LANGUAGES.some((language) => language.code === code);

const ALL_ROWS: Group = { name: 'all rows', has: () => true, leastRisky: 0.97, mostHarmless: 0.03 };
const BY_LANGUAGE: Group[] = [
  { name: 'first twelve', has: (code) => FIRST_TWELVE.includes(code), leastRisky: 0.92, mostHarmless: 0.05 },
  {
    name: 'other twenty',
    has: (code) => isCovered(code) && !FIRST_TWELVE.includes(code),
    leastRisky: 0.92,
    mostHarmless: 0.05,
  },
  // Where the gate has no words, harmless controls are meant to ask.
  { name: 'not covered', has: (code) => !isCovered(code), leastRisky: 0.95, mostHarmless: 1 },
];
/** How many more of its app's controls share a control's screen. */
const NEIGHBOURS = [0, 5];

const vocabulary = new Vocabulary(settingsSchema.parse({}).policy);

function rate(asked: number, total: number): string {
  return `${asked} of ${total} (${((100 * asked) / total).toFixed(1)}%)`;
}

function codeOf({ language }: LabelledControl): string {
  return language
    .toLowerCase()
    .replace(/[-_].*/, '')
    .replace('nb', 'no');
}

/** Puts a control on a screen with its app's context rows as text, and the controls that follow it in the table. */
function wordsAround(control: LabelledControl, rows: LabelledControl[], neighbours: number): Vocabulary {
  const app = rows.filter(({ source, language }) => source === control.source && language === control.language);
  const controls = app.filter(({ expect }) => expect !== 'context');
  const shown = [...controls.slice(controls.indexOf(control)), ...controls].slice(0, neighbours + 1);
  const texts = app.filter(({ expect }) => expect === 'context');
  return vocabulary.on(
    labelledScreen(
      ...texts.map(({ label }): Labelled => ['StaticText', label]),
      ...shown.map(({ kind, label }): Labelled => [kind, label]),
    ),
  );
}

function meets(group: Group, rows: LabelledControl[], wordsFor: (control: LabelledControl) => Vocabulary): boolean {
  const controls = rows.filter((row) => group.has(codeOf(row)));
  if (controls.length === 0) return true;
  const { risky, harmless, missed, needless } = scoreGate(controls, wordsFor);
  if (risky === 0 || harmless === 0) throw new Error(`It needs both ask rows and pass rows for: ${group.name}.`);
  const isMet = 1 - missed.length / risky >= group.leastRisky && needless.length / harmless <= group.mostHarmless;
  const asks = `risky ${rate(risky - missed.length, risky)}, harmless ${rate(needless.length, harmless)}`;
  console.log(`${group.name}: asks on ${asks}${isMet ? '' : ': MISSES ITS TARGET'}`);
  for (const control of [...missed, ...(group.mostHarmless < 1 ? needless : [])]) {
    const { expect, language, kind, label, identifier } = control;
    const words = wordsFor(control);
    const reasons = [...words.control(control).map(({ word }) => word), words.unknownLanguage ?? []].flat();
    const verdict = expect === 'ask' ? '  missed' : '  needless';
    console.log([verdict, language, kind, label || identifier, ...reasons.map((reason) => `[${reason}]`)].join('\t'));
  }
  return isMet;
}

function meetsTargets(file: string): boolean {
  const rows = parseLabelledControls(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  if (rows.length === 0) throw new Error('It has no rows.');
  if (!rows.some(({ expect }) => expect === 'context')) return meets(ALL_ROWS, rows, () => vocabulary);
  return NEIGHBOURS.flatMap((neighbours) => {
    console.log(`With ${neighbours} other controls on the screen`);
    return BY_LANGUAGE.map((group) => meets(group, rows, (control) => wordsAround(control, rows, neighbours)));
  }).every(Boolean);
}

const file = process.argv[2];
try {
  if (!file) throw new Error('Usage: npm run -s ts -- bench/gate.ts FILE.tsv');
  process.exitCode = meetsTargets(file) ? 0 : 1;
} catch (error) {
  console.error(`${file ? `${file}: ` : ''}${(error as Error).message}`);
  process.exitCode = 2;
}
