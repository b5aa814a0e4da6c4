import { expect, test } from 'vitest';
import { parseArguments } from './arguments.ts';
import { fullSchemaOf, toolNamed } from './catalog.ts';

const parse = (tool: string, given: unknown) => parseArguments(fullSchemaOf(toolNamed(`phone_${tool}`)!), given);

test.each([
  ['tap_element', { ref: 'e4', element: '', snapshot: '', selector: '', hold_s: '', approve: '' }, { ref: 'e4' }],
  ['elements', { ocr: '', limit: '', selector: { kind: '', value: '' } }, { selector: { value: '' } }],
  ['wait_for', { text: '', selector: { label: 'Go', below: '' } }, { selector: { label: 'Go' } }],
  ['type', { text: '', clear: true, submit: '' }, { text: '', clear: true }],
  ['flow_run', { id: 'a', inputs: { note: '' } }, { id: 'a', inputs: { note: '' } }],
])('%s takes "" as absent, unless empty text can be meant', (tool, given, parsed) => {
  expect(parse(tool, given)).toEqual(parsed);
});

test.each([
  [{ selector: { id: 'go' } }, '`selector.id` (did you mean `identifier`?)'],
  [{ selector: { label: 'Go', below: { text: 'Ana' } } }, '`selector.below.text` (did you mean `label`?)'],
  [{ selector: { labelContains: 'Go' } }, '`selector.labelContains` (did you mean `label_contains`?)'],
  [{ selctor: { label: 'Go' } }, '`selctor` (did you mean `selector`?)'],
  [{ id: 'go' }, '`id`'],
])('an unknown key in %j is named, with the one that was meant if there is one', (given, said) => {
  expect(() => parse('tap_element', given)).toThrow(expect.objectContaining({ message: `unknown argument ${said}.` }));
});

test('a nested selector is read as leniently, and its faults are named', () => {
  const nested = (below: unknown) => parse('elements', { selector: { label: 'Like', below } });
  expect(nested('{"kind":"Cell","index":"1"}')).toMatchObject({ selector: { below: { kind: 'Cell', index: 1 } } });
  expect(() => nested({ lable: 'Ana' })).toThrow('`selector.below.lable`');
  expect(() => nested({ label: 'Ana', index: 'x' })).toThrow('`selector.below.index`');
  expect(() => nested(' ')).toThrow('blank');
  const endless: Record<string, unknown> = {};
  endless.within = endless;
  expect(() => nested(endless)).toThrow(expect.objectContaining({ code: 'too_large' }));
});
