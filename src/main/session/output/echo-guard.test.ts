import { afterEach, expect, test, vi } from 'vitest';
import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, startRig } from '../../../../testing/rig.ts';

const [PIN, WRONG] = ['4829', '5173'];
const id = (identifier: string) => ({ selector: { identifier } });
let rig: Rig;
afterEach(() => rig.close());

async function inShop() {
  const config = { policy: NO_AUTOMATIC_HALTS, secrets: { pin: { apps: [BUNDLE.shop] } } };
  rig = await startRig({ env: { IOS_MCP_SECRET_PIN: PIN }, config });
  await rig.open(BUNDLE.shop);
  await rig.must('alert', { action: 'dismiss' });
  await rig.tap('Account');
}
const typePin = () => rig.must('type_secret', { secret_ref: 'pin', ...id('password') });

test('no answer tells a right guess from a wrong one, made before the secret was typed or after', async () => {
  await inShop();
  const both = `${PIN} or ${WRONG}`;
  const prompts: string[] = [];
  const agent = await rig.connect('Test agent', (message) => {
    prompts.push(message);
    return { action: 'cancel' };
  });
  await agent.must('flow_list', { app: both });
  await typePin();
  const tapping = { tap_element: { selector: { label: both }, timeout_s: 0 } };
  for (const [tool, args] of [
    ['flow_list', { app: both }],
    [`phone_${both}`, { [both]: both }],
    ['elements', { selector: { label: `Show ${both}` } }],
    ['tap_element', { selector: { label: both } }],
    ['wait_for', { text: PIN, timeout_s: 0 }],
    ['launch_app', { app: both }],
    ['type_secret', { secret_ref: both }],
    ['run_steps', { steps: [{ wait_for: { text: both, timeout_s: 0 } }] }],
    ['flow_save', { source: JSON.stringify({ name: both, app: BUNDLE.shop, steps: [{ press: { name: 'home' } }] }) }],
    ['flow_list', {}],
    ['flow_run', { source: JSON.stringify({ name: both, steps: [tapping] }) }],
    ['clipboard', { action: 'set', text: both }],
    ['clipboard', { action: 'get' }],
    ['open_url', { url: `sms:${PIN}?body=${both}` }],
  ] as const)
    await agent.call(tool, args);
  await vi.waitFor(() => expect(prompts).toHaveLength(1), 10_000);
  await agent.must('flow_save');
  await agent.must('halt', { reason: both });
  await agent.must('status');
  await agent.call('press', { name: 'home' });
  const { steps } = JSON.parse((await agent.must('export_trace')).text);

  const answers = [...agent.transcript, ...prompts].join('\n').replaceAll('value="[secret]"', '');
  expect(answers.match(/.{0,80}(\[secret\]|would be redacted).{0,80}/g)).toBeNull();
  expect(JSON.stringify(steps).split(both).length).toBeGreaterThan(10);
  expect(rig.owner.phones()[0]?.halt?.by).toBe('Test agent');
  // What is stored still has no secret.
  expect(JSON.stringify(rig.entries().slice(-12))).toContain(`[secret] or ${WRONG}`);
});

test.each([
  ['typed after it', [`${WRONG} ${PIN} x`], []],
  ['typed before it', [], [`${WRONG} ${PIN} x`]],
  ['put together from pieces', ['48', '0\b', '29'], []],
])('a guess that is %s halts the phone, and its screen is withheld', async (_, after, before) => {
  await inShop();
  for (const text of before) await rig.must('type', { ...id('email'), text });
  await rig.call('type_secret', { secret_ref: 'pin', ...id('password') });
  for (const text of after) await rig.call('type', { ...id('email'), text });
  expect(rig.owner.phones()[0]?.halt).toMatchObject({ by: 'tapwarden', reason: expect.stringContaining('guessing') });
  for (const tool of ['elements', 'screenshot']) expect((await rig.call(tool)).refusal.error).toBe('session_halted');
  await rig.must('export_trace');
  expect(rig.transcript.join()).not.toMatch(/\[secret\] x|"email"[^\n]*\[secret\]/);

  rig.owner.resume('default');
  expect((await rig.call('elements')).refusal.error).toBe('session_halted');
  await rig.must('press', { name: 'home' });
});

test('other text goes into a field as before', async () => {
  await inShop();
  await typePin();
  expect((await rig.must('type', { ...id('email'), text: `code ${WRONG}` })).text).toContain(`"code ${WRONG}"`);
});

test('a list of candidates from a stranger is withheld too, and a few numbers are not', async () => {
  await inShop();
  await typePin();
  const shows = (count: number) => {
    const text = Array.from({ length: count }, (_, at) => `No. ${Number(PIN) + at}`).join(' or ');
    rig.phone.faults.raiseAlert({ text, buttons: ['Cancel'] });
    return rig.call('elements');
  };
  expect((await shows(20)).text).toContain('No. [secret] or No. 4830');
  await rig.must('alert', { action: 'dismiss' });
  expect((await shows(200)).refusal?.error).toBe('session_halted');
  expect(rig.owner.phones()[0]?.halt?.by).toBe('tapwarden');
});
