import { basename } from 'node:path';
import type { StepView } from '../../preload/contract/flow.ts';
import type { Outline } from './editing.ts';
import type { LoadedFlow } from './includes.ts';
import { describeStep, type NameOf } from './sentences.ts';
import { allSteps, partsOf, walk } from './step-parts.ts';

/** A file may be included many times over. */
const MOST_INCLUDED_SHOWN = 500;

/** The steps in the order written, each `flow` step followed by those of its file, if that could be loaded. */
export function stepViews({ steps, stepCount }: Outline, loaded: LoadedFlow | undefined, nameOf: NameOf): StepView[] {
  let room = MOST_INCLUDED_SHOWN;
  function* withIncluded(
    step: unknown,
    path: number[],
    from: LoadedFlow | undefined,
    own: Partial<StepView>,
  ): Generator<StepView> {
    const { kind, args, options } = partsOf(step);
    const included = kind === 'flow' ? from?.includes.get(String(args.file)) : undefined;
    const words = describeStep(step, (id) => (id === args.file ? included?.flow.name : nameOf(id)));
    yield { ...words, path: path.join('.'), args, options, text: '', isFinal: (path[0] ?? 0) > stepCount, ...own };
    for (const inner of included ? walk(allSteps(included.flow), path) : []) {
      if (room-- <= 0) return;
      yield* withIncluded(inner.step, inner.path, included, { includedFrom: basename(included?.file ?? '') });
    }
  }
  return steps.flatMap(({ step, path, text }) => [...withIncluded(step, path, loaded, { text })]);
}
