import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUNDLE, type Rig, rowIn, startRig } from '../../../../testing/rig.ts';
import type { Rect } from '../../../preload/contract/geometry.ts';
import { parsePageSource } from '../../screen/page-source.ts';

let rig: Rig;
beforeAll(async () => {
  rig = await startRig();
});
afterAll(() => rig.close());

async function shoot(args = {}) {
  const { image, text } = await rig.must('screenshot', args);
  const picture = await loadImage(image!);
  const canvas = createCanvas(picture.width, picture.height).getContext('2d');
  canvas.drawImage(picture, 0, 0);
  const pixels = ({ x, y, width, height }: Rect) => [...canvas.getImageData(x, y, width, height).data];
  return { text, bytes: image!, size: [picture.width, picture.height], pixels };
}

test('is a JPEG of one pixel per point, under 500 KB, either way up', async () => {
  await rig.open(BUNDLE.settings);
  const { bytes, size, text } = await shoot();
  expect([...bytes.subarray(0, 3)]).toEqual([0xff, 0xd8, 0xff]);
  expect(bytes.length).toBeLessThan(500_000);
  expect(size).toEqual([390, 844]);
  expect(text).toContain('size=390x844');
  rig.phone.faults.rotate();
  const turned = await shoot();
  rig.phone.faults.rotate('portrait');
  expect(turned.size).toEqual([844, 390]);
});

test('annotate marks the rows that it lists, and their indexes can be acted on', async () => {
  await rig.open(BUNDLE.settings, 'General');
  const [plain, marked] = [await shoot(), await shoot({ annotate: true })];
  const change = (rect: Rect) => {
    const before = plain.pixels(rect);
    return Math.max(...marked.pixels(rect).map((level, at) => Math.abs(level - before[at]!)));
  };
  const { rect, index } = rowIn(marked.text, 'About');
  expect(change(rect)).toBeGreaterThan(80);
  expect(change({ x: 130, y: 0, width: 130, height: 24 })).toBeLessThan(10);
  expect((await rig.must('tap_element', { ref: `e${index}` })).text).toContain('title="About"');
});

test('private text is painted over', async () => {
  await rig.open(BUNDLE.messages, 'Sam');
  const source = parsePageSource(await (await fetch(`${rig.phone.wdaUrl}/source`)).text());
  const { x, y, width, height } = source.nodes.findLast(({ label }) => label?.startsWith('4111'))!.rect;
  const inside = (await shoot()).pixels({ x: x + 4, y: y + 4, width: width - 8, height: height - 8 });
  const reds = inside.filter((_, at) => at % 4 === 0);
  expect(Math.max(...reds) - Math.min(...reds)).toBeLessThan(40);
});

test('needs no tree', async () => {
  await rig.open(BUNDLE.game);
  rig.phone.faults.failTreeReads();
  expect((await shoot().finally(rig.phone.faults.release)).size).toEqual([390, 844]);
});
