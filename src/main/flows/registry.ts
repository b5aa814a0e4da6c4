import type { FlowFile } from '../../preload/contract/flow.ts';
import { bare, ellipsize, quote } from '../screen/text.ts';

const MOST_OFFERED = 10;

export function flowsFor(app: string, files: FlowFile[]): FlowFile[] {
  return files.filter(({ flow }) => flow?.app?.toLowerCase() === app.toLowerCase());
}

/** One line for a flow. A `?` marks an input that has a default. */
export function formatFlowLine({ id, flow }: FlowFile, redact: (text: string) => string): string {
  const text = (words: string): string => quote(ellipsize(redact(words), 120));
  const inputs = Object.entries(flow?.inputs ?? {}).map(
    ([name, input]) =>
      `${redact(name)}${input.default === undefined ? '' : '?'}${input.description ? ` ${text(input.description)}` : ''}`,
  );
  return `flow ${bare(redact(id))} ${text(flow?.name ?? '')}${inputs.length > 0 ? ` inputs: ${inputs.join(', ')}` : ''}`;
}

/** What a client is told on entering an app that has flows. */
export function registryBlock(app: string, files: FlowFile[], redact: (text: string) => string): string[] {
  const flows = flowsFor(app, files);
  if (flows.length === 0) return [];
  const more = flows.length > MOST_OFFERED ? ` phone_flow_list has ${flows.length - MOST_OFFERED} more.` : '';
  return [
    `registry: this app has saved flows. Run one with phone_flow_run instead of tapping through.${more}`,
    ...flows.slice(0, MOST_OFFERED).map((file) => formatFlowLine(file, redact)),
  ];
}
