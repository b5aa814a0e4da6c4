// Makes docs/window.png and docs/trace.png from the built app and its practice phone: npm run screenshot
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { connectAgent, SEND } from '../e2e/support/agent.ts';
import { answerFileDialogs, launchApp, openAsColleague, ROOT, resizeWindow } from '../e2e/support/app.ts';

const app = await launchApp(['--practice', '--force-device-scale-factor=2']);
try {
  const { page } = app;
  await resizeWindow(app, 1360, 800);
  const agent = await connectAgent(app.home, 'Example agent');
  await agent.must('phone_elements');
  await agent.must('phone_launch_app', { app: 'Settings' });
  await agent.must('phone_set_value', { selector: { kind: 'Switch', label: 'Bluetooth' }, value: 'off' });
  await agent.call('phone_launch_app', { app: 'com.apple.Passbook' });
  await agent.must('phone_launch_app', { app: 'Messages' });
  await agent.must('phone_tap_element', { selector: { kind: 'Cell', label: 'Dana' } });
  await agent.must('phone_elements');
  await agent.must('phone_type', { selector: { identifier: 'composer' }, text: 'Running ten minutes late' });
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
  await viewer.screenshot({ path: join(ROOT, 'docs/trace.png') });
} finally {
  await app.close();
}
