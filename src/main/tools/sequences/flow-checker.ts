import type { FlowChecker } from '../../flows/format.ts';
import { inputsUsedBy } from '../../flows/inputs.ts';
import { assertArguments, invalid } from '../arguments.ts';
import { selectorSchema } from '../targets/target.ts';
import { prepareStep, toolOfStep } from './steps.ts';

export const BY_INDEX = ['element', 'snapshot', 'ref'];

const awaitsInput = (value: unknown): boolean => typeof value === 'string' && inputsUsedBy(value).length > 0;

/** Checks all that can be known before the inputs are. A run checks each step again, with them filled in. */
export const flowChecker: FlowChecker = {
  step: (step) => {
    const { name, tool } = toolOfStep(step, 'A step');
    const given = step[name] ?? {};
    if (BY_INDEX.some((key) => key in given)) {
      throw invalid(`${name}: an index means nothing on a later run, so a flow names its targets with \`selector\`.`);
    }
    if (inputsUsedBy(step).length > 0) assertArguments(tool.arguments, given, awaitsInput);
    else prepareStep(step, 'The step');
  },
  selector: (selector) => assertArguments(selectorSchema, selector, awaitsInput),
};
