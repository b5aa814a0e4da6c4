import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../../testing/rig.ts';
import type { FlowStep } from '../../preload/contract/flow.ts';
import { BrokenFlow, formatFlow, parseFlowDocument } from './format.ts';
import { literal, placeholderFor, withInputs } from './inputs.ts';
import { FlowStore } from './store.ts';
import { flowChecker } from './tools/checker.ts';

const HEAD = 'version: 1\nname: A flow\n';
const HOME = 'steps:\n  - press: { name: home }\n';
const parse = (source: string) => parseFlowDocument(source, flowChecker).flow;
const WORD = placeholderFor('word');

test('a scalar stays the text that was written, and JSON reads the same', () => {
  const flow = parse(
    `${HEAD}inputs:\n  word:\nsteps:\n  - type: { text: 007, clear: true, submit: null }\n  - type: { text: 1.50 }`,
  );
  expect(flow).toMatchObject({
    inputs: { word: {} },
    steps: [{ type: { text: '007', clear: 'true' } }, { type: { text: '1.50' } }],
  });
  expect(parse(JSON.stringify(flow, null, '\t'))).toEqual(flow);
});

test.each([
  [`${HEAD}steps:\n  - press: { name: home }\n  - tap_elemnt: {}`, 5, 'tap_elemnt'],
  [`${HEAD}steps:\n  - press: { name: hom }`, 4, '`name`'],
  [`${HEAD}steps:\n  - tap_element: { element: 4, snapshot: abcd }`, 4, 'selector'],
  [`${HEAD}steps:\n  - tap_element: { selector: { label: Send }, approve: yes }`, 4, 'unknown argument `approve`'],
  [`${HEAD}steps:\n  - halt: {}`, 4, 'halt'],
  [`${HEAD}safe: true\n${HOME}`, 3, 'unknown key `safe`'],
  [`${HEAD}Steps:\n  - press: { name: home }`, 3, 'unknown key `Steps`'],
  [`${HEAD}steps:\n  - type: { text: "${WORD}" }`, 4, '`word` is not among'],
  [`${HEAD}inputs: { word: {} }\nsteps:\n  - type: { txt: "${WORD}" }`, 5, 'unknown argument `txt`'],
  [`${HEAD}${HOME}outputs:\n  total: { selector: { lable: a } }`, 6, '`lable`'],
  [`${HEAD}steps:\n\t- press: { name: home }`, 4, 'Tabs'],
  [`${HEAD}name: Again\n${HOME}`, 3, 'unique'],
  [HEAD, 1, '`steps` is missing'],
  ['steps:\n  - type: { text: Hello, Dana }', 2, '`Dana` has no value. Inside braces'],
  ['steps:\n  - expect: { selector: { label: Price }, text: $25,000.00 }', 2, '`000.00` has no value'],
  ['steps:\n  - expect: { selector: { label: General }, enabled:false }', 2, 'a space after each colon'],
  ['steps:\n  - expect:\n      selector: { label: Wi-Fi }\n      value:', 4, '`value` has no value'],
  ['steps:\n  - tap_element: { selector: { kind: Button, label: null } }', 2, '`label` has no value'],
  ['steps:\n  - press: home\n    when:', 3, '`when` has no value'],
  ['steps:\n  - expect:\n    text: General', 2, '`expect` has no value'],
  ['steps:\n  - expect: { selector: { label: General }, text: "" }', 2, '`text` is empty'],
  ['steps:\n  - expect: { text: General, absent: "" }', 2, '`absent` is empty'],
  ['steps:\n  - expect: { selector: { kind: Buton }, absent: true }', 2, 'did you mean `Button`'],
  ['steps:\n  - expect: { selector: { kind: cell }, absent: true }', 2, 'did you mean `Cell`'],
  [`${HOME}---\n${HOME}`, 3, 'a file holds one flow'],
  ['steps:\n  - expect: General', 2, '`expect: { text: General }`'],
  ['steps:\n  - expect: { selector: General }', 2, '`selector: { label: General }`'],
  ['steps:\n  - jump: {}', 2, 'open_url, clipboard, expect, screenshot, repeat, flow'],
  ['steps:\n  - tapOn: General', 2, 'Maestro’s. Write `tap_element'],
  ['appId: com.example.shop\n---\n- launchApp\n- tapOn: Cart', 1, 'Maestro flow'],
  ['steps:\n  - press: { name: home, optional: true }', 2, '`optional` goes beside `press`'],
  ['steps:\n  - press: { name: home }\n    optionl: true', 2, '`optionl` cannot stand beside'],
  ['steps:\n  - press: { name: home }\n    when: { visible: Home }', 2, 'when: { present'],
  ['steps:\n  - press: { name: home }\n    as: key', 2, '`read_value` only'],
  [`steps:\n  - type: { text: ${WORD} }`, 2, 'double quotes'],
  [
    `steps:\n  - type: { text: "${WORD}" }\n  - read_value: { selector: { label: a } }\n    as: word`,
    2,
    'no earlier step',
  ],
  ['steps:\n  - expect: { value: "1" }', 2, '`selector` is required'],
  ['steps:\n  - repeat: { while: { present: More }, steps: [press: { name: back }] }', 2, 'needs a bound'],
  ['steps:\n  - repeat: { times: 101, steps: [press: { name: back }] }', 2, 'limit of 100'],
  [`steps:\n  - repeat:\n      times: 2\n      steps:\n        - press: { name: hom }`, 5, '`name`'],
  [`${HOME}finally:\n  - press: { name: home }\n  - press: { name: hom }`, 5, '`name`'],
  ['steps: &all\n  - repeat: { times: 1, steps: *all }', 1, 'circular'],
  [`name: A flow\nversion: 2\n${HOME}`, 2, 'newer'],
  ['', 1, 'empty'],
  [`\`\`\`yaml\n${HEAD}${HOME}\`\`\``, 1, 'Markdown fence'],
  [`version:\u00a01\nname: A\n${HOME}`, 1, 'no-break space'],
  [`${HEAD}steps:\n${'  - press: { name: home }\n'.repeat(501)}`, 3, '500 steps'],
  [`${HEAD}${HOME}${'#'.repeat(256 * 1024)}`, undefined, '256 KiB'],
])('broken flow %# names its line and cause', (source, line, cause) => {
  expect(() => parse(source)).toThrow(
    expect.objectContaining({ problem: { line, cause: expect.stringContaining(cause) } }),
  );
});

