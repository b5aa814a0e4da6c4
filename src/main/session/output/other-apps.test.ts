import { expect, onTestFinished, test } from 'vitest';
import { BUNDLE, startRig, vision } from '../../../../testing/rig.ts';
import { linesOf, node, screenOf, text } from '../../../../testing/trees.ts';
import { DEFAULT_POLICY } from '../../config/default-policy.ts';
import type { Config } from '../../policy/policy.ts';
import { FULL_REACH } from '../../policy/scope.ts';
import { OtherApps } from './other-apps.ts';

const config = { policy: { settings: DEFAULT_POLICY } } as Config;

test('a banner has the scope of its app, in rows, pictures and OCR, and cannot be opened', async () => {
  const rig = await startRig();
  onTestFinished(rig.close);
  await rig.open(BUNDLE.settings);
  const seen = async () => {
    const drawn = await vision.readText((await rig.must('screenshot')).image!, { width: 390, height: 844 });
    const rows = await rig.must('elements', { include_hidden: true, ocr: 'force' });
    return [drawn.map((each) => each.text).join(), rows.text];
  };
  const banner = { title: 'Corner Bakery', text: 'Balance is low' };
  rig.phone.faults.raiseBanner({ ...banner, bundleId: BUNDLE.messages });
  for (const each of await seen()) expect(each).toMatch(/Bakery/);
  rig.phone.faults.raiseBanner({ ...banner, bundleId: BUNDLE.wallet });
  for (const each of await seen()) expect(each).not.toMatch(/Bakery|Balance/);
  expect((await rig.call('tap', { x: 200, y: 85, hold_s: 1 })).refusal).toMatchObject({ error: 'app_not_allowed' });
  rig.phone.faults.raiseBanner({ ...banner, bundleId: 'com.example.unheard-of' });
  expect((await rig.must('elements', { include_hidden: true })).text).not.toMatch(/Bakery/);
}, 60_000);

test('a card in the app switcher has the scope of its app', () => {
  const card = (app: string, words: string, x: number) =>
    node(
      'Other',
      { id: `card:${app}:sceneID:${app}-default`, at: [x, 100, 180, 500] },
      text(words, { at: [x, 200, 180, 40] }),
    );
  const screen = screenOf([card('com.chase', 'Balance', 0), card(BUNDLE.messages, 'Dinner', 200)]);
  const otherApps = new OtherApps(config, async () => []);
  const rows = (reach = FULL_REACH) => linesOf(otherApps.without(screen, reach)).join();
  expect([rows().includes('Balance'), rows().includes('Dinner')]).toEqual([false, true]);
  expect(otherApps.hiddenOn(screen, FULL_REACH).map(({ rect }) => rect.x)).toEqual([0]);
  expect(rows({ apps: ['com.apple.springboard'] })).not.toContain('Dinner');
});

test('no picture is given while a blocked app shares an iPad’s screen', async () => {
  const beside = (app: string, width: number, height: number) => {
    const screen = screenOf([text('Notes')], { app: BUNDLE.messages, size: { width, height } });
    return new OtherApps(config, async () => [BUNDLE.messages, app]).assertNoneBeside(
      new Uint8Array(),
      screen,
      FULL_REACH,
    );
  };
  for (const width of [375, 678, 1366])
    await expect(beside(BUNDLE.wallet, width, 1024)).rejects.toMatchObject({ code: 'app_not_allowed' });
  await expect(beside(BUNDLE.settings, 678, 1024)).resolves.toBeUndefined();
  await expect(beside(BUNDLE.wallet, 390, 844)).resolves.toBeUndefined();
});
