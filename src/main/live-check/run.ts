import { arch, release, type } from 'node:os';
import manifest from '../../../package.json' with { type: 'json' };
import type { Finding, LiveReport } from '../../preload/contract/live-check.ts';
import { messageOf } from '../refusal.ts';
import { type CheckResult, type LiveCheck, skipped } from './check.ts';
import { type CallTool, CheckedPhone, Refused } from './checked-phone.ts';
import {
  answersEarly,
  clears,
  focuses,
  goesBack,
  goesHome,
  replaces,
  taps,
  types,
  typesAtOnce,
} from './input-checks.ts';
import type { Instruments } from './instruments.ts';
import { holdsStill, hurries, screenshots, streams } from './picture-checks.ts';
import { streamIsPrivate, windowCorner } from './place-checks.ts';
import { answers, launches, reads, visibility } from './reading-checks.ts';
import { withoutPrivateText } from './report.ts';
import { scrolls } from './scroll-check.ts';

export const CHECKS: LiveCheck[] = [
  answers,
  launches,
  reads,
  visibility,
  screenshots,
  streams,
  holdsStill,
  hurries,
  streamIsPrivate,
  windowCorner,
  taps,
  goesBack,
  answersEarly,
  scrolls,
  typesAtOnce,
  focuses,
  types,
  replaces,
  clears,
  goesHome,
];

export interface LiveCheckOptions {
  instruments?: Instruments;
  stop?: AbortSignal;
  onFinding?(finding: Finding): void;
}

/** Tries each assumption in Settings, and changes no setting. A failure ends it only where nothing else can run. */
export async function runLiveCheck(call: CallTool, options: LiveCheckOptions = {}): Promise<LiveReport> {
  const { instruments, stop = new AbortController().signal, onFinding } = options;
  const phone = new CheckedPhone(call, instruments, stop);
  const findings: Finding[] = [];
  let isOver = false;

  const verdictOn = async ({ run, needs }: LiveCheck): Promise<CheckResult> => {
    const needed = findings.find(({ id }) => id === needs?.id);
    if (isOver) return skipped('The check ended before this.');
    if (needed?.result === 'failed' || needed?.result === 'skipped') return skipped('It depends on the one before.');
    try {
      stop.throwIfAborted();
      return await run(phone);
    } catch (error) {
      isOver = stop.aborted || (error instanceof Refused && error.endsTheCheck);
      return stop.aborted ? skipped('You stopped the check.') : { result: 'failed', detail: messageOf(error) };
    }
  };

  for (const check of CHECKS) {
    const { id, assumption, isEssential } = check;
    const verdict = await verdictOn(check);
    if (isEssential && verdict.result === 'failed') isOver = true;
    const finding = { id, assumption, ...verdict, detail: withoutPrivateText(verdict.detail) };
    findings.push(finding);
    onFinding?.(finding);
  }
  return {
    tapwarden: manifest.version,
    computer: `${type()} ${release()} ${arch()}, Node ${process.versions.node}`,
    phone: (await instruments?.describe()) ?? 'A phone of the running app',
    findings,
  };
}