test('500 steps are allowed', () => {
  expect(parse(`${HEAD}steps:\n${'  - press: { name: home }\n'.repeat(500)}`).steps).toHaveLength(500);
});

test('any text survives saving, loading and substitution, as a literal and as an input', () => {
  const pieces = fc.constantFrom(...'{$}:#"\'\\\n-[],&*!| é', WORD, 'null', '  ');
  const text = fc.string({ unit: pieces, minLength: 1 });
  fc.assert(
    fc.property(text, text, (fixed, given) => {
      const steps: FlowStep[] = [{ clipboard: { action: 'set', text: literal(fixed) } }, { type: { text: WORD } }];
      const flow = parse(formatFlow({ version: 1, name: fixed, inputs: { word: { default: given } }, steps }));
      expect(withInputs(flow, {}).steps).toEqual([
        { clipboard: { action: 'set', text: fixed } },
        { type: { text: given } },
      ]);
    }),
    { seed: 3, numRuns: 400 },
  );
});

test('a mangled flow is read or reported, never a crash', () => {
  const source = `${HEAD}inputs:\n  word: { default: a }\nsteps:\n  - type: { text: "${WORD}" }\noutputs:\n  o: { selector: { kind: Cell } }\n`;
  fc.assert(
    fc.property(
      fc.nat(source.length),
      fc.nat(12),
      fc.string({ unit: fc.constantFrom(...'{}[]:-&*?!"\n a') }),
      (at, cut, junk) => {
        try {
          expect(parse(source.slice(0, at) + junk + source.slice(at + cut)).steps.length).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(BrokenFlow);
        }
      },
    ),
    { seed: 4, numRuns: 1000 },
  );
});

describe('the folders', () => {
  let home: string;
  let store: FlowStore;
  beforeEach(() => {
    home = temporaryFolder();
    for (const folder of ['own', 'team']) mkdirSync(join(home, folder));
    store = new FlowStore({ own: join(home, 'own'), others: [join(home, 'team'), join(home, 'gone')] }, flowChecker);
  });
  afterEach(() => rmSync(home, { recursive: true }));

  test('a broken file, a taken id and a missing folder are each reported, and hide no other flow', () => {
    writeFileSync(join(home, 'own/bad.yaml'), `${HEAD}steps: [`);
    writeFileSync(join(home, 'own/Good.YML'), `\uFEFF${HEAD}\n${HOME}`.replaceAll('\n', '\r\n'));
    writeFileSync(join(home, 'own/latin.yaml'), Buffer.from(`${HEAD}description: Größe\n${HOME}`, 'latin1'));
    writeFileSync(join(home, 'team/good.yaml'), HEAD + HOME);
    expect(store.list().map(({ flow, problem }) => flow?.name ?? problem?.cause)).toEqual([
      'A flow',
      expect.stringContaining(']'),
      expect.stringContaining('Save it as UTF-8'),
      expect.stringContaining('already taken'),
      expect.stringContaining('is not there'),
    ]);
    expect(() => store.get('bad')).toThrow(/bad\.yaml:3: /);
    expect(store.get('good').flow.steps).toHaveLength(1);
  });

  test('a name never leads out of the folder, and nothing is overwritten but by the editor', () => {
    const source = `version: 1\nname: ../../Escape.sh\n${HOME}`;
    const { file } = store.create(source);
    expect(file).toBe(join(home, 'own/escape-sh.yaml'));
    expect(() => store.create(source)).toThrow('exists already');
    expect(() => store.replace(file, 'steps: [')).toThrow(BrokenFlow);
    store.replace(file, HEAD + HOME);
    expect(store.get('escape-sh').flow.name).toBe('A flow');
  });
});
