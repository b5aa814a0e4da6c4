import { z } from 'zod';
import type { AuditEntry } from '../../../preload/contract/audit.ts';
import { invalid } from '../../refusal.ts';
import { ellipsize, quote } from '../../screen/text.ts';
import { defineTool } from '../../tools/tool.ts';
import { withEdit, withSavedFrom } from '../editing.ts';
import { FLOW_LIMITS, formatFlow, nameSchema } from '../format.ts';
import { flowFromEntries, isReplayed } from '../from-entries.ts';
import { mapTexts } from '../inputs.ts';
import { fromKnownStart, LOOK_BACK } from '../known-start.ts';
import { type FlowSummary, formatFlowLine, summarizeFlow } from '../registry.ts';
import { markOfPhone } from '../store.ts';
import { unlessBroken } from './flow-run.ts';

const MOST_LISTED = 50;
const LONGEST_SHOWN = 8000;

type SaveResult =
  | { actions: Pick<AuditEntry, 'seq' | 'summary'>[]; earlier: number }
  /** `source` is absent when the caller wrote it. */
  | { steps: number; saved: FlowSummary; source?: string };

export const flowSave = defineTool({
  name: 'phone_flow_save',
  kind: 'immediate',
  changesState: true,
  summary: 'Saved a flow',
  description: ['Save past actions as a flow. First call it with no name.'],
  details: [
    'That lists their seqs. Then give a name with from_seq and to_seq, or a YAML source. It never overwrites.',
    'inputs names texts or targets to vary: {"who":"Dana"}.',
  ],
  arguments: z.strictObject({
    name: z.string().trim().min(1).max(200).optional(),
    from_seq: z.int().min(0).optional(),
    to_seq: z.int().min(0).optional(),
    inputs: z.record(nameSchema, z.string().min(1)).optional(),
    source: z.string().optional(),
  }),
  asked: ({ name, source }, quoted) =>
    name ? `Saved the flow ${quoted(name)}` : source ? 'Saved a flow' : 'Listed the actions that a flow could keep',
  prepare: ({ name, from_seq: fromSeq = 0, to_seq: toSeq, inputs = {}, source }) => {
    if (source !== undefined && (fromSeq > 0 || toSeq !== undefined || Object.keys(inputs).length > 0))
      throw invalid('`source` is the whole flow, so it goes with `name` only.');
    if (toSeq !== undefined && toSeq < fromSeq) throw invalid('`to_seq` is before `from_seq`.');
    return async ({ phone: { identity, redactor }, flows, log, caller }): Promise<SaveResult> => {
      const redact = (text: string): string => redactor.ownWords.text(text);
      const save = (text: string): Exclude<SaveResult, { actions: unknown }> => {
        const file = flows.create(withSavedFrom(text, markOfPhone(identity.id)));
        return { steps: file.flow?.steps.length ?? 0, saved: summarizeFlow(file, redact) };
      };
      if (source !== undefined) {
        const { flow } = unlessBroken(() => flows.loadInline(source, { toBeSaved: true }));
        return save(withEdit(source, { type: 'name', name: redact(name ?? flow.name) }));
      }
      const entries = await log.range({ run: log.startId, fromSeq: fromSeq - LOOK_BACK, toSeq });
      const worked = entries.filter((entry) => entry.phone === identity.name && isReplayed(entry));
      // A flow is one client's work. A caller that did none of it, such as the command line, saves the latest client's.
      const inRange = worked.filter(({ seq }) => seq >= fromSeq);
      const author = (inRange.find(({ actor }) => actor === caller.name) ?? inRange.at(-1))?.actor;
      const steps = inRange.filter(({ actor }) => actor === author);
      if (name === undefined) {
        const actions = steps.slice(-MOST_LISTED).map(({ seq, summary }) => ({ seq, summary: redact(summary) }));
        return { actions, earlier: steps.length - actions.length };
      }
      if (steps.length > FLOW_LIMITS.steps) {
        const message = `Those are ${steps.length} actions, past a flow’s limit of ${FLOW_LIMITS.steps} steps.`;
        throw invalid(message, 'Give from_seq and to_seq.');
      }
      // What came before, whoever did it, only shows the way to the first screen.
      const start = steps[0]?.seq ?? fromSeq;
      const before = worked.filter(({ seq }) => seq < start && seq >= start - LOOK_BACK);
      const flow = flowFromEntries(
        redact(name),
        fromKnownStart(
          [...before, ...steps].map((entry) => redactor.ownWords.entry(entry)),
          start,
        ),
        mapTexts(inputs, (text) => redact(text)),
      );
      const text = formatFlow(flow);
      return {
        ...save(text),
        source: ellipsize(text.slice(text.search(/^(inputs|steps):/m)).trimEnd(), LONGEST_SHOWN),
      };
    };
  },
  render: (result: SaveResult) => {
    if ('saved' in result)
      return [`Saved ${result.steps} steps.`, formatFlowLine(result.saved), ...(result.source?.split('\n') ?? [])];
    const more = result.earlier > 0 ? ` Give to_seq to see the ${result.earlier} earlier ones.` : '';
    return [
      `Nothing is saved without a name. ${result.actions.length} actions are listed.${more}`,
      ...result.actions.map(({ seq, summary }) => `seq=${seq} ${quote(summary)}`),
    ];
  },
});
