import { expect, test } from 'vitest';
import { answerIn } from './terminal.ts';

test.each([
  [' Yes\r', { yes: true }],
  ['y', { yes: true }],
  ['no', { yes: false }],
  ['N.', { yes: false }],
  ['no, not to Dana', { yes: false, note: 'not to Dana' }],
  ['No - ask Sam first ', { yes: false, note: 'ask Sam first' }],
  ['n wrong thread', { yes: false, note: 'wrong thread' }],
  ['yes, but not to Dana', undefined],
  ['now', undefined],
  ['', undefined],
])('the line %j answers %j', (line, answer) => {
  expect(answerIn(line)).toEqual(answer);
});
