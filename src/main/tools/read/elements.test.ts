import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, rowIn, startRig } from '../../../../testing/rig.ts';
import { Vision } from '../../vision/vision.ts';

let rig: Rig;
beforeAll(async () => {
  rig = await startRig({ config: { policy: NO_AUTOMATIC_HALTS } });
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => rig.close());

const read = async (args = {}) => (await rig.must('elements', args)).text;
const rowsOf = (text: string) => text.split('\n').filter((line) => /^e\d+ /.test(line));

test('reads a screen as a header and rows, under a token that an action can use', async () => {
  await rig.open(BUNDLE.settings, 'General');
  const { text, snapshot } = await rig.must('elements');
  expect(text).toMatch(/^snapshot=\w+ app=com\.apple\.Preferences title="General" size=390x844\b/);
  expect(rowIn(text, 'Software Update').line).toMatch(/ disabled$/);
  expect(rowIn(text, 'Erase All').line).toMatch(/ asks$/);
  const before = rig.phone.setting('auto_correction');
  await rig.must('tap_element', { element: rowIn(text, 'Auto-Correction').index, snapshot });
  expect(rig.phone.setting('auto_correction')).toBe(!before);
});

test('a long list is a count of hidden rows, or a partial view that a query reaches past', async () => {
  await rig.open(BUNDLE.settings, 'Long List');
  expect(await read()).toMatch(/\n2\d\d hidden:( "[^"]+"){3}$/);
  const all = await read({ include_hidden: true });
  expect(all.split('\n')[1]).toMatch(/^notice: 1\d\d of 3\d\d rows left out/);
  expect(rowsOf(all)).toHaveLength(200);
  const { line, index } = rowIn(await read({ include_hidden: true, query: '299', limit: '5' }), '299');
  expect(line).toMatch(/ hidden$/);
  expect((await rig.call('tap_element', { ref: `e${index}` })).refusal.error).toBe('element_hidden');
});

test.each([
  { selector: { index: 0 } },
  { selector: { kind: 'Cell', index: 200 } },
  { selector: { kind: 'Cell', index: -1 } },
  { selector: { text: 'General' } },
  { limit: -1 },
  { ocr: 'on' },
])('refuses %j', async (args) => {
  expect((await rig.call('elements', args)).refusal.error).toBe('invalid_argument');
});

test('a rank behind a secure field is unproven', async () => {
  await rig.open(BUNDLE.safari);
  const { refusal } = await rig.call('elements', { selector: { value: 'x', index: 0 } });
  expect(refusal.error).toBe('ordinal_unproven');
});

test('a system alert, which is not in the tree, comes before the rows and stops taps', async () => {
  await rig.open(BUNDLE.settings);
  rig.phone.faults.raiseAlert({ text: 'Low Battery\n10% left', buttons: ['Close'], system: true });
  expect((await read({ limit: 0 })).split('\n')[1]).toBe('alert "Low Battery\\n10% left" buttons: "Close"');
  expect((await rig.tap('General')).refusal.error).toBe('alert_present');
  await rig.must('alert', { button: 'Close' });
  expect(await read()).not.toContain('\nalert ');
});

test('needs a drivable phone', async () => {
  rig.phone.faults.lock();
  expect((await rig.call('elements')).refusal.error).toBe('not_drivable');
  expect(JSON.parse((await rig.call('status')).text)).toMatchObject({ drivable: false, state: 'locked' });
  rig.phone.faults.unlock();
  expect(rowsOf(await read())).not.toEqual([]);
});

test('a failed capture is an error, not a blank screen', async () => {
  const recording = { kind: 'Any', rect: { x: 0, y: 0, width: 0, height: 0 }, children: [] };
  const broken = await startRig({ phone: { recording } });
  const { refusal } = await broken.call('elements').finally(broken.close);
  expect(refusal).toMatchObject({ error: 'device_error', message: expect.stringContaining('capture failed') });
});

describe('OCR', () => {
  test('is off by default, and auto leaves a screen with controls alone', async () => {
    await rig.open(BUNDLE.game);
    const readText = vi.spyOn(Vision.prototype, 'readText');
    expect(await read()).toContain('the tree is empty');
    await rig.open(BUNDLE.settings);
    expect(await read({ ocr: 'auto' })).not.toContain('\nocr ');
    expect(readText).not.toHaveBeenCalled();
  });

  test('lets a client read the drawn game and tap the right spot', async () => {
    await rig.open(BUNDLE.game);
    const text = await read({ ocr: 'auto' });
    expect(text).toContain('ocr "Score 120"');
    const [, x, y] = /^ocr "Play" x=(\d+) y=(\d+)$/m.exec(text) ?? [];
    await rig.call('tap', { x, y });
    expect(rig.phone.gameScore()).toBe(130);
    const after = await read({ ocr: 'auto', query: 'score' });
    expect(after.match(/^ocr "[^"]*"/gm)).toEqual(['ocr "Score 130"']);
  });

  test('force adds text after the rows, read from a masked picture', async () => {
    await rig.open(BUNDLE.messages, 'Sam');
    const text = await read({ ocr: 'force' });
    expect(text.indexOf('\nocr ')).toBeGreaterThan(text.indexOf(rowsOf(text).at(-1)!));
    expect(text).not.toMatch(/4111|sam@/);
  });

  test('reads a screen whose tree cannot be read', async () => {
    await rig.open(BUNDLE.game);
    rig.phone.faults.failTreeReads();
    const { text } = await rig.call('elements', { ocr: 'auto' });
    rig.phone.faults.release();
    expect(text).toContain('notice: the capture failed');
    expect(text).toContain('ocr "Play"');
  });

  test('that fails does not fail the read', async () => {
    await rig.open(BUNDLE.settings);
    vi.spyOn(Vision.prototype, 'readText').mockRejectedValue(new Error('The worker stopped.'));
    const text = await read({ ocr: 'force' });
    expect(rowsOf(text)).toEqual(rowsOf(await read()));
    expect(text).toContain('notice: OCR failed: "The worker stopped."');
  });
});
