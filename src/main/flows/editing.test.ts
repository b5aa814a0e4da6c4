// biome-ignore-all lint/suspicious/noTemplateCurlyInString: flows write their inputs this way
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { FlowEdit } from '../../preload/contract/payloads.ts';
import { emptyFlow, outlineOf, withAdditions, withEdit } from './editing.ts';
import { additionsFor } from './element-uses.ts';
import { parseFlowDocument } from './format.ts';
import { literal, withInputs } from './inputs.ts';
import { describeStep } from './sentences.ts';
import { flowChecker } from './tools/checker.ts';

const WRITTEN = `# Runs every morning
version: 1
name: By hand
steps:
  - press: { name: home }
  # The agent's code
  - type:
      text: 007
  - press: { name: back }
`;

const sentencesOf = (source: string) => outlineOf(source)?.steps.map(({ step }) => describeStep(step).sentence);

it.each([
  ['LF', WRITTEN],
  ['CRLF', WRITTEN.replaceAll('\n', '\r\n')],
])('moves a step with its comment, and leaves the rest as it was written (%s)', (_name, source) => {
  const moved = withEdit(source, { type: 'move', at: '2', to: '3' });
  expect(sentencesOf(moved)).toEqual(['Press home', 'Press back', 'Type “007”']);
  expect(moved).toContain('# Runs every morning');
  expect(moved).toContain("  # The agent's code\n  - type:\n      text: 007\n");
  expect(outlineOf(source)?.steps[1]?.text).toBe('type:\n  text: 007');
});

it('replaces and removes a step, and refuses what is no YAML or no step of the flow', () => {
  const replaced = withEdit(WRITTEN, { type: 'step', at: '2', text: 'scroll: { direction: up }' });
  expect(replaced).toContain("# The agent's code\n  - scroll: { direction: up }");
  expect(sentencesOf(withEdit(replaced, { type: 'remove', at: '1' }))).toEqual(['Scroll up', 'Press back']);
  expect(() => withEdit(WRITTEN, { type: 'step', at: '1', text: 'tap: { x' })).toThrow('not valid YAML');
  expect(() => withEdit(WRITTEN, { type: 'remove', at: '4' })).toThrow('no step 4');
});

it('edits a step inside a loop or in finally, and turns a text into an input that defaults to it', () => {
  const nested = `steps:
  - repeat:
      times: 2
      steps:
        - type: { selector: { identifier: note }, text: "$\${a}" }
        - press: { name: back }
finally:
  - press: { name: home }
`;
  const edits: FlowEdit[] = [
    { type: 'make_input', at: '1.1', keys: ['type', 'text'] },
    { type: 'move', at: '1.1', to: '1.2' },
    { type: 'value', at: '2', keys: ['when', 'absent'], value: 'Home' },
    { type: 'add_input', name: 'spare' },
    { type: 'remove_input', name: 'spare' },
  ];
  const edited = edits.reduce(withEdit, nested);
  expect(sentencesOf(edited)).toEqual(['Repeat 2 times', 'Press back', 'Type “${note}” into “note”', 'Press home']);
  expect(parseFlowDocument(edited, flowChecker).flow).toMatchObject({
    inputs: { note: { default: '${a}' } },
    finally: [{ when: { absent: 'Home' } }],
  });
  expect(() => withEdit(edited, { type: 'remove_input', name: 'note' })).toThrow('still uses');
  expect(() => withEdit(edited, { type: 'move', at: '1', to: '2' })).toThrow('its own list');
});

it('adds an element for each use, naming inputs and outputs apart', () => {
  const source = (['tap', 'type', 'wait', 'scroll', 'output'] as const).reduce(
    (sofar, use) => withAdditions(sofar, additionsFor(use, { label: 'Order no.' }, outlineOf(sofar)!.takenNames)),
    emptyFlow('Picked'),
  );
  const { inputs, outputs, steps } = parseFlowDocument(source, flowChecker).flow;
  expect(steps.flatMap(Object.keys)).toEqual(['tap_element', 'type', 'wait_for', 'scroll']);
  expect([inputs, outputs]).toEqual([{ order_no: {} }, { order_no_2: { selector: { label: 'Order no.' } } }]);
});

it('keeps any name and any label as text', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 40 }),
    fc
      .array(fc.constantFrom('\n', ': ', ' #', '- ', '"', '{', '${x}', 'null', '~', ' ', 'a'), { minLength: 1 })
      .map((parts) => parts.join('')),
  );
  const property = fc.property(text, (label) => {
    const added = withAdditions(emptyFlow('A'), { steps: [{ tap_element: { selector: { label: literal(label) } } }] });
    const flow = withInputs(parseFlowDocument(withEdit(added, { type: 'name', name: label }), flowChecker).flow, {});
    expect([flow.name, flow.steps]).toEqual([label, [{ tap_element: { selector: { label } } }]]);
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});

it('keeps the text of a step that is text alone when another argument is set', () => {
  const source = 'steps:\n  - tap_element: General\n';
  const edited = withEdit(source, { type: 'value', at: '1', keys: ['tap_element', 'double'], value: true });
  expect([source, edited].flatMap(sentencesOf)).toEqual(['Tap “General”', 'Double-tap “General”']);
});
