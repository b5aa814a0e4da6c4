import { z } from 'zod';
import { formatFlow } from '../../flows/format.ts';
import { flowFromEntries } from '../../flows/from-entries.ts';
import { formatFlowLine } from '../../flows/registry.ts';
import { defineTool } from '../tool.ts';

export const flowSave = defineTool({
  name: 'phone_flow_save',
  effect: 'immediate',
  changesState: true,
  summary: 'Saved a flow',
  description: [
    'Save the actions that worked in this run as a flow, with typed text as inputs.',
    'from_seq is a seq from phone_export_trace. It never overwrites.',
  ],
  arguments: z.strictObject({ name: z.string().trim().min(1).max(200), from_seq: z.int().min(0).optional() }),
  prepare:
    ({ name, from_seq: fromSeq }) =>
    async ({ session, flows }) => {
      const { log, policy } = session.parts.services;
      const redact = (text: string): string => policy.redactor.text(text);
      const entries = log.range({ run: log.run, fromSeq }).filter(({ phone }) => phone === session.identity.name);
      const flow = flowFromEntries(
        redact(name),
        entries.map((entry) => policy.redactor.entry(entry)),
      );
      return { text: `Saved ${flow.steps.length} steps.\n${formatFlowLine(flows.create(formatFlow(flow)), redact)}` };
    },
});
