import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, extname, isAbsolute, join, relative } from 'node:path';
import { describeProblem, formatFlow, problemOf } from '../format.ts';
import { flowFromTrace } from '../from-entries.ts';
import type { LoadedFlow } from '../includes.ts';
import { FLOW_FILE, type FlowStore } from '../store.ts';

/** A flow that the command line named. It has either `loaded` or `problem`. */
export interface FoundFlow {
  file: string;
  /** It was named by its saved id, and is run by it. */
  id?: string;
  /** The folder that was named, if it was found in one. */
  folder?: string;
  loaded?: LoadedFlow;
  problem?: string;
}

/** A path as a person in this folder would write it. */
export function shortPath(file: string): string {
  const way = relative(process.cwd(), file);
  return way.startsWith('..') || isAbsolute(way) ? file : way;
}

/** What one argument stands for: a file, the flows under a folder, or else a saved flow. */
export function findFlows(target: string, store: FlowStore): FoundFlow[] {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (stats) return stats.isDirectory() ? inFolder(target, store) : [inFile(target, store)];
  const saved = store.list();
  const found = saved.find(({ id }) => id.toLowerCase() === target.toLowerCase());
  if (found) return [{ ...inFile(found.file, store), id: found.id }];
  const ids = saved.map(({ id }) => id).join(', ') || 'none';
  return [{ file: target, problem: `${target} is no file, folder or saved flow. The saved flows are: ${ids}.` }];
}

function inFolder(folder: string, store: FlowStore): FoundFlow[] {
  const found = filesUnder(folder).map((file) => inFile(file, store));
  if (found.length === 0) return [{ file: folder, problem: `${folder} holds no .yaml, .yml or .json flow.` }];
  return found.map((each) => ({ ...each, folder }));
}

function filesUnder(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name.startsWith('.') || entry.name === 'node_modules' ? [] : filesUnder(path);
    const json = jsonIn(path);
    const isOtherJson = json !== undefined && (!('steps' in json) || 'summary' in json);
    return FLOW_FILE.test(entry.name) && !isOtherJson ? [path] : [];
  });
}

/** A flow file, or an exported JSON trace as the flow that replays it. */
function inFile(file: string, store: FlowStore): FoundFlow {
  try {
    const json = jsonIn(file);
    if (!json || !('summary' in json)) return { file, loaded: store.loadFile(file) };
    return { file, loaded: store.loadDraft(formatFlow(flowFromTrace(`Replay of ${basename(file)}`, json)), file) };
  } catch (error) {
    return { file, problem: describeProblem(file, problemOf(error)) };
  }
}

/** JSON that does not parse is left to the flow reader, which names the line. */
function jsonIn(file: string): object | undefined {
  if (extname(file).toLowerCase() !== '.json') return undefined;
  try {
    return Object(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch {
    return undefined;
  }
}
