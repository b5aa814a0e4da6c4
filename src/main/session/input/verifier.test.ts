import { describe, expect, test } from 'vitest';
import { BUNDLE, byId, NO_GATE, rigIn } from '../../../../testing/test-rig.ts';

const PLAY = { x: 195, y: 490 };
const NEXT_PHOTO = { direction: 'right' };
const AIRPLANE = byId('airplane_mode');

describe.each([false, true])('pixels as evidence (stream: %s)', (stream) => {
  // With no gate, a tap on a canvas needs no OCR.
  const options = (timing = {}) => ({ stream, phone: { scale: 1 }, config: { ...NO_GATE.config, timing } });
  const patient = options(stream ? { settle_ms: 400 } : {});

  test('a drawn change is applied, and is not credited to the next input', async () => {
    const rig = await rigIn(BUNDLE.game, [], patient);
    expect((await rig.call('tap', PLAY)).outcome).toBe('applied');
    rig.phone.faults.swallowNextInput();
    expect((await rig.call('tap', PLAY)).outcome).toBe('no_effect');
    expect(rig.phone.gameScore()).toBe(130);
  });

  test('a pager whose pages differ only in pixels turns', async () => {
    const rig = await rigIn(BUNDLE.feed, [], patient);
    expect((await rig.call('scroll', NEXT_PHOTO)).outcome).toBe('applied');
    expect(rig.phone.setting('carousel_page')).toBe(2);
  });

  test.each(['loopingVideo', 'blinkingBadge'] as const)('%s is not the effect of an input', async (loop) => {
    const rig = await rigIn(BUNDLE.game, [], options({ settle_limit_ms: 400 }));
    rig.phone.faults[loop]();
    for (let taps = 0; taps < 3; taps++) {
      rig.phone.faults.swallowNextInput();
      expect((await rig.call('tap', PLAY)).outcome).toBe('no_effect');
    }
    expect(rig.sent()).toEqual([]);
  });

  test('blank pictures prove nothing: the tree decides, and a canvas says that it could not tell', async () => {
    const rig = await rigIn(BUNDLE.settings, [], options());
    rig.phone.faults.blankCapture();
    await rig.must('tap_element', AIRPLANE);
    expect((await rig.must('tap_element', AIRPLANE)).text).toContain('value="0"');
    rig.phone.open(BUNDLE.game);
    expect((await rig.call('tap', PLAY)).text).toMatch(/^outcome=unknown .*\nnote: .*could not show/);
    expect(rig.paths()).toEqual(Array(3).fill(stream ? '/actions' : '/wda/tap'));
  });
});

test('without a stream, a read is reused only while a still shows no change', async () => {
  const rig = await rigIn(BUNDLE.feed);
  const nowhere = { selector: { label: 'Nowhere' } };
  await rig.must('scroll', NEXT_PHOTO);
  const reads = rig.phone.treeReads();
  expect((await rig.call('tap_element', nowhere)).refusal.error).toBe('element_not_found');
  expect(rig.phone.treeReads()).toBe(reads);
  rig.phone.faults.raiseAlert({ text: 'Offline', buttons: ['Close'] });
  expect((await rig.call('tap_element', nowhere)).refusal.error).toBe('alert_present');
});

describe('settling on the stream', () => {
  test('frames that are known to keep up verify a drawn change with no stills of their own', async () => {
    const rig = await rigIn(BUNDLE.game, [], { ...NO_GATE, stream: true });
    const play = async () => {
      const before = rig.phone.received.length;
      const { outcome } = await rig.call('tap', PLAY);
      const requests = rig.phone.received.slice(before).filter(({ path, input }) => input || path === '/screenshot');
      return [outcome, ...requests.map(({ path }) => path)];
    };
    // One still lets the last read be reused, one belongs to the read after the tap, and OCR reads the third.
    await expect
      .poll(play, { timeout: 40_000 })
      .toEqual(['applied', '/screenshot', '/actions', '/screenshot', '/screenshot']);
  });

  test('a read is reused under a blinking caret and a ticking clock', async () => {
    const phone = { liveliness: { caret: true, clock: true } };
    // A busy machine draws frames late, which must not use up the time for settling.
    const config = { timing: { settle_limit_ms: 15_000 } };
    const rig = await rigIn(BUNDLE.settings, ['Search'], { stream: true, phone, config });
    const reads = rig.phone.treeReads();
    for (let taps = 0; taps < 4; taps++) {
      expect((await rig.must('tap_element', AIRPLANE)).text).not.toContain('still changing');
    }
    // Without the stream it would be three for each.
    expect(rig.phone.treeReads() - reads).toBeLessThan(12);
  });

  test('a video that never ends bounds both waits, and is reported', async () => {
    const rig = await rigIn(BUNDLE.settings, [], { stream: true, config: { timing: { settle_limit_ms: 600 } } });
    rig.phone.faults.loopingVideo();
    await expect
      .poll(async () => (await rig.must('tap_element', AIRPLANE)).text, { timeout: 30_000 })
      .toContain('still changing');
    expect(rig.phone.received.find(({ path }) => path === '/appium/settings')?.body).toMatchObject({
      settings: { waitForIdleTimeout: 0, animationCoolOffTimeout: 0 },
    });
  });

  test.each([false, true])('a search that pauses before it animates is waited for (stream: %s)', async (stream) => {
    const config = { timing: { settle_ms: 500, settle_limit_ms: 3000 } };
    const rig = await rigIn(BUNDLE.settings, ['Search'], { stream, config });
    rig.phone.latency.animationMs = 300;
    expect((await rig.must('type', { text: 'zzz' })).text).toContain('No Results');
    expect(rig.typed()).toEqual(['zzz']);
  });

  test.each(['stallStream', 'stopStream'] as const)('after %s, reads take over', async (fault) => {
    const rig = await rigIn(BUNDLE.settings, ['General'], { stream: true });
    rig.phone.faults[fault]();
    expect((await rig.must('tap_element', byId('auto_correction'))).text).toContain('value="0"');
    expect(rig.paths()).toEqual(['/actions']);
  });

  test('an odd scale and a turned phone change no coordinate', async () => {
    const rig = await rigIn(BUNDLE.game, [], { ...NO_GATE, stream: true, phone: { scale: 2.88 } });
    expect((await rig.call('tap', PLAY)).outcome).toBe('applied');
    rig.phone.faults.rotate();
    expect((await rig.must('elements')).text).toContain('size=844x390');
    expect((await rig.call('tap', PLAY)).refusal.message).toContain('844x390');
    expect((await rig.call('tap', { x: 422, y: 226 })).outcome).toBe('applied');
    expect(rig.phone.gameScore()).toBe(140);
  });
});
