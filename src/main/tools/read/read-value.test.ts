import { afterAll, beforeAll, expect, test } from 'vitest';
import { NO_AUTOMATIC_HALTS, type Rig, rowIn, startRig } from '../../../../testing/rig.ts';

const LETTER = 'Dear Dana,\n'.repeat(1000);
const elements = [
  { kind: 'TextView', identifier: 'letter', value: LETTER },
  { kind: 'TextField', identifier: 'cut', value: 'a'.repeat(512) },
  { kind: 'TextField', identifier: 'empty', value: 'Name', placeholder: 'Name' },
  { kind: 'TextField', identifier: 'card', value: `${'a'.repeat(110)} 4111 1111 1111 1111` },
  { kind: 'SecureTextField', identifier: 'password', value: '•••••' },
  { kind: 'StaticText', identifier: 'total', label: 'Total', value: 'Total' },
  { kind: 'Button', identifier: 'go', label: 'Go' },
];

let rig: Rig;
beforeAll(async () => {
  const children = elements.map((element, at) => ({
    ...element,
    visible: true,
    rect: { x: 0, y: 100 + 50 * at, width: 390, height: 40 },
    children: [],
  }));
  const recording = { kind: 'Application', rect: { x: 0, y: 0, width: 390, height: 844 }, children };
  rig = await startRig({ phone: { recording }, config: { policy: NO_AUTOMATIC_HALTS } });
});
afterAll(() => rig.close());

const read = (identifier: string, rest = {}) => rig.call('read_value', { selector: { identifier }, ...rest });

test('gives the whole value behind a preview', async () => {
  const { text, snapshot } = await rig.must('elements');
  const { line, index } = rowIn(text, 'letter');
  expect(line).toMatch(/ value_truncated$/);
  const whole = await rig.must('read_value', { element: index, snapshot, max_chars: 65_536 });
  expect(whole.text).toBe(`complete=true\nvalue=${JSON.stringify(LETTER)}`);
});

test('stops at 8,192 characters by default, and says so', async () => {
  const [complete, notice, value] = (await read('letter')).text.split('\n');
  expect([complete, value]).toEqual(['complete=false', `value=${JSON.stringify(LETTER.slice(0, 8192))}`]);
  expect(notice).toContain('max_chars');
  expect((await read('letter', { max_chars: 65_537 })).refusal.error).toBe('invalid_argument');
});

test('a value that iOS cut is not complete', async () => {
  expect((await read('cut')).text).toMatch(/^complete=false\nnotice: iOS .*512/);
});

test('redacts before it cuts, and a redacted value is not complete', async () => {
  expect((await read('card')).text).toMatch(/^complete=false\n.*\nvalue="a+ \[redacted\]"$/);
  expect((await read('card', { max_chars: 118 })).text).not.toContain('4111');
});

test.each([
  ['empty', 'value=""'],
  ['total', 'value="Total"'],
  ['go', 'label="Go"'],
])('%s reads as %s', async (identifier, answer) => {
  expect((await read(identifier)).text).toBe(`complete=true\n${answer}`);
});

test('refuses a secure field', async () => {
  const { refusal, text } = await read('password');
  expect(refusal.error).toBe('not_supported');
  expect(text).not.toMatch(/•|5/);
});
