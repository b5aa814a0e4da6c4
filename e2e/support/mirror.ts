import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, type Page } from '@playwright/test';
import type { PracticePhone } from '../../src/main/practice/practice-phone.ts';
import { centreOf, type Point } from '../../src/preload/contract/geometry.ts';
import type { InspectedNode, Inspection } from '../../src/preload/contract/inspector.ts';

/** Where in the window the mirror shows the element with this label or identifier. */
export async function placeOnMirror(page: Page, name: string): Promise<Point> {
  const read = (): Promise<Inspection> =>
    page.evaluate(async () => {
      const { shownPhone = '' } = await window.tapwarden.getState();
      return window.tapwarden.inspect({ phone: shownPhone, read: 'fresh' });
    });
  const isIt = ({ label, identifier, visible }: InspectedNode): boolean =>
    visible && (label === name || identifier === name);
  await expect.poll(async () => (await read()).nodes.some(isIt), `${name} is on the screen`).toBe(true);
  const { nodes, size } = await read();
  const { x, y } = centreOf(nodes.findLast(isIt)!.rect);
  const box = (await page.locator('canvas').boundingBox())!;
  return { x: box.x + (x / size.width) * box.width, y: box.y + (y / size.height) * box.height };
}

export async function clickOnMirror(page: Page, name: string): Promise<void> {
  const { x, y } = await placeOnMirror(page, name);
  await page.mouse.click(x, y);
}

/** The mean difference, out of 255, between what the window shows and the phone's own upright screenshot. */
export async function differenceFromScreenshot(page: Page, phone: PracticePhone): Promise<number> {
  const { value } = await (await fetch(`${phone.wdaUrl}/screenshot`)).json();
  const middleOf = async (picture: Buffer): Promise<Uint8ClampedArray> => {
    const context = createCanvas(100, 100).getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(await loadImage(picture), 0, 0, 100, 100);
    return context.getImageData(10, 10, 80, 80).data;
  };
  const shown = await middleOf(await page.locator('canvas').screenshot());
  const real = await middleOf(Buffer.from(value, 'base64'));
  return shown.reduce((sum, channel, at) => sum + Math.abs(channel - real[at]!), 0) / shown.length;
}
