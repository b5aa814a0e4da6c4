// Makes docs/window.png from the built app and its practice phone: npm run screenshot
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { connectAgent, SEND } from '../e2e/support/agent.ts';
import { launchApp, ROOT, resizeWindow } from '../e2e/support/app.ts';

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

  await page.getByRole('button', { name: 'Deny' }).click();
  await tap;
  await agent.leave();
} finally {
  await app.close();
}
