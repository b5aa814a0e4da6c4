import { durationOf, FINDING_WORDS, type Finding } from '../../preload/contract/live-check.ts';
import { SHAREABLE, writeAtomically } from '../config/write-atomically.ts';
import { phonesOfSuite } from '../flows/cli/phones.ts';
import type { HostOptions } from '../host/host.ts';
import { reportAsMarkdown, summaryOf } from '../live-check/report.ts';
import { CHECKS, runLiveCheck } from '../live-check/run.ts';
import { DEFAULT_PHONE } from '../phones/phones.ts';
import { messageOf } from '../refusal.ts';
import { hostOptionsOf } from './host-flags.ts';
import { openToolCaller } from './tool-caller.ts';

export interface LiveFlags extends HostOptions {
  instance?: string;
  report?: string;
  json?: boolean;
}

const WIDTHS = { result: 9, assumption: Math.max(...CHECKS.map(({ assumption }) => assumption.length)), time: 8 };

/** `tapwarden doctor --live`. */
export async function checkLive(flags: LiveFlags): Promise<void> {
  const { instance: name, json, report: file } = flags;
  const options = hostOptionsOf(flags);
  // A lab's name stands for all of its phones, and any one of them will do.
  const [instance] = name === undefined ? [] : phonesOfSuite([name], options).phones;
  const caller = await openToolCaller(options, instance);
  try {
    if (!json) console.log('Trying the phone in Settings. Keep it unlocked, and leave it alone for a minute.\n');
    const report = await runLiveCheck((tool, args) => caller.call(tool, { ...args, instance }), {
      instruments: caller.owner?.liveChecks.instrumentsOf(instance ?? DEFAULT_PHONE),
      onFinding: json ? undefined : (finding): void => console.log(describe(finding)),
    });
    console.log(json ? JSON.stringify(report) : `\n${report.phone}: ${summaryOf(report.findings)}`);
    const hasFailed = report.findings.some(({ result }) => result === 'failed');
    if (hasFailed) process.exitCode = 1;
    if (file) save(file, reportAsMarkdown(report));
    else if (hasFailed && !json) console.error('Add --report FILE to save a report that you can attach to a bug.');
  } finally {
    await caller.close();
  }
}

function save(file: string, text: string): void {
  try {
    writeAtomically(file, text, { mode: SHAREABLE });
  } catch (error) {
    throw new Error(`The report could not be saved: ${messageOf(error)}`);
  }
  console.error(`Saved the report as ${file}.`);
}

function describe(finding: Finding): string {
  const { result, assumption, detail } = finding;
  const time = durationOf(finding).padStart(WIDTHS.time);
  const head = `  ${FINDING_WORDS[result].padEnd(WIDTHS.result)}${assumption.padEnd(WIDTHS.assumption)}${time}`;
  return `${head.trimEnd()}\n  ${' '.repeat(WIDTHS.result)}${detail}`;
}
