import { hash } from 'node:crypto';
import { basename, dirname, resolve } from 'node:path';
import type { FlowStep } from '../../preload/contract/flow.ts';
import { BrokenFlow, describeProblem, FLOW_LIMITS, type FlowDocument, problemOf } from './format.ts';
import { inputValues } from './inputs.ts';
import { allSteps, partsOf, walk } from './step-parts.ts';

/** A flow with all that it includes. Nothing is read once it runs. */
export interface LoadedFlow extends FlowDocument {
  /** By the `file` that its steps name. */
  includes: Map<string, LoadedFlow>;
  /** Changes with any edit to its source or to one that it includes. */
  hash: string;
  /** How many steps a run can take, a loop whose count is an input going round once. */
  longestRun: number;
}

/** Where included files come from. Each method throws with the cause. */
export interface FlowReader {
  /** The path of what a step of `from` names. By default, it is relative to that file. */
  locate?(written: string, from: string | undefined): string;
  read(file: string): FlowDocument;
}

export const besideFile = (written: string, from = ''): string => resolve(dirname(from), written);

/** Refuses cycles and runs past the limits. A fault in an included file is reported at the step that includes it. */
export function withIncludes(root: FlowDocument, { locate = besideFile, read }: FlowReader): LoadedFlow {
  const loaded = new Map<string, LoadedFlow>();

  function include(file: string, chain: string[]): LoadedFlow {
    if (chain.includes(file)) {
      const cycle = [...chain.slice(chain.indexOf(file)), file].map((each) => basename(each));
      throw new Error(`flows include each other in a cycle: ${cycle.join(' → ')}`);
    }
    if (chain.length >= FLOW_LIMITS.depth) throw new Error(`includes nest past the limit of ${FLOW_LIMITS.depth}`);
    const flow = loaded.get(file) ?? load(read(file), [...chain, file]);
    loaded.set(file, flow);
    if (loaded.size > FLOW_LIMITS.files) throw new Error(`a flow includes at most ${FLOW_LIMITS.files} files`);
    return flow;
  }

  function load(document: FlowDocument, chain: string[]): LoadedFlow {
    const includes = new Map<string, LoadedFlow>();
    for (const { step, path } of walk(allSteps(document.flow))) {
      const { kind, args } = partsOf(step);
      if (kind !== 'flow') continue;
      const written = String(args.file);
      try {
        const included = include(locate(written, document.file), chain);
        inputValues(included.flow, Object(args.inputs));
        includes.set(written, included);
      } catch (error) {
        const cause = describeProblem(written, problemOf(error));
        throw new BrokenFlow({ line: document.lines.get(path.join('.')), cause });
      }
    }
    const longestRun = countSteps(allSteps(document.flow), includes);
    if (longestRun > FLOW_LIMITS.stepsRun) {
      throw new BrokenFlow({ cause: `its loops and includes pass the limit of ${FLOW_LIMITS.stepsRun} steps a run` });
    }
    const parts = [document.source, ...[...includes.values()].map((each) => each.hash)];
    return { ...document, includes, longestRun, hash: hash('sha256', JSON.stringify(parts)) };
  }

  return load(root, root.file ? [root.file] : []);
}

function countSteps(steps: FlowStep[], includes: LoadedFlow['includes']): number {
  const counts = steps.map(partsOf).map(({ kind, args, inner }) => {
    if (kind === 'repeat') return (Number(args.times) || 1) * countSteps(inner, includes);
    return (kind === 'flow' && includes.get(String(args.file))?.longestRun) || 1;
  });
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The sources of a flow and of all that it includes, by path and its own first, for a host that must not read them itself. */
export type FlowBundle = Record<string, { source: string }>;

export function bundleOf(flow: LoadedFlow, bundle: FlowBundle = {}): FlowBundle {
  const { file = '', source, includes } = flow;
  if (Object.hasOwn(bundle, file)) return bundle;
  bundle[file] = { source };
  for (const included of includes.values()) bundleOf(included, bundle);
  return bundle;
}
