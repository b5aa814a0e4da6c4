import { z } from 'zod';
import type { FlowFile } from '../../../preload/contract/flow.ts';
import { withinBudget } from '../../screen/budget.ts';
import { formatOmitted } from '../../screen/format.ts';
import type { Omitted } from '../../screen/listed.ts';
import { bare, quote } from '../../screen/text.ts';
import { defineTool } from '../../tools/tool.ts';
import { describeProblem } from '../format.ts';
import { type FlowSummary, flowsFor, formatFlowLine, summarizeFlow } from '../registry.ts';

type ListedFlow = FlowSummary | { broken: string };

export const flowList = defineTool({
  name: 'phone_flow_list',
  kind: 'immediate',
  summary: 'Listed the flows',
  description: ['List saved flows.'],
  details: ['Each has its inputs; ? marks an optional one. app is a bundle id.'],
  arguments: z.strictObject({ app: z.string().optional() }),
  prepare:
    ({ app }) =>
    async ({ phone, flows }) => {
      const redact = (text: string): string => phone.redactor.ownWords.text(text);
      const files = flows.listed();
      const wanted = [
        ...(app ? flowsFor(app, files) : files.filter(({ flow }) => flow)),
        ...files.filter(({ problem }) => problem),
      ];
      const listed = (file: FlowFile): ListedFlow =>
        file.problem
          ? { broken: redact(describeProblem(file.file, file.problem)) }
          : { ...summarizeFlow(file, redact), app: app ? undefined : file.flow?.app };
      const { kept, omitted } = withinBudget(wanted, listed, formatListedFlow);
      return { flows: kept, omitted };
    },
  render: ({ flows, omitted }: { flows: ListedFlow[]; omitted?: Omitted }) => {
    const lines = [...(omitted ? [formatOmitted(omitted)] : []), ...flows.map(formatListedFlow)];
    return lines.length > 0 ? lines : ['No flows are saved.'];
  },
});

function formatListedFlow(flow: ListedFlow): string {
  if ('broken' in flow) return `broken ${quote(flow.broken)}`;
  return formatFlowLine(flow) + (flow.app ? ` app=${bare(flow.app)}` : '');
}
