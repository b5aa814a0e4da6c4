import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { Flow } from '../../preload/contract/flow.ts';
import { formatFlow, parseFlow } from '../flows/format.ts';
import { flowFromTrace } from '../flows/from-entries.ts';
import { readFlowSource } from '../flows/store.ts';
import { flowChecker } from '../tools/sequences/flow-checker.ts';

/** A flow file, or an exported JSON trace as the flow that replays it. */
export function loadFlowOrTrace(file: string): { flow: Flow; source: string } {
  const trace = extname(file).toLowerCase() === '.json' ? traceIn(file) : undefined;
  const source = trace ? formatFlow(flowFromTrace(`Replay of ${basename(file)}`, trace)) : readFlowSource(file);
  return { flow: parseFlow(source, flowChecker), source };
}

/** JSON that does not parse is left to the flow reader, which names the line. */
function traceIn(file: string): object | undefined {
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    return typeof json === 'object' && json !== null && 'summary' in json ? json : undefined;
  } catch {
    return undefined;
  }
}
