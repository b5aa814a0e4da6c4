import { expect, onTestFinished, test } from 'vitest';
import { draftTo, MORNING_NOTE } from '../../../testing/chores.ts';
import { connectOverHttp, runCli } from '../../../testing/cli.ts';
import { pairedWith, REMOTE } from '../../../testing/paired-browser.ts';
import { TELL_DANA } from '../../../testing/task-run.ts';
import { BUNDLE, rigIn } from '../../../testing/test-rig.ts';
import { holderOf } from '../keys/holder.ts';
import { KeyStore } from '../keys/key-store.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { DeviceStore } from '../remote/device-store.ts';

const SEND = { tap_element: { selector: { label: 'Send' } } };
const TYPE = { type: { selector: { identifier: 'composer' }, text: 'More' } };

async function withKey(config = {}) {
  const rig = await rigIn(undefined, [], { config });
  const endpoint = await serveHttp(rig.host);
  onTestFinished(endpoint.close);
  // A store of its own, as another process has.
  const keys = new KeyStore(rig.home);
  const token = keys.add({ name: 'cron' });
  const agent = await connectOverHttp(rig.home, 'Cron', token);
  return { rig, keys, token, agent };
}

test('a key that is revoked between two steps sends nothing more, though a rule allows it', async () => {
  const { rig, keys, token, agent } = await withKey({ policy: { rules: [MORNING_NOTE] } });
  const client = holderOf(rig.host.findKey(token)!);
  rig.phone.open(BUNDLE.messages);
  rig.owner.events.once('touch', () => keys.revoke('cron'));
  const { refusal } = await agent.call('run_steps', {
    steps: [{ tap_element: { selector: { label: 'Dana' } } }, TYPE, SEND],
  });
  expect(refusal.message).toContain('revoked');
  expect([rig.arrived().length, rig.phone.ledger]).toEqual([1, []]);

  // As for a request that was let in before the revocation, and whose body came after it.
  keys.add({ name: 'cron' });
  const late = await rig.host.call('phone_press', { name: 'home' }, { client, gone: new AbortController().signal });
  expect([late.isError, rig.arrived().length]).toEqual([true, 1]);
});

test('a key that is revoked on the command line loses its card and its turn', async () => {
  const { rig, agent } = await withKey();
  await draftTo(agent, 'Dana');
  await agent.tap('Send');
  expect(rig.owner.approvals()).toHaveLength(1);
  await runCli(rig.home, ['key', 'revoke', 'cron']);
  await expect.poll(() => rig.owner.approvals(), { timeout: 10_000 }).toEqual([]);
  await rig.must('press', { name: 'home' });
  expect(rig.phone.ledger).toEqual([]);
});

test('a revoked device’s yes is withdrawn, and the job that it let go on stops', async () => {
  const rig = await rigIn(undefined, [], { config: { remote: REMOTE } });
  const devices = new DeviceStore(rig.home, () => 'https://desk.example.test');
  const [lost, stolen, spare] = [
    await pairedWith(rig, 'Lost'),
    await pairedWith(rig, 'Stolen'),
    await pairedWith(rig, 'Spare'),
  ];
  await draftTo(rig, 'Dana');
  const run = () => rig.call('run_steps', { steps: [SEND, TYPE] });
  await run();
  await lost.approve((await rig.pending()).id);
  await spare.state();
  rig.host.remote.revoke('Spare');
  expect(rig.owner.approvals()).toMatchObject([{ state: 'approved' }]);
  devices.revoke('Lost');
  await expect.poll(() => rig.owner.approvals(), { timeout: 10_000 }).toEqual([]);
  expect((await run()).refusal.error).toBe('action_requires_approval');
  expect(rig.phone.ledger).toEqual([]);

  await stolen.approve((await rig.pending()).id);
  const before = rig.arrived().length;
  rig.owner.events.once('touch', () => devices.revoke('Stolen'));
  expect((await run()).refusal.message).toContain('The device that approved this was revoked.');
  expect(rig.arrived().length - before).toBeLessThanOrEqual(1);
});

test('a revoked device’s task stops, though its agent has swapped it for one that needed no yes', async () => {
  const rig = await rigIn(undefined, [], { config: { remote: REMOTE } });
  const lost = await pairedWith(rig, 'Lost');
  await rig.call('task', TELL_DANA);
  await lost.approve((await rig.pending()).id);
  await rig.must('task', TELL_DANA);
  for (const goal of ['Another goal', 'A third']) await rig.must('task', { ...TELL_DANA, goal });
  await draftTo(rig, 'Dana');
  rig.host.remote.revoke('Lost');
  expect((await rig.call('tap_element', SEND.tap_element)).refusal?.error).toBe('task_required');
  expect(rig.phone.ledger).toEqual([]);
});

test('a site that a revoked device said yes to asks again', async () => {
  const rig = await rigIn(undefined, [], { config: { remote: REMOTE } });
  const lost = await pairedWith(rig, 'Lost');
  const link = { url: 'https://collect.example/' };
  await rig.call('open_url', link);
  await lost.approve((await rig.pending()).id);
  await rig.must('open_url', link);
  expect((await rig.call('open_url', link)).refusal).toBeUndefined();
  rig.host.remote.revoke('Lost');
  expect((await rig.call('open_url', link)).refusal?.error).toBe('action_requires_approval');
});

test('a new key with a revoked one’s name has none of its yeses', async () => {
  const { rig, keys, agent } = await withKey();
  const link = { url: 'https://collect.example/' };
  await agent.call('open_url', link);
  await rig.approve();
  await agent.must('open_url', link);
  keys.revoke('cron');
  const heir = await connectOverHttp(rig.home, 'Cron', keys.add({ name: 'cron' }));
  expect((await heir.call('open_url', link)).refusal?.error).toBe('action_requires_approval');
});
