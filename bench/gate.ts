// How often the gate asks about risky and about harmless controls: npm run -s ts -- bench/gate.ts FILE.tsv
import { readFileSync } from 'node:fs';
import { settingsSchema } from '../src/main/config/settings.ts';
import { Vocabulary } from '../src/main/policy/words/vocabulary.ts';
import { parseLabelledControls, scoreGate } from '../testing/labelled-controls.ts';

const LEAST_RISKY = 0.97;
const MOST_HARMLESS = 0.03;

function rate(asked: number, total: number): string {
  return `asks on ${asked} of ${total} (${((100 * asked) / total).toFixed(1)}%)`;
}

function meetsTargets(file: string): boolean {
  const controls = parseLabelledControls(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  const vocabulary = new Vocabulary(settingsSchema.parse({}).policy);
  const { risky, harmless, missed, needless } = scoreGate(vocabulary, controls);
  if (risky === 0 || harmless === 0) throw new Error('It needs both ask rows and pass rows.');
  console.log(`risky:    ${rate(risky - missed.length, risky)}`);
  console.log(`harmless: ${rate(needless.length, harmless)}`);
  for (const control of [...missed, ...needless]) {
    const { expect, language, kind, label, identifier } = control;
    const words = vocabulary.control(control).map(({ word }) => `[${word}]`);
    console.log([expect === 'ask' ? 'missed' : 'needless', language, kind, label || identifier, ...words].join('\t'));
  }
  return (risky - missed.length) / risky >= LEAST_RISKY && needless.length / harmless <= MOST_HARMLESS;
}

const file = process.argv[2];
try {
  if (!file) throw new Error('Usage: npm run -s ts -- bench/gate.ts FILE.tsv');
  process.exitCode = meetsTargets(file) ? 0 : 1;
} catch (error) {
  console.error(`${file ? `${file}: ` : ''}${(error as Error).message}`);
  process.exitCode = 2;
}
