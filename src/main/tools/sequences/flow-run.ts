import { z } from 'zod';
import type { Flow } from '../../../preload/contract/flow.ts';
import { BrokenFlow, parseFlow } from '../../flows/format.ts';
import { withInputs } from '../../flows/inputs.ts';
import type { FlowStore } from '../../flows/store.ts';
import { asRefusal } from '../../refusal.ts';
import { ellipsize, quote } from '../../screen/text.ts';
import type { Reply } from '../../session/jobs/call.ts';
import type { Performer } from '../../session/jobs/job-context.ts';
import { invalid, parseArguments } from '../arguments.ts';
import { selectorSchema } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { runSequence, sequenceResult } from './sequence.ts';
import { prepareStep } from './steps.ts';

const LONGEST_OUTPUT = 2000;

export const flowRun = defineTool({
  name: 'phone_flow_run',
  effect: 'sequence',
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
    return (performer, flows) => {
      const flow = withInputs(source === undefined ? flows.get(id ?? '') : parseSource(source, flows), inputs);
      if (from > flow.steps.length) throw invalid(`The flow has only ${flow.steps.length} steps.`);
      return run(flow, Object.values(inputs), from, performer);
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

function run(flow: Flow, inputs: string[], from: number, performer: Performer): Promise<Reply> {
  const steps = flow.steps.map((step, at) => prepareStep(step, `Step ${at + 1}`, { waitsForTarget: true }));
  const outputs = Object.entries(flow.outputs ?? {}).map(([name, { selector, field }]) => ({
    name,
    field,
    selector: parseArguments(selectorSchema, selector),
  }));

  const readOutputs = (): Promise<string[]> =>
    performer.read(
      { tool: 'phone_elements', arguments: {}, summary: 'Read the outputs of a flow' },
      async (reading) => {
        const scene = await reading.lookIfChanged();
        return outputs.map(({ name, selector, field }) => {
          try {
            const { row } = reading.targets.find({ selector }, scene);
            const text = field ? row[field] : (row.value ?? row.label);
            return `output ${name}=${text === undefined ? 'null' : quote(ellipsize(text, LONGEST_OUTPUT))}`;
          } catch (error) {
            throw asRefusal(error).with({ output: name });
          }
        });
      },
    );

  return performer.asOneAction(inputs, async () => {
    const { passed, ...report } = await runSequence(steps, performer, from);
    const notes = passed ? [`All ${steps.length - from + 1} steps passed.`, ...report.remarks] : report.notes;
    const [head = '', ...rest] = sequenceResult({ ...report, notes }, performer).text.split('\n');
    const values = passed && outputs.length > 0 ? await readOutputs() : [];
    const first = head.replace(/^\S+/, (outcome) => `${outcome} flow=${passed ? 'passed' : 'failed'}`);
    return { passed, result: { text: [first, ...values, ...rest].join('\n') } };
  });
}
