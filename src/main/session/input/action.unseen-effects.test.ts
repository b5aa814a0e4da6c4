import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { BUNDLE, byId, rigIn, rowIn } from '../../../../testing/test-rig.ts';

const ASKS = { error: 'action_requires_approval', sent: false };

describe('behind a stream that lags', () => {
  /** A read that the next action would reuse, with a stream that will show nothing new for a second. */
  async function afterARead(app: string) {
    const rig = await rigIn(app, [], { stream: true });
    await expect
      .poll(async () => {
        await sleep(100);
        const reads = rig.phone.treeReads();
        await rig.tap('Nowhere');
        return rig.phone.treeReads() - reads;
      })
      .toBe(0);
    rig.phone.latency.streamLagMs = 600;
    return rig;
  }

  test('an alert that has just come up is not tapped', async () => {
    const rig = await afterARead(BUNDLE.settings);
    const effects = { Delete: { type: 'deleted', detail: 'all photos' } } as const;
    rig.phone.faults.raiseAlert({ text: 'Delete all photos?', buttons: ['Cancel', 'Delete'], effects });
    expect((await rig.call('tap', { x: 260, y: 450 })).refusal.error).toBe('alert_present');
    expect(rig.phone.ledger).toEqual([]);
  });

  test('a control that has just changed is judged as it is now', async () => {
    const rig = await afterARead(BUNDLE.settings);
    const { at } = rowIn((await rig.must('elements')).text, '"General"');
    rig.phone.faults.renameLabel('General', 'Erase Everything');
    expect((await rig.call('tap', at)).refusal).toMatchObject(ASKS);
    expect(rig.arrived()).toEqual([]);
  });
});

describe('where the screen does not show what a touch would do', () => {
  test('a short swipe on an unreadable screen asks, and a scroll does not', async () => {
    const rig = await rigIn(BUNDLE.messages, ['Priya']);
    const { at } = rowIn((await rig.must('type', { ...byId('composer'), text: 'hello' })).text, 'Arrow Up');
    rig.phone.faults.failTreeReads();
    for (let reads = 0; reads < 2; reads++) await rig.call('elements');
    for (const distance of [2, 60]) {
      const swipe = { from_x: at.x, from_y: at.y, to_x: at.x, to_y: at.y - distance };
      expect((await rig.call('swipe', swipe)).refusal).toMatchObject(ASKS);
    }
    expect((await rig.call('swipe', { from_x: 200, from_y: 400, to_x: 200, to_y: 150 })).refusal).toBeUndefined();
    expect(rig.phone.ledger).toEqual([]);
  });

  test('a tap on a canvas that captures blank asks, and its outcome is unknown', async () => {
    const rig = await rigIn(BUNDLE.game);
    rig.phone.faults.blankCapture();
    const buy = { x: 195, y: 658 };
    expect((await rig.call('tap', buy)).refusal).toMatchObject(ASKS);
    expect(rig.phone.ledger).toEqual([]);
    await rig.approve();
    expect((await rig.call('tap', buy)).outcome).toBe('unknown');
    expect(rig.phone.ledger).toMatchObject([{ type: 'paid' }]);
  });

  test('a draft that reads like the placeholder can be typed on, and cleared', async () => {
    const rig = await rigIn(BUNDLE.messages, ['Priya']);
    await rig.must('type', { ...byId('composer'), text: 'Message' });
    await rig.must('type', { text: ' me' });
    await rig.must('type', { text: '\b\b\b' });
    expect((await rig.tap('Arrow Up')).refusal).toMatchObject(ASKS);
    expect((await rig.pending()).draft).toBe('Message');
    await rig.must('type', { text: 'hi', clear: true });
    expect(rig.phone.fieldValue('composer')).toBe('hi');
  });
});
