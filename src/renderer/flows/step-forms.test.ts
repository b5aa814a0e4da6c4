import { expect, test } from 'vitest';
import { flowChecker } from '../../main/flows/tools/checker.ts';
import { STEP_KINDS } from '../../main/flows/tools/flow-steps.ts';
import { FORMS, NEW_STEPS } from './step-forms.ts';

test('every step has a form, whose fields are its own arguments, and a new step is valid', () => {
  expect(Object.keys(FORMS).toSorted()).toEqual([...STEP_KINDS.keys()].toSorted());
  for (const [kind, { schema }] of STEP_KINDS)
    expect(Object.keys(schema.shape), kind).toEqual(expect.arrayContaining(Object.keys(FORMS[kind] ?? {})));
  for (const step of Object.values(NEW_STEPS)) expect(() => flowChecker.step(step)).not.toThrow();
});
