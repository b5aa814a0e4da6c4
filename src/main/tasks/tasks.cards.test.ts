import { expect, test } from 'vitest';
import { buy, deleteFirstPost, writeTo } from '../../../testing/chores.ts';
import type { Rig } from '../../../testing/rig.ts';
import { TELL_DANA } from '../../../testing/task-run.ts';
import { BUNDLE, byId, rigIn } from '../../../testing/test-rig.ts';

const { shop, feed, settings } = BUNDLE;

async function openShop(rig: Rig) {
  await rig.open(shop);
  await rig.call('alert', { action: 'dismiss', if_present: true });
}

/** Each has its plan, its steps, and what its receipt must say. */
const CHORES: [plan: object, work: (rig: Rig) => Promise<unknown>, told: RegExp][] = [
  [
    { read: [shop] },
    (rig) => openShop(rig).then(() => rig.must('type', { ...byId('shop_search'), text: 'mug', submit: true })),
    /Nothing else/,
  ],
  [TELL_DANA, (rig) => rig.open(shop).then(() => writeTo(rig, 'Dana', 'Friday')), /1 of 1.*Done.*Friday/s],
  [{ allow: [{ app: shop, effect: 'pay', max_price: '$30' }] }, (rig) => buy(rig, 'Camp Mug'), /1 of 1.*\$25\.00/s],
  [{ allow: [{ app: feed, effect: 'delete' }] }, deleteFirstPost, /1 of 1.*Done/s],
  [
    { allow: [{ app: feed, effect: 'social' }] },
    (rig) => rig.open(feed).then(() => rig.must('tap_element', { selector: { label: 'Like', index: 0 } })),
    /1 of 1.*Like/s,
  ],
  [
    { allow: [{ app: shop, effect: 'secret' }] },
    async (rig) => {
      await openShop(rig);
      await rig.tap('Account');
      await rig.must('type', { ...byId('email'), text: 'alex@example.com\n' });
      await rig.must('type_secret', { secret_ref: 'untied', submit: true });
      expect(rig.phone.setting('shop_user')).toBe('alex@example.com');
    },
    /1 of 1/,
  ],
  [
    { allow: [{ app: settings, effect: 'change' }] },
    (rig) =>
      rig
        .open(settings, 'Display & Brightness')
        .then(() => rig.must('set_value', { ...byId('bold_text'), value: 'on' })),
    /Also changed.*:\n.*Bold Text.*\n\d other steps?.*:\n.*Tapped/,
  ],
];

test('the practice phone’s chores take one card each, and each effect is on a receipt', async () => {
  const rig = await rigIn(undefined, [], {
    env: { IOS_MCP_SECRET_UNTIED: 'correct horse' },
    config: { policy: { approval_wait_s: 20 } },
  });
  const cards: string[] = [];
  void (async () => {
    for (;;) {
      cards.push((await rig.pending()).action);
      await rig.approve();
    }
  })();
  for (const [plan, work, told] of CHORES) {
    await rig.must('task', { goal: 'A chore', ...plan });
    await work(rig);
    expect((await rig.must('task', { end: true })).text).toMatch(told);
  }
  // The first only reads.
  expect(cards).toEqual(Array(CHORES.length - 1).fill('Begin a task'));
  expect(rig.phone.ledger.map(({ type }) => type)).toEqual(['sent', 'paid', 'deleted', 'liked']);
});
