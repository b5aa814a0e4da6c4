import type { FlowFile } from '../../preload/contract/flow.ts';
import { bare, ellipsize, quote } from '../screen/text.ts';

const MOST_OFFERED = 10;

export function flowsFor(app: string, files: FlowFile[]): FlowFile[] {
  return files.filter(({ flow }) => flow?.app?.toLowerCase() === app.toLowerCase());
}

/** What an agent is told of a flow. */
export interface FlowSummary {
  id: string;
  name: string;
  app?: string;
  inputs: { name: string; optional: boolean; description?: string }[];
}

export function summarizeFlow({ id, flow }: FlowFile, redact = (text: string): string => text): FlowSummary {
  const inputs = Object.entries(flow?.inputs ?? {}).map(([name, input]) => ({
    name: redact(name),
    optional: input.default !== undefined,
    description: input.description && redact(input.description),
  }));
  return { id: redact(id), name: redact(flow?.name ?? ''), app: flow?.app, inputs };
}

/** One line for a flow. A `?` marks an input that has a default. */
export function formatFlowLine({ id, name, inputs }: FlowSummary): string {
  const text = (words: string): string => quote(ellipsize(words, 120));
  const named = inputs.map(
    (input) => `${input.name}${input.optional ? '?' : ''}${input.description ? ` ${text(input.description)}` : ''}`,
  );
  return `flow ${bare(id)} ${text(name)}${named.length > 0 ? ` inputs: ${named.join(', ')}` : ''}`;
}

/** What a client is told on entering an app that has flows. */
export function registryBlock(app: string, files: FlowFile[], redact: (text: string) => string): string[] {
  const flows = flowsFor(app, files);
  if (flows.length === 0) return [];
  const more = flows.length > MOST_OFFERED ? ` phone_flow_list has ${flows.length - MOST_OFFERED} more.` : '';
  return [
    `registry: this app has saved flows. Run one with phone_flow_run instead of tapping through.${more}`,
    ...flows.slice(0, MOST_OFFERED).map((file) => formatFlowLine(summarizeFlow(file, redact))),
  ];
}
