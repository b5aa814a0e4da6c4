import type { ToolCaller } from '../../cli/tool-caller.ts';
import { plainFailure } from '../../config/plain-failure.ts';
import { messageOf } from '../../refusal.ts';
import { monotonicNow } from '../../waiting.ts';
import { bundleOf } from '../includes.ts';
import { checkRun } from '../tools/checker.ts';
import { type RunEnd, runToTheEnd } from '../tools/run-to-end.ts';
import type { Artifacts } from './artifacts.ts';
import type { TestCase } from './cases.ts';
import type { FlowResult } from './junit.ts';
import { describeEnd, describeRow } from './messages.ts';
import { barToRetry, neverBegan } from './suite.ts';
import type { Turns } from './turns.ts';

export interface CaseResult {
  result: FlowResult;
  /** Its phone was lost before it began, so another may take it. */
  neverBegan: boolean;
}

/** Runs one case at a time on a phone, with its retries and its artifacts. */
export class CaseRunner {
  constructor(
    /** Not called until a case is fit to run, so that a broken file starts no phone. */
    private readonly caller: () => Promise<ToolCaller>,
    private readonly retries: number,
    private readonly artifacts: Artifacts | undefined,
  ) {}

  /** Without `turns`, a phone that another client drives is not waited for. */
  async run(test: TestCase, phone: string, turns?: Turns): Promise<CaseResult> {
    const startedAt = monotonicNow();
    const ends: RunEnd[] = [];
    const verdict = await this.attempts(test, phone, ends, turns).catch((error: unknown) => ({
      status: 'invalid' as const,
      message: messageOf(error),
    }));
    const { file, name, row } = test;
    const result = { file, name, row, seconds: (monotonicNow() - startedAt) / 1000, ...verdict };
    return { result, neverBegan: ends.length === 1 && ends.every(neverBegan) };
  }

  private async attempts(
    test: TestCase,
    phone: string,
    ends: RunEnd[],
    turns: Turns | undefined,
  ): Promise<Omit<FlowResult, 'file' | 'name' | 'seconds'>> {
    const failures: string[] = [];
    const kept: string[] = [];
    for (let retry = 0; ; retry++) {
      const end = await this.attempt(test, phone, turns);
      ends.push(end);
      const wantsRetry = end.status === 'failed' && retry < this.retries;
      const bar = wantsRetry && barToRetry(end);
      const message =
        [describeEnd(end), describeRow(test, end), bar && `It was not retried: ${bar}.`].filter(Boolean).join('\n') ||
        undefined;
      if (!neverBegan(end)) kept.push(...(await this.keep(test, retry, end, message)));
      if (wantsRetry && !bar) failures.push(message ?? '');
      else {
        return {
          // A retry that finds no phone leaves the failure standing.
          status: retry > 0 && end.status === 'invalid' ? 'failed' : end.status,
          message,
          reason: end.reason,
          outputs: end.outputs,
          flaky: (end.status === 'passed' && retry > 0) || undefined,
          earlier_failures: retry > 0 ? failures : undefined,
          artifacts: kept.length > 0 ? kept : undefined,
        };
      }
    }
  }

  private async attempt({ id, loaded, problem, inputs }: TestCase, instance: string, turns?: Turns): Promise<RunEnd> {
    if (!loaded) throw new Error(problem);
    checkRun(loaded, inputs);
    const caller = await this.caller();
    const flow = id === undefined ? { files: bundleOf(loaded) } : { id };
    const run = (): Promise<RunEnd> =>
      runToTheEnd(
        () => caller.call('phone_flow_run', { ...flow, inputs, instance }),
        (step, question) => console.error(`Step ${step} waits: ${question}`),
      );
    return turns ? turns.take(caller, instance, run) : run();
  }

  /** A full disk must not change the verdict. */
  private async keep(
    test: TestCase,
    retry: number,
    { report }: RunEnd,
    message: string | undefined,
  ): Promise<string[]> {
    try {
      return (await this.artifacts?.keep(test, retry, report, message)) ?? [];
    } catch (error) {
      console.error(`The artifacts of ${test.name} were not kept: ${plainFailure(error)}`);
      return [];
    }
  }
}
