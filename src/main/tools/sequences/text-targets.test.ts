import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, rowIn, startRig } from '../../../../testing/rig.ts';

let rig: Rig;
beforeAll(async () => {
  rig = await startRig({ config: { policy: NO_AUTOMATIC_HALTS, flows: { step_wait_s: 0 } } });
});
afterAll(() => rig.close());

const fresh = (app: string) => ({ launch_app: { app, fresh: true } });
const taps = (...texts: string[]) => texts.map((text) => ({ tap_element: text }));

test('a whole route goes in one call, unseen', async () => {
  await rig.must('run_steps', { steps: [{ launch_app: 'Settings' }, ...taps('display', 'Bold Text')] });
  expect(rig.phone.setting('bold_text')).toBe(true);
});

test('a step scrolls to its row, down and up, and the log names the row', async () => {
  await rig.must('run_steps', { steps: [fresh(BUNDLE.settings), ...taps('Long List', 'Row 40')] });
  expect(rig.phone.setting('long_list')).toBe('Row 40');
  expect(
    rig
      .entries()
      .filter(({ step }) => step?.number === '3')
      .slice(-2),
  ).toMatchObject([
    { tool: 'step_scroll', outcome: 'applied' },
    { tool: 'phone_tap_element', target: { label: 'Row 40' }, inputs: 1 },
  ]);
  await rig.must('run_steps', { steps: taps('Row 4') });
  expect(rig.phone.setting('long_list')).toBe('Row 4');
});

test('a miss in a list that plainly ends scrolls nothing', async () => {
  await rig.open(BUNDLE.messages, 'Priya');
  const { refusal } = await rig.call('run_steps', { steps: taps('Post') });
  expect(refusal).toMatchObject({ error: 'element_not_found', sent: false });
});

test('after a route that showed no screen, the next answer is the whole of one', async () => {
  const { refusal } = await rig.call('run_steps', { steps: [fresh(BUNDLE.shop), ...taps('Camp Mug')] });
  expect(refusal.error).toBe('alert_present');
  expect((await rig.must('alert', { action: 'dismiss' })).text).toContain('"Camp Mug"');
});

test('the first miss ends the route, with a screen whose indexes work', async () => {
  const { refusal } = await rig.call('run_steps', { steps: [fresh(BUNDLE.settings), ...taps('Fonts', 'General')] });
  expect(refusal).toMatchObject({ error: 'element_not_found', step: 2 });
  const { index } = rowIn(refusal.screen, '"General"');
  expect((await rig.must('run_steps', { steps: taps(`e${index}`) })).text).toContain('title="General"');
});

test('text that fits two rows touches neither', async () => {
  await rig.open(BUNDLE.settings, 'Long List');
  const sent = rig.sent().length;
  const { refusal } = await rig.call('run_steps', { steps: taps('Row') });
  expect(refusal).toMatchObject({ error: 'element_ambiguous', screen: expect.stringContaining('"Row 2"') });
  expect(rig.sent()).toHaveLength(sent);
});

test('what sends still asks, and is sent once', async () => {
  const steps = [
    fresh(BUNDLE.messages),
    ...taps('Dana'),
    { type: { selector: 'Message', text: 'Hi' } },
    ...taps('send'),
  ];
  const sent = () => rig.phone.ledger.filter(({ type }) => type === 'sent');
  expect((await rig.call('run_steps', { steps })).refusal).toMatchObject({ error: 'action_requires_approval' });
  expect(sent()).toEqual([]);
  await rig.approve();
  await rig.must('run_steps', { steps });
  expect(sent()).toHaveLength(1);
});

test('a flow takes text too', async () => {
  const steps = [fresh(BUNDLE.settings), { tap_element: 'Fonts', optional: true }, ...taps('Long List', `\${row}`)];
  const source = JSON.stringify({ inputs: { row: { default: 'Row 30' } }, steps });
  expect((await rig.must('flow_run', { source })).text).toContain('flow=passed');
  expect(rig.phone.setting('long_list')).toBe('Row 30');
});
