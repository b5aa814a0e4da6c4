import { readFileSync } from 'node:fs';
import { loadImage } from '@napi-rs/canvas';
import { expect } from '@playwright/test';
import { BUNDLE } from '../src/main/practice/practice-phone.ts';
import { answerFileDialogs, resizeWindow } from './support/app.ts';
import { button, expectAccessible, test } from './support/fixtures.ts';
import { clickOnMirror, differenceFromScreenshot, placeOnMirror } from './support/mirror.ts';

test.use({ pictures: true });

test('in Touch mode a click taps, keys type, the wheel scrolls and a drag swipes', async ({ page, phone, agent }) => {
  await agent.must('phone_launch_app', { app: 'Settings', fresh: true });
  await agent.must('phone_launch_app', { app: 'Messages', fresh: true });
  await button(page, 'Go Home').click();
  await expect.poll(() => phone.frontApp()).toBe('com.apple.springboard');
  await page.getByRole('radio', { name: 'Touch' }).click();
  await expect(page.getByText('Clicks and keys go to the phone')).toBeVisible();
  await clickOnMirror(page, 'Messages');
  await expect.poll(() => phone.frontApp()).toBe(BUNDLE.messages);

  await clickOnMirror(page, 'Leo');
  await clickOnMirror(page, 'composer');
  await page.keyboard.type('Thankz');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText('s 👋');
  await page.keyboard.press('Enter');
  await expect.poll(() => phone.ledger).toEqual([{ type: 'sent', detail: 'Leo: Thanks 👋' }]);
  await expect(page.getByRole('listbox')).not.toContainText('Thank');

  phone.open(BUNDLE.settings);
  await clickOnMirror(page, 'Long List');
  const start = await placeOnMirror(page, 'Row 8');
  const raisedBy = async (): Promise<number> => start.y - (await placeOnMirror(page, 'Row 8')).y;
  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, 80);
  await expect.poll(raisedBy).toBeGreaterThan(20);
  await page.mouse.down();
  await page.mouse.move(start.x, start.y + 150, { steps: 3 });
  await page.mouse.up();
  await expect.poll(raisedBy).toBeLessThan(5);

  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('radio', { name: 'Inspect', exact: true })).toBeChecked();
});

test('a small mirror is drawn smaller, but a screenshot is saved and copied at the stream’s own size', async ({
  app,
  page,
}, info) => {
  await expect(page.getByText(/\d+ fps/)).toBeVisible();
  // In the large window the canvas has the stream's size.
  const size = await page.locator('canvas').evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));
  await resizeWindow(app, 760, 600);
  // The page makes text jagged when it shrinks a canvas to less than half.
  const shrinking = (): Promise<number> =>
    page.locator('canvas').evaluate((it: HTMLCanvasElement) => it.width / it.clientWidth / window.devicePixelRatio);
  await expect.poll(shrinking).toBeLessThan(2.05);
  expect(Number(await page.locator('canvas').getAttribute('width'))).toBeLessThan(size.width);
  await answerFileDialogs(app, info.outputPath('screen.png'));
  await button(page, 'Save screenshot').click();
  await expect(page.getByText(/^Saved /)).toBeVisible();
  const { width, height } = await loadImage(readFileSync(info.outputPath('screen.png')));
  expect({ width, height }).toEqual(size);

  // Read back by pasting, since Electron 41 and 45 read clipboard images differently.
  await page.getByRole('radio', { name: 'Touch' }).click();
  await button(page, 'Copy screenshot').click();
  await expect(page.getByText('Screenshot copied')).toBeVisible();
  await page.getByRole('searchbox').focus();
  const pasted = await page.evaluateHandle(() => {
    const files: File[] = [];
    document.addEventListener('paste', ({ clipboardData }) => files.push(...(clipboardData?.files ?? [])));
    return files;
  });
  const widthPasted = async (): Promise<number | undefined> => {
    await page.keyboard.press('ControlOrMeta+V');
    return pasted.evaluate(async ([file]) => file && (await createImageBitmap(file)).width);
  };
  await expect.poll(widthPasted).toBe(size.width);
  await resizeWindow(app, 1360, 830);
});

test('the mirror follows rotation, a blanked capture, a lost stream and a lost phone', async ({ page, phone }) => {
  const mirror = page.getByRole('region', { name: 'Mirror' });
  const isLandscape = (): Promise<boolean> => page.locator('canvas').evaluate((it) => it.clientWidth > it.clientHeight);
  phone.open(BUNDLE.settings);
  phone.faults.rotate('landscape');
  await expect.poll(isLandscape).toBe(true);
  await expect.poll(() => differenceFromScreenshot(page, phone)).toBeLessThan(3);
  phone.faults.rotate('portrait');
  await expect.poll(isLandscape).toBe(false);

  phone.faults.blankCapture();
  await expect(mirror.getByRole('img', { name: 'Wireframe of the screen' })).toContainText(/General|Row 1/);
  phone.faults.blankCapture(false);

  await phone.faults.stop();
  await expect(mirror).toContainText('Nothing listens at the WebDriverAgent address');
  await expect(mirror).toContainText('Stale picture');
  await phone.faults.restart();
  phone.faults.stallStream();
  await expect(mirror).toContainText('Stills, no stream');
  await expect(mirror).not.toContainText('has stopped');
  phone.faults.resumeStream();
  await expect(mirror).toContainText(/\d+ fps/);
});
