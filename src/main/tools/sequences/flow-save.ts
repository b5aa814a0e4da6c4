import { z } from 'zod';
import { formatFlow } from '../../flows/format.ts';
import { flowFromEntries } from '../../flows/from-entries.ts';
import type { FlowSummary } from '../../flows/registry.ts';
import { formatFlowLine, summarizeFlow } from '../../flows/registry.ts';
import { defineTool } from '../tool.ts';

export const flowSave = defineTool({
  name: 'phone_flow_save',
  kind: 'immediate',
  changesState: true,
  summary: 'Saved a flow',
  description: [
    'Save the actions that worked in this run as a flow, with typed text as inputs.',
    'from_seq is a seq from phone_export_trace. It never overwrites.',
  ],
  arguments: z.strictObject({ name: z.string().trim().min(1).max(200), from_seq: z.int().min(0).optional() }),
  prepare:
    ({ name, from_seq: fromSeq }) =>
    async ({ phone: { identity, redactor }, flows, log }) => {
      const redact = (text: string): string => redactor.text(text);
      const entries = log.range({ run: log.startId, fromSeq }).filter(({ phone }) => phone === identity.name);
      const flow = flowFromEntries(
        redact(name),
        entries.map((entry) => redactor.entry(entry)),
      );
      return { steps: flow.steps.length, saved: summarizeFlow(flows.create(formatFlow(flow)), redact) };
    },
  render: ({ steps, saved }: { steps: number; saved: FlowSummary }) => [`Saved ${steps} steps.`, formatFlowLine(saved)],
});
