import { z } from 'zod';
import { flowsFor, formatFlowLine } from '../../flows/registry.ts';
import { describeProblem } from '../../flows/store.ts';
import { withinBudget } from '../../screen/format.ts';
import { bare, quote } from '../../screen/text.ts';
import { defineTool } from '../tool.ts';

export const flowList = defineTool({
  name: 'phone_flow_list',
  effect: 'immediate',
  summary: 'Listed the flows',
  description: ['List the saved flows and their inputs; ? marks an optional one.', 'app is a bundle id.'],
  arguments: z.strictObject({ app: z.string().optional() }),
  prepare:
    ({ app }) =>
    async ({ session, flows }) => {
      const redact = (text: string): string => session.parts.services.policy.redactor.text(text);
      const files = flows.list();
      const listed = [
        ...(app ? flowsFor(app, files) : files.filter(({ flow }) => flow)),
        ...files.filter(({ problem }) => problem),
      ];
      const { lines } = withinBudget(listed, (file) =>
        file.problem
          ? `broken ${quote(redact(describeProblem(file.file, file.problem)))}`
          : formatFlowLine(file, redact) + (file.flow?.app && !app ? ` app=${bare(file.flow.app)}` : ''),
      );
      return { text: lines.join('\n') || 'No flows are saved.' };
    },
});
