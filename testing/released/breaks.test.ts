import { expect, test } from 'vitest';
import { resultBreaks } from './result-breaks.ts';
import { type Schema, schemaBreaks } from './schema-breaks.ts';

const RESULT =
  'outcome=applied snapshot=abcd title="A: b" size=390x844 unshown=1\ne0 Button "Send" id=send 1,2,3,4 asks';
const REFUSAL = '{"error":"timeout","message":"Too slow.","sent":false,"nearest":["e0"],"unshown":1}';

test.each([
  [RESULT, 'snapshot=abcd', 'snapshot=wxyz took=3'],
  [RESULT, ' 1,2,3,4 asks', ' hint="x" 5,6,7,8 asks new_state\nnote: More.'],
  [REFUSAL, '"Too slow."', '"Other words.","more":1'],
  [RESULT, ' unshown=1', ''],
  [REFUSAL, ',"unshown":1', ''],
])('a result may grow, be reworded or lose what no manual showed: %#', (before, part, replacement) => {
  expect(resultBreaks(before, before.replace(part, replacement))).toEqual([]);
});

test.each([
  [RESULT, 'applied', 'unknown'],
  [RESULT, 'snapshot=', 'snap='],
  [RESULT, ' size=390x844', ''],
  [RESULT, 'outcome=', 'took=3 outcome='],
  [RESULT, '1,2,3,4', '[1,2,3,4]'],
  [RESULT, 'e0 ', '#0 '],
  [REFUSAL, 'timeout', 'too_slow'],
  [REFUSAL, ',"sent":false', ''],
  [REFUSAL, '["e0"]', '[{"index":0}]'],
])('a result may not lose its shape: %#', (before, part, replacement) => {
  expect(resultBreaks(before, before.replace(part, replacement))).toHaveLength(1);
});

const taking = (argument: Schema, more?: Schema): Schema => ({ type: 'object', properties: { argument }, ...more });
const [TEXT, INTEGER, NUMBER] = [{ type: 'string' }, { type: 'integer' }, { type: 'number' }];

test.each<[Schema, Schema]>([
  [taking(INTEGER), taking(NUMBER)],
  [taking(TEXT), taking({ anyOf: [INTEGER, TEXT] })],
  [taking({ enum: ['a'] }), taking({ enum: ['a', 'b'] })],
  [taking(TEXT, { required: ['argument'] }), { type: 'object', properties: { argument: TEXT, added: TEXT } }],
])('a tool may take more: %#', (before, now) => {
  expect(schemaBreaks(before, now, 'tool')).toEqual([]);
});

test.each<[Schema, Schema]>([
  [taking(TEXT), { type: 'object' }],
  [taking(NUMBER), taking(INTEGER)],
  [taking({ anyOf: [INTEGER, TEXT] }), taking(TEXT)],
  [taking(TEXT), taking({ ...TEXT, enum: ['a'] })],
  [taking(TEXT), taking({ ...TEXT, maxLength: 5 } as Schema)],
  [taking(TEXT), taking(TEXT, { required: ['argument'] })],
])('a tool may not take less: %#', (before, now) => {
  expect(schemaBreaks(before, now, 'tool')).toHaveLength(1);
});
