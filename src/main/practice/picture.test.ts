import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it, onTestFinished } from 'vitest';
import { TestDriver } from '../../../testing/practice-driver.ts';
import type { PracticeOptions, RecordedNode } from './practice-phone.ts';
import { at } from './ui/geometry.ts';

async function start(options?: PracticeOptions): Promise<TestDriver> {
  const driver = await TestDriver.start(options);
  onTestFinished(() => driver.phone.close());
  return driver;
}

/** The stored size, whatever the rotation tag says. */
function storedSize(jpeg: Buffer): [width: number, height: number] {
  let offset = 2;
  while (jpeg[offset + 1] !== 0xc0) offset += 2 + jpeg.readUInt16BE(offset + 2);
  return [jpeg.readUInt16BE(offset + 7), jpeg.readUInt16BE(offset + 5)];
}

function distinct(frames: Buffer[]): number {
  return new Set(frames.map((frame) => frame.toString('base64'))).size;
}

async function pixel(picture: Buffer, x: number, y: number): Promise<number[]> {
  const context = createCanvas(1, 1).getContext('2d');
  context.drawImage(await loadImage(picture), -x, -y);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

describe('the stream', () => {
  it('repeats a still screen byte for byte, and never a video', async () => {
    const driver = await start();
    const still = await driver.frames(3);
    expect([distinct(still), storedSize(still[0]!)]).toEqual([1, [1170, 2532]]);
    driver.phone.faults.loopingVideo();
    expect(distinct(await driver.frames(3))).toBe(3);
  });

  it('alternates between two frames while a caret blinks', async () => {
    const driver = await start({ liveliness: { clock: false } });
    await driver.tap('Settings', 'settings_search');
    expect(distinct(await driver.frames(14))).toBe(2);
  });

  it('stores landscape sideways with a tag, unless asked to fix it', async () => {
    const driver = await start({ scale: 2 });
    await driver.post('/appium/settings', { settings: { mjpegScalingFactor: 50 } });
    driver.phone.faults.rotate();
    const [tagged] = await driver.frames(1);
    await driver.post('/appium/settings', { settings: { mjpegFixOrientation: true } });
    const [fixed] = await driver.frames(1);
    expect([storedSize(tagged!), storedSize(fixed!)]).toEqual([
      [390, 844],
      [844, 390],
    ]);
    const [taggedRed] = await pixel(tagged!, 20, 20);
    const [fixedRed] = await pixel(fixed!, 20, 20);
    expect(Math.abs(taggedRed! - fixedRed!)).toBeLessThan(8);
  });

  it('stops, stalls and resumes', async () => {
    const driver = await start();
    driver.phone.faults.stopStream();
    expect(await driver.frames(1)).toEqual([]);
    driver.phone.faults.stallStream();
    const waiting = driver.frames(1);
    expect(await Promise.race([waiting, driver.screenshot().then(() => 'no frame')])).toBe('no frame');
    driver.phone.faults.resumeStream();
    expect(await waiting).toHaveLength(1);
  });

  it('captures black while the tree still reads', async () => {
    const driver = await start();
    driver.phone.faults.blankCapture();
    expect(await pixel(await driver.screenshot(), 300, 900)).toEqual([0, 0, 0]);
    expect(await driver.labels()).toContain('Settings');
  });
});

describe('a recording', () => {
  const button: RecordedNode = { kind: 'Button', name: 'ok', label: 'OK', rect: at(40, 300, 240, 44), children: [] };
  const title: RecordedNode = {
    kind: 'StaticText',
    label: 'A & B',
    visible: true,
    rect: at(40, 260, 240, 20),
    children: [],
  };
  const alert: RecordedNode = { kind: 'Alert', rect: at(25, 240, 270, 110), children: [title, button] };
  const recording: RecordedNode = { kind: 'Application', rect: at(0, 0, 320, 568), children: [alert] };

  it('is served as it was given, and drawn at its own size', async () => {
    const driver = await start({ recording, scale: 1 });
    expect(await driver.get('/source?excluded_attributes=index')).toContain(
      '<XCUIElementTypeButton type="XCUIElementTypeButton" name="ok" label="OK" x="40" y="300" width="240" height="44"/>',
    );
    expect(await driver.find('OK')).not.toHaveProperty('isVisible');
    expect(await driver.get('/wda/activeAppInfo')).toMatchObject({ bundleId: 'recording' });
    const picture = await driver.screenshot();
    expect(await loadImage(picture)).toMatchObject({ width: 320, height: 568 });
    expect(await pixel(picture, 60, 320)).not.toEqual(await pixel(picture, 5, 5));
  });

  it('answers for its alert and takes input without effect', async () => {
    const driver = await start({ recording });
    expect((await driver.post('/alert/accept', { name: 'OK' })).status).toBe(200);
    expect((await driver.post('/url', { url: 'tel:1' })).status).toBe(200);
    expect(await driver.get('/alert/text')).toBe('A & B');
    expect([driver.phone.inputs().length, driver.phone.ledger]).toEqual([2, []]);
  });

  it('falls back to the usual size when its root is empty', async () => {
    const driver = await start({ recording: { ...recording, rect: at(0, 0, 0, 0) } });
    expect(await driver.get('/window/size')).toEqual({ width: 390, height: 844 });
  });
});
