// What reading a screen costs and leaves out, beside a peer: npm run -s ts -- bench/reader.ts [FOLDER [MORE...]]
// What redaction hides is counted in FOLDER, and in any more folders or tables of ordinary text.
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { messageOf } from '../src/main/refusal.ts';
import { type Coverage, coverageOf, isFailedCapture } from './reader/coverage.ts';
import { needlesslyHiddenIn } from './reader/hiding.ts';
import { peerAnswer } from './reader/peer.ts';
import { practiceSamples, recordedSamples, type Sample } from './reader/samples.ts';

const MOST_RATIOS = { ours: 0.55, terse: 0.38 };
const FORMS = { ours: 'with rects', terse: 'without rects' };

interface Score extends Coverage {
  tokens: number;
}

interface Result {
  name: string;
  ours: Score;
  terse: Score;
  peer: Score;
}

function compare({ name, source, answer, answerWithoutRects }: Sample): Result {
  const score = (text: string): Score => ({
    ...coverageOf(source, text),
    tokens: countTokens(text, { disallowedSpecial: new Set() }),
  });
  return { name, ours: score(answer), terse: score(answerWithoutRects), peer: score(peerAnswer(source)) };
}

function sum(results: Result[], count: (result: Result) => number): number {
  return results.reduce((total, result) => total + count(result), 0);
}

const COLUMNS: Record<string, (result: Result) => number> = {
  tokens: ({ ours }) => ours.tokens,
  'no rects': ({ terse }) => terse.tokens,
  'peer tokens': ({ peer }) => peer.tokens,
  controls: ({ ours }) => ours.controls,
  'left out': ({ ours }) => ours.controlsLeftOut.length,
  'by peer': ({ peer }) => peer.controlsLeftOut.length,
  texts: ({ ours }) => ours.texts,
  lost: ({ ours }) => ours.textsLost.length,
  'lost by peer': ({ peer }) => peer.textsLost.length,
};

function printTable(results: Result[]): void {
  const width = Math.max('screen'.length, ...results.map(({ name }) => name.length));
  const print = (name: string, rows: Result[]): void => {
    const cells = Object.entries(COLUMNS).map(([title, count]) => `${sum(rows, count)}`.padStart(title.length));
    console.log([name.padEnd(width), ...cells].join('  '));
  };
  console.log(['screen'.padEnd(width), ...Object.keys(COLUMNS)].join('  '));
  for (const result of results) print(result.name, [result]);
  print('total', results);
}

async function faultsIn(folder: string | undefined): Promise<string[]> {
  const samples = folder === undefined ? await practiceSamples() : await recordedSamples(folder);
  const results = samples.filter(({ source }) => !isFailedCapture(source)).map(compare);
  if (results.length === 0) return [`${folder} holds no usable .xml or .json recording`];

  printTable(results);
  const faults = (['ours', 'terse'] as const).flatMap((form) => {
    const ratio = sum(results, (result) => result[form].tokens) / sum(results, ({ peer }) => peer.tokens);
    console.log(`ratio ${FORMS[form]} ${ratio.toFixed(3)}`);
    const isTooDear = folder !== undefined && ratio > MOST_RATIOS[form];
    return [
      ...results.flatMap(({ name, [form]: { controlsLeftOut, textsLost } }) => [
        ...controlsLeftOut.map((control) => `${name}, ${FORMS[form]}: left out ${control}`),
        ...textsLost.map((text) => `${name}, ${FORMS[form]}: lost ${JSON.stringify(text)}`),
      ]),
      ...(isTooDear ? [`the ratio ${FORMS[form]} is above ${MOST_RATIOS[form]}`] : []),
    ];
  });
  for (const { name, answer } of samples.filter(({ source }) => isFailedCapture(source))) {
    if (/capture failed/i.test(answer)) console.log(`${name}: reported as a failed capture`);
    else faults.push(`${name}: a failed capture was not reported as failed`);
  }
  return faults;
}

const paths = process.argv.slice(2);
const faults = await faultsIn(paths[0])
  .then((found) => [...found, ...paths.flatMap(needlesslyHiddenIn)])
  .catch((error): string[] => [messageOf(error)]);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
