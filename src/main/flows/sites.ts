import { textsIn } from '../../preload/contract/plain-data.ts';
import { sitesWrittenIn } from '../sites/addresses.ts';
import type { LoadedFlow } from './includes.ts';
import { filled } from './inputs.ts';

/** The sites that a flow, its includes and its inputs name. What a step reads from the screen names none. */
export function sitesNamedBy(root: LoadedFlow, inputs: Map<string, string>): string[] {
  const flows = new Set([root]);
  for (const { includes } of flows) for (const included of includes.values()) flows.add(included);
  return sitesWrittenIn(...inputs.values(), ...[...flows].flatMap(({ flow }) => textsIn(filled(flow, inputs))));
}
