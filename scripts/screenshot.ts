// Makes docs/receipt.png, docs/window.png, docs/trace.png and docs/approval.gif from the built app and its practice phone:
// npm run screenshot
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { connectAgent, SEND } from '../e2e/support/agent.ts';
import {
  answerFileDialogs,
  launchApp,
  openAsColleague,
  ROOT,
  type RunningApp,
  resizeWindow,
} from '../e2e/support/app.ts';
import { openTab } from '../e2e/support/fixtures.ts';
import { recordGif } from './record-gif.ts';

const DRAFT = { selector: { identifier: 'composer' }, text: 'Running ten minutes late' };

async function takeReceipt(app: RunningApp): Promise<void> {
  const { page } = app;
  await resizeWindow(app, 1360, 800);
  const agent = await connectAgent(app.home, 'Example agent');
  const begun = agent.must('phone_task', {
    goal: 'Pay for my cart, and tell Dana that it is ordered',
    allow: [
      { app: 'Shop', effect: 'pay', max_price: '$50' },
      { app: 'Messages', effect: 'send', to: 'Dana' },
    ],
  });
  await page.getByRole('button', { name: 'Approve', exact: true }).click();
  await begun;
  await agent.must('phone_launch_app', { app: 'Shop' });
  await agent.must('phone_alert', { button: 'Don’t Allow', if_present: true });
  await agent.must('phone_tap_element', { selector: { label: 'Cart' } });
  await agent.must('phone_tap_element', { selector: { identifier: 'pay_button' } });
  await agent.must('phone_launch_app', { app: 'Messages' });
  await agent.must('phone_tap_element', { selector: { kind: 'Cell', label: 'Dana' } });
  await agent.must('phone_type', { ...DRAFT, text: 'It is ordered' });
  await agent.must('phone_tap_element', SEND);
  await agent.must('phone_task', { end: true });
  await expect(page.getByRole('article', { name: 'Receipt' }).locator('img')).toHaveCount(2);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, 'docs/receipt.png') });
  await agent.leave();
}

async function takeWindowAndTrace(app: RunningApp): Promise<void> {
  const { page } = app;
  await resizeWindow(app, 1360, 800);
  await openTab(page, 'Activity');
  const agent = await connectAgent(app.home, 'Example agent');
  await agent.must('phone_elements');
  await agent.must('phone_launch_app', { app: 'Settings' });
  await agent.must('phone_set_value', { selector: { kind: 'Switch', label: 'Bluetooth' }, value: 'off' });
  await agent.call('phone_launch_app', { app: 'com.apple.Passbook' });
  await agent.must('phone_launch_app', { app: 'Messages' });
  await agent.must('phone_tap_element', { selector: { kind: 'Cell', label: 'Dana' } });
  await agent.must('phone_elements');
  await agent.must('phone_type', DRAFT);
  const tap = agent.call('phone_tap_element', SEND);

  await page.getByRole('option', { name: /Tapped.*Dana/ }).click();
  await page.getByRole('img', { name: 'The screen after this step' }).waitFor();
  await page.mouse.move(0, 0);
  await expect(page.getByRole('button', { name: 'Approve' })).toBeEnabled();
  await page.screenshot({ path: join(ROOT, 'docs/window.png') });

  const answer = async (name: 'Approve' | 'Deny', asked: Promise<string>): Promise<void> => {
    await page.getByRole('button', { name, exact: true }).click();
    await asked;
  };
  await answer('Approve', tap);
  await agent.must('phone_launch_app', { app: 'Shop' });
  await agent.must('phone_alert', { button: 'Don’t Allow', if_present: true });
  await agent.must('phone_tap_element', { selector: { label: 'Cart' } });
  await agent.call('phone_tap_element', { selector: { label: 'Coupon' } });
  await answer('Approve', agent.call('phone_tap_element', { selector: { identifier: 'pay_button' } }));
  await answer('Deny', agent.call('phone_open_url', { url: 'tel:5550100' }));
  await agent.leave();

  const file = join(app.home, 'trace.html');
  await answerFileDialogs(app, file);
  await page.evaluate(() => window.tapwarden.exportTrace({ format: 'html', pictures: true }));
  const viewer = await openAsColleague(app, file, { width: 1120, height: 740 });
  await viewer.mouse.move(0, 0);
  await viewer.screenshot({ path: join(ROOT, 'docs/trace.png') });
}

async function recordApproval(app: RunningApp): Promise<void> {
  const { page } = app;
  // Small, so that the text can be read at a README's width.
  const size = { width: 1220, height: 660 };
  await resizeWindow(app, size.width, size.height);
  await openTab(page, 'Activity');
  const agent = await connectAgent(app.home, 'Example agent');
  await agent.must('phone_launch_app', { app: 'Messages' });

  const recording = await recordGif(page, size);
  await page.waitForTimeout(500);
  await agent.must('phone_tap_element', { selector: { kind: 'Cell', label: 'Dana' } });
  await agent.must('phone_type', DRAFT);
  const sent = agent.must('phone_tap_element', SEND);
  const approve = page.getByRole('button', { name: 'Approve' });
  await expect(approve).toBeEnabled({ timeout: 20_000 });
  // The pauses give a viewer time to read the card, and then the sent message.
  await page.waitForTimeout(2000);
  await recording.click(approve);
  await sent;
  await page.waitForTimeout(2500);
  writeFileSync(join(ROOT, 'docs/approval.gif'), await recording.finish());
  await agent.leave();
}

async function inFreshApp(scale: number, work: (app: RunningApp) => Promise<void>): Promise<void> {
  const app = await launchApp(['--practice', `--force-device-scale-factor=${scale}`]);
  try {
    await work(app);
  } finally {
    await app.close();
  }
}

await inFreshApp(2, takeReceipt);
await inFreshApp(2, takeWindowAndTrace);
await inFreshApp(1, recordApproval);
