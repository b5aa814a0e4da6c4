import { basename } from 'node:path';
import type { Flow, StepView } from '../../preload/contract/flow.ts';
import type { Outline } from './editing.ts';
import type { LoadedFlow } from './includes.ts';
import { describeStep, type NameOf } from './sentences.ts';
import { allSteps, partsOf, walk } from './step-parts.ts';

/** A file may be included many times over. */
const MOST_INCLUDED_SHOWN = 500;

/** What a source does not say of its steps. */
interface Surroundings {
  loaded: LoadedFlow | undefined;
  nameOf: NameOf;
  idAt(path: string): string;
  /** Those of an included file. They are wanted most while the flow is broken for lack of one. */
  inputsOf(file: string): Flow['inputs'];
}

/** The steps in the order written, each `flow` step followed by those of its file, if that could be loaded. */
export function stepViews({ steps, stepCount }: Outline, { loaded, nameOf, idAt, inputsOf }: Surroundings): StepView[] {
  let room = MOST_INCLUDED_SHOWN;
  function* withIncluded(
    step: unknown,
    path: number[],
    from: LoadedFlow | undefined,
    own: Partial<StepView> & Pick<StepView, 'id'>,
  ): Generator<StepView> {
    const { kind, args, options } = partsOf(step);
    const included = kind === 'flow' ? from?.includes.get(String(args.file)) : undefined;
    const words = describeStep(step, (id) => (id === args.file ? included?.flow.name : nameOf(id)));
    yield { ...words, path: path.join('.'), args, options, text: '', isFinal: (path[0] ?? 0) > stepCount, ...own };
    for (const inner of included ? walk(allSteps(included.flow), path) : []) {
      if (room-- <= 0) return;
      yield* withIncluded(inner.step, inner.path, included, {
        id: [own.id, ...inner.path.slice(path.length)].join('.'),
        includedFrom: basename(included?.file ?? ''),
      });
    }
  }
  return steps.flatMap(({ step, path, text }) => {
    const { kind, args } = partsOf(step);
    const takes = kind === 'flow' ? inputsOf(String(args.file)) : undefined;
    return [...withIncluded(step, path, loaded, { id: idAt(path.join('.')), text, takes })];
  });
}
