import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { SEND, SENT } from '../../../testing/drafted-message.ts';
import { useLab } from '../../../testing/test-lab.ts';
import { BUNDLE, byId, rowIn } from '../../../testing/test-rig.ts';
import type { Instance } from '../config/instances.ts';

const AIRPLANE = byId('airplane_mode');
const { inLab } = useLab();

async function withDraft(instance: Instance) {
  const rig = await inLab(instance);
  await rig.open(BUNDLE.messages, 'Dana');
  const { text, snapshot } = await rig.must('type', { ...byId('composer'), text: 'Running late' });
  expect((await rig.call('tap_element', SEND)).refusal.error).toBe('action_requires_approval');
  return { ...rig, seen: { snapshot, element: rowIn(text, 'id=composer').index } };
}

describe('a lab’s phone', () => {
  test('is taken by the first call that needs it, and given back when idle', async () => {
    const rig = await inLab({ idle_s: 0.5, capabilities: { 'appium:platformVersion': '18.2' } }, { stream: true });
    expect(JSON.parse((await rig.must('status')).text)).toMatchObject({ drivable: true, state: 'idle' });
    expect(rig.grid.asked).toEqual([]);
    await rig.must('tap_element', AIRPLANE);
    expect(rig.grid.asked).toEqual([
      { platformName: 'iOS', 'appium:automationName': 'XCUITest', 'appium:platformVersion': '18.2' },
    ]);
    expect(rig.phone.streamRate()).toBeGreaterThan(0);
    await expect.poll(() => [rig.grid.held(), rig.condition(), rig.phone.streamRate()]).toEqual([0, 'idle', 0]);
    expect(rig.entries().flatMap(({ tool, summary }) => (tool === 'lease' ? summary : []))).toEqual([
      expect.stringMatching(/^Took a phone from the lab: .*iOS 17\.5/),
      'Let go of the lab’s phone: it was idle',
    ]);
  });

  test('is kept through an approval that outlasts both idle limits', async () => {
    const rig = await withDraft({ idle_s: 1, capabilities: { 'appium:newCommandTimeout': 2 } });
    await delay(3000);
    await rig.approve();
    await rig.must('tap_element', SEND);
    expect([rig.phone.ledger, rig.grid.asked.length]).toEqual([SENT, 1]);
  });

  test.each(['is lost', 'is given back and taken again'])('voids a yes and a snapshot once it %s', async (how) => {
    const rig = await withDraft({});
    await rig.approve();
    if (how === 'is lost') {
      rig.phone.faults.evictSession();
      expect((await rig.call('tap_element', SEND)).refusal).toMatchObject({ error: 'not_drivable', sent: false });
    } else {
      await rig.owner.phoneSetup.stop('lab');
      rig.owner.phoneSetup.start('lab');
    }
    expect(rig.owner.approvals()).toEqual([]);
    expect((await rig.call('tap_element', SEND)).refusal).toMatchObject({ status: 'unanswered' });
    expect((await rig.call('tap_element', rig.seen)).refusal.error).toBe('element_stale');
    expect([rig.phone.ledger, rig.grid.asked.length]).toEqual([[], 2]);
  });

  test('leaves no card behind if it goes just before one is raised', async () => {
    const rig = await inLab({}, { config: { policy: { confirm_all: true } } });
    rig.grid.rewrite = (request, answer) => {
      if (request.includes('/screenshot')) void rig.owner.phoneSetup.stop('lab');
      return answer;
    };
    expect((await rig.call('tap_element', AIRPLANE)).refusal).toMatchObject({ error: 'not_drivable', sent: false });
    expect(rig.owner.approvals()).toEqual([]);
    rig.grid.rewrite = (_request, answer) => answer;
    expect((await rig.call('tap_element', AIRPLANE)).refusal.status).toBe('unanswered');
    expect(rig.grid.asked).toHaveLength(2);
  });

  test('is never swapped for another in the middle of a batch', async () => {
    const rig = await inLab({}, { config: { timing: { settle_ms: 3000 } } });
    const steps = [{ wait_for: { text: 'Airplane Mode', absent: true, timeout_s: 20 } }, { press: { name: 'home' } }];
    const batch = rig.call('run_steps', { steps });
    await expect.poll(rig.phone.treeReads).toBeGreaterThan(0);
    await rig.owner.phoneSetup.stop('lab');
    rig.phone.open(BUNDLE.messages);
    rig.owner.phoneSetup.start('lab');
    expect((await batch).refusal).toMatchObject({ error: 'not_drivable', sent: false });
    expect(rig.paths()).toEqual([]);
  });
});

describe('a grid’s queue', () => {
  const config = { timing: { call_limit_s: 1 }, policy: { max_consecutive_failures: 1 } };

  test('is a state of its own, keeps its place between calls, and is no failure', async () => {
    const rig = await inLab({}, { isBusy: true, config });
    for (let calls = 0; calls < 2; calls++)
      expect((await rig.call('tap_element', AIRPLANE)).refusal).toMatchObject({ state: 'queued', sent: false });
    expect(JSON.parse((await rig.must('status')).text)).toMatchObject({ drivable: false, state: 'queued', halt: null });
    rig.offer();
    await expect.poll(rig.condition).toBe('ready');
    expect([rig.grid.asked.length, rig.paths()]).toEqual([1, []]);
  });

  test.each([
    ['the owner', 'not_drivable'],
    ['a halt', 'session_halted'],
  ])('is left at once for %s, and a phone that comes later goes back', async (cause, error) => {
    const rig = await inLab({ idle_s: 0.3 }, { isBusy: true });
    // By name, so that the wait begins with the list of apps, whose failure is otherwise passed over.
    const launching = rig.call('launch_app', { app: 'Shop' });
    await expect.poll(() => rig.grid.asked).toHaveLength(1);
    if (cause === 'a halt') await rig.must('halt', { reason: 'Stop' });
    else await rig.owner.phoneSetup.stop('lab');
    expect((await launching).refusal).toMatchObject({ error, sent: false });
    await expect.poll(rig.condition).toBe('idle');
    rig.offer();
    await expect.poll(() => rig.phone.received.at(-1)?.method).toBe('DELETE');
    expect([rig.condition(), rig.paths()]).toEqual(['idle', []]);
  });

  test('of Selenium Grid loses the request itself, and can be joined again at once', async () => {
    const rig = await inLab({}, { isBusy: true, isSelenium: true });
    const { phoneSetup } = rig.owner;
    phoneSetup.start('lab');
    await expect.poll(() => rig.grid.queued).toBe(1);
    await phoneSetup.stop('lab');
    phoneSetup.start('lab');
    await expect.poll(() => [rig.grid.asked.length, rig.grid.queued, rig.condition()]).toEqual([2, 1, 'queued']);
    await phoneSetup.stop('lab');
    await expect.poll(() => [rig.grid.queued, rig.condition()]).toEqual([0, 'idle']);
  });
});
