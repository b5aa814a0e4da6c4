import type { Phone } from '../model/phone.ts';
import { draw } from './painter.ts';
import { scene } from './scene.ts';
import type { Picture } from './shapes.ts';

// Enough for both phases of the caret, as a frame and as a screenshot.
const PICTURES_KEPT = 4;
const LONGEST_SIDE_PIXELS = 4096;
// An EXIF segment with one entry: orientation 8, "turn a quarter anticlockwise to view".
const ROTATION_TAG: Buffer = Buffer.from(
  ['ffe10022', '457869660000', '4d4d002a00000008', '0001', '011200030000000100080000', '00000000'].join(''),
  'hex',
);

/** Takes pictures of the phone, drawing only when what it shows has changed. */
export class Camera {
  private readonly recent: Map<string, Buffer> = new Map();
  private readonly phone: Phone;
  readonly scale: number;

  constructor(phone: Phone, scale: number) {
    this.phone = phone;
    this.scale = Math.min(scale, LONGEST_SIDE_PIXELS / Math.max(phone.size.width, phone.size.height));
  }

  screenshot(): Promise<Buffer> {
    return this.take({ format: 'png', scale: this.scale, sideways: false });
  }

  async frame(scalingPercent: number, fixOrientation: boolean): Promise<Buffer> {
    const sideways = this.phone.landscape && !fixOrientation;
    const jpeg = await this.take({ format: 'jpeg', scale: (this.scale * scalingPercent) / 100, sideways });
    return sideways ? Buffer.concat([jpeg.subarray(0, 2), ROTATION_TAG, jpeg.subarray(2)]) : jpeg;
  }

  private async take(options: Omit<Picture, 'size' | 'shapes'>): Promise<Buffer> {
    const picture: Picture = { ...options, size: this.phone.size, shapes: scene(this.phone) };
    const key = JSON.stringify(picture);
    const bytes = this.recent.get(key) ?? (await draw(picture));
    this.recent.delete(key);
    this.recent.set(key, bytes);
    for (const old of [...this.recent.keys()].slice(0, -PICTURES_KEPT)) this.recent.delete(old);
    return bytes;
  }
}
