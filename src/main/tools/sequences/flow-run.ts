import { z } from 'zod';
import type { Flow } from '../../../preload/contract/flow.ts';
import { BrokenFlow, parseFlow } from '../../flows/format.ts';
import { withInputs } from '../../flows/inputs.ts';
import type { FlowStore } from '../../flows/store.ts';
import { asRefusal } from '../../refusal.ts';
import { ellipsize } from '../../screen/text.ts';
import type { SequenceContext } from '../../session/contexts/job-context.ts';
import type { ActionFields } from '../action-result.ts';
import { actionFields } from '../action-result.ts';
import { invalid, parseArguments } from '../arguments.ts';
import { selectorSchema } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { runSequence } from './sequence.ts';
import { prepareStep } from './steps.ts';

const LONGEST_OUTPUT = 2000;

export const flowRun = defineTool({
  name: 'phone_flow_run',
  kind: 'sequence',
  continuable: true,
  summary: 'Run a flow',
  description: [
    'Run a saved flow by id, or one given as YAML source. Each step passes the gate.',
    'from_step continues after a failure.',
  ],
  arguments: z.strictObject({
    id: z.string().optional(),
    inputs: z.record(z.string(), z.string()).optional(),
    source: z.string().optional(),
    from_step: z.int().min(1).optional(),
  }),
  prepare: ({ id, source, inputs = {}, from_step: from = 1 }) => {
    if ((id === undefined) === (source === undefined)) throw invalid('Give either `id` or `source`.');
    return async (job, flows) => {
      const flow = withInputs(source === undefined ? flows.get(id ?? '') : parseSource(source, flows), inputs);
      if (from > flow.steps.length) throw invalid(`The flow has only ${flow.steps.length} steps.`);
      return run(flow, Object.values(inputs), from, job);
    };
  },
});

function parseSource(source: string, flows: FlowStore): Flow {
  try {
    return parseFlow(source, flows.checker);
  } catch (error) {
    throw error instanceof BrokenFlow ? invalid(`The flow is broken: ${error.message}`) : error;
  }
}

function run(flow: Flow, inputs: string[], from: number, job: SequenceContext): Promise<ActionFields> {
  const steps = flow.steps.map((step, at) => prepareStep(step, `Step ${at + 1}`, { waitsForTarget: true }));
  const outputs = Object.entries(flow.outputs ?? {}).map(([name, { selector, field }]) => ({
    name,
    field,
    selector: parseArguments(selectorSchema, selector),
  }));

  const readOutputs = (): Promise<ActionFields['outputs']> =>
    job.read({ tool: 'phone_elements', arguments: {}, summary: 'Read the outputs of a flow' }, async (phone) => {
      const scene = await phone.lookIfChanged();
      const values = outputs.map(({ name, selector, field }) => {
        try {
          const { row } = phone.targets.find({ selector }, scene);
          const text = field ? row[field] : (row.value ?? row.label);
          return [name, text === undefined ? null : ellipsize(text, LONGEST_OUTPUT)] as const;
        } catch (error) {
          throw asRefusal(error).with({ output: name });
        }
      });
      return Object.fromEntries(values);
    });

  const play = async (): Promise<ActionFields> => {
    const { passed, outcome, partial, notes, remarks } = await runSequence(steps, job, from);
    const said = passed ? [`All ${steps.length - from + 1} steps passed.`, ...remarks] : notes;
    const fields = actionFields(outcome, said, job);
    const values = passed && outputs.length > 0 ? await readOutputs() : undefined;
    return { ...fields, flow: passed ? 'passed' : 'failed', partial, outputs: values };
  };
  return job.asOneAction(inputs, play, (result) => result.flow === 'passed');
}
