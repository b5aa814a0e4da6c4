import { z } from 'zod';
import { base64 } from '../../audit/trace-source.ts';
import { invalid, Refusal } from '../../refusal.ts';
import { ellipsize, quote } from '../../screen/text.ts';
import type { FlowContext } from '../../session/contexts/job-context.ts';
import { type ActionFields, actionFields } from '../../tools/action-result.ts';
import { defineTool } from '../../tools/tool.ts';
import { BrokenFlow } from '../format.ts';
import type { LoadedFlow } from '../includes.ts';
import { inputValues } from '../inputs.ts';
import type { FlowReport } from '../report.ts';
import { sitesNamedBy } from '../sites.ts';
import { namesRead } from '../step-parts.ts';
import { checkRun } from './checker.ts';
import { FlowPlayer } from './player.ts';
import { EarlyEnd, StepFailure } from './step-failure.ts';
import { inputsToHide } from './wanted.ts';

const LONGEST_INPUT = 200;

export const flowRun = defineTool({
  name: 'phone_flow_run',
  kind: 'flow',
  continuable: true,
  summary: 'Run a flow',
  description: ['Run a flow by id or YAML source.'],
  details: ['Each step passes the gate. from_step continues after a failure.'],
  arguments: z.strictObject({
    id: z.string().optional(),
    inputs: z.record(z.string(), z.string()).optional(),
    source: z.string().optional(),
    files: z.record(z.string(), z.strictObject({ source: z.string() })).optional(),
    from_step: z.int().min(1).optional(),
  }),
  prepare: ({ id, source, files, inputs: given = {}, from_step: from = 1 }) => {
    const bundle = files && Object.keys(files).length > 0 ? files : undefined;
    if ([id, source, bundle].filter((way) => way !== undefined).length !== 1)
      throw invalid('Give either `id` or `source`.');
    return async (job, flows) => {
      const saved = id === undefined ? undefined : flows.get(id);
      const loaded = saved ?? unlessBroken(() => (bundle ? flows.loadBundle(bundle) : flows.loadInline(source ?? '')));
      const { flow, hash } = loaded;
      if (from > flow.steps.length) throw invalid(`The flow has only ${flow.steps.length} steps.`);
      // A run that continues is also given what its earlier steps read.
      const read = from > 1 ? namesRead(flow) : [];
      const inputs = Object.fromEntries(Object.entries(given).filter(([name]) => !read.includes(name)));
      checkRun(loaded, inputs);
      const values = inputValues(flow, inputs);
      const player = new FlowPlayer(job, loaded, new Map([...values, ...Object.entries(given)]));
      job.beginFlow(
        flow.name,
        saved && from === 1
          ? { id: saved.id, hash, inputs: Object.fromEntries(values), words: player.words }
          : undefined,
        sitesNamedBy(loaded, values),
      );
      const play = (): Promise<ActionFields> => run(player, loaded, from, job);
      return job.asOneAction(Object.values(given), play, (result) => result.flow === 'passed');
    };
  },
});

export function unlessBroken(load: () => LoadedFlow): LoadedFlow {
  try {
    return load();
  } catch (error) {
    throw error instanceof BrokenFlow ? invalid(`The flow is broken: ${error.message}`) : error;
  }
}

async function run(player: FlowPlayer, loaded: LoadedFlow, from: number, job: FlowContext): Promise<ActionFields> {
  const { flow } = loaded;
  const end = await player.play(from);
  const failure = end instanceof StepFailure ? end : undefined;
  const reason = end instanceof EarlyEnd ? end.message : undefined;
  const { tally, outputs, screenshots } = player;
  const report = job.isTestRun ? { ...reportOn(player, loaded, failure, job), reason } : undefined;
  // The steps of `finally` have run since, and the refusal is not about them.
  const place = failure && {
    ...player.refusalDetails(failure.place),
    step_sent: failure.record.hasSent,
    finally_sent: failure.isCleanedUp || undefined,
  };
  job.addToRefusals({ ...place, steps_done: tally.done, report });
  if (!failure) {
    const verdict = reason
      ? `The flow stopped early: ${quote(reason)}`
      : `All ${flow.steps.length - from + 1} steps passed.`;
    const notes = [verdict, ...tally.remarks];
    return {
      ...actionFields(tally.outcome, notes, job),
      flow: 'passed',
      outputs: outputs.size > 0 ? Object.fromEntries(outputs) : undefined,
      image: report ? undefined : screenshots.at(-1)?.jpeg,
      report,
    };
  }
  job.logFailure(failure.forLog());
  if (failure.reason instanceof Refusal) throw failure.reason;
  const { outcome, notes, partial } = tally.stopAt(failure.place.path?.[0] ?? 1, flow.steps.length, failure.reason);
  if (failure.isCleanedUp) notes.push('finally has sent input since, so the screen is not that of the failure.');
  return { ...actionFields(outcome, notes, job), flow: 'failed', partial, report };
}

function reportOn(
  player: FlowPlayer,
  loaded: LoadedFlow,
  failure: StepFailure | undefined,
  job: FlowContext,
): FlowReport {
  const read = namesRead(loaded.flow);
  const hidden = inputsToHide(loaded, player.typedOpenly);
  const inputs = Object.keys(loaded.flow.inputs ?? {}).map((name) => [
    name,
    hidden.includes(name) ? null : ellipsize(job.redact(player.values.get(name) ?? ''), LONGEST_INPUT),
  ]);
  return {
    seq: job.seq,
    hasApprovedEffect: job.hasApprovedEffect,
    values: Object.fromEntries([...player.values].filter(([name]) => read.includes(name))),
    inputs: Object.fromEntries(inputs),
    screenshots: player.screenshots.map(({ name, jpeg }) => ({ name, picture: base64(jpeg) })),
    failure: failure?.describe(job.redact),
  };
}
