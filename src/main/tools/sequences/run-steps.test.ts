import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BUNDLE, byId, byLabel, rigIn } from '../../../../testing/test-rig.ts';

const tap = (label: string) => ({ tap_element: byLabel(label) });

describe('phone_run_steps', () => {
  test('runs every step, passes those that need nothing, and ends with the screen', async () => {
    const rig = await rigIn();
    const { text, snapshot } = await rig.must('run_steps', {
      steps: [
        { launch_app: { app: 'Settings' } },
        { alert: { action: 'dismiss', if_present: true } },
        { set_value: { ...byId('bluetooth'), value: 'on' } },
        tap('General'),
        { wait_for: { text: 'About' } },
      ],
    });
    expect(text).toMatch(/1 launch_app applied; 2 alert no_effect.*; 4 tap_element applied; 5 wait_for ok/);
    await rig.must('tap_element', { element: Number(/^e(\d+) Cell "About"/m.exec(text)?.[1]), snapshot });
    expect(rig.paths()).toEqual(['/wda/apps/launch', '/wda/tap', '/wda/tap']);
  });

  test('validates all of them before it sends anything', async () => {
    const rig = await rigIn(BUNDLE.settings);
    for (const bad of [
      { tap: { x: 1 } },
      { halt: {} },
      { tap_element: {} },
      { ...tap('A'), press: { name: 'home' } },
    ]) {
      expect((await rig.call('run_steps', { steps: [tap('General'), bad] })).refusal).toMatchObject({
        error: 'invalid_argument',
        message: expect.stringContaining('Step 2'),
        sent: false,
      });
    }
    expect((await rig.call('run_steps', { steps: Array(51).fill(tap('General')) })).refusal.error).toBe('too_large');
    expect(rig.arrived()).toEqual([]);
  });

  test('stops at a refusal and says which steps took effect', async () => {
    const rig = await rigIn(BUNDLE.settings);
    const { refusal } = await rig.call('run_steps', { steps: [tap('General'), tap('Nowhere'), tap('About')] });
    expect(refusal).toMatchObject({
      error: 'element_not_found',
      step: 2,
      steps_done: ['1 tap_element applied'],
      sent: true,
      step_sent: false,
      message: expect.stringContaining('This attempt at step 2 sent nothing; only other input reached the phone.'),
    });
    expect(rig.paths()).toHaveLength(1);
  });

  test.each([
    ['swallowNextInput', 'no_effect'],
    ['dropNextReply', 'unknown'],
  ] as const)('stops after %s', async (fault, outcome) => {
    const rig = await rigIn(BUNDLE.settings);
    const stop = rig.phone.onInput(() => {
      rig.phone.faults[fault]();
      stop();
    });
    const result = await rig.call('run_steps', { steps: [tap('General'), tap('About'), { press: { name: 'home' } }] });
    expect(result.text).toMatch(new RegExp(`^outcome=${outcome} partial steps_done=1/3 snapshot=`));
    expect(result.text).toContain('Stopped at step 2 of 3');
    expect(result.text).toContain(`1 tap_element applied; 2 tap_element ${outcome}`);
    expect(rig.paths()).toHaveLength(2);
  });
});

describe('work that outlasts a call', () => {
  /** Each input seems to take half a minute, so a call has time for one, however fast the machine is. */
  async function inSeveralCalls(page: string, tool: string, args: object) {
    const rig = await rigIn(BUNDLE.settings, [page]);
    const now = Date.now;
    let skipped = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + skipped);
    onTestFinished(() => clock.mockRestore());
    rig.phone.onInput(() => {
      skipped += 30_000;
    });
    let result = await rig.call(tool, args);
    const { run } = result;
    let calls = 1;
    // The id alone continues it, and so does the same call again.
    for (; result.run && calls < 20; calls++) result = await rig.call(tool, calls % 2 ? { run } : args);
    expect(result.outcome).toBe('applied');
    expect((await rig.call(tool, { run })).refusal).toMatchObject({ error: 'invalid_argument', sent: false });
    return { ...rig, calls };
  }

  test('typing repeats no character', async () => {
    const text = `${'0123456789'.repeat(45)}\nend`;
    const rig = await inSeveralCalls('Signature', 'type', { ...byId('signature'), text });
    expect([rig.calls, rig.phone.fieldValue('signature')]).toEqual([5, text]);
  });

  test('a batch repeats no step', async () => {
    const steps = Array(3).fill({ tap_element: byId('auto_correction') });
    const rig = await inSeveralCalls('General', 'run_steps', { steps });
    expect([rig.calls, rig.paths().length]).toEqual([3, 3]);
  });

  test('scrolling and stepping go on from where they stood', async () => {
    const rig = await inSeveralCalls('Long List', 'scroll', { direction: 'down', max_scrolls: 3 });
    expect([rig.calls, rig.paths().length]).toEqual([3, 3]);
    vi.restoreAllMocks();
    const other = await inSeveralCalls('Display & Brightness', 'set_value', { ...byId('text_size'), value: 1 });
    expect([other.calls, other.paths().length]).toEqual([3, 3]);
  });
});
