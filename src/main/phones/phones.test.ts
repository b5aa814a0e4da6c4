import { expect, test } from 'vitest';
import { leasedNames } from './phones.ts';

const lab = { appium: 'http://127.0.0.1:4723' };
const desk = { wda: 'http://127.0.0.1:8100' };

test.each([
  ['the first saved phone', {}, { lab, desk }, ['default', 'lab']],
  ['a later saved phone', {}, { desk, lab: { ...lab, count: 2 } }, ['lab-1', 'lab-2']],
  ['given by flags', lab, { desk }, ['default']],
])('a suite knows a lab’s phone by each of its names when it is %s', (_how, choice, instances, names) => {
  expect(leasedNames(choice, instances)).toEqual(names);
});
