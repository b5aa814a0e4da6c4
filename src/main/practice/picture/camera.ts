import type { Phone } from '../model/phone.ts';
import { draw } from './painter.ts';
import { scene } from './scene.ts';
import type { Picture } from './shapes.ts';

const PICTURES_KEPT = 100;
const LONGEST_SIDE_PIXELS = 4096;
// An EXIF segment with one entry: orientation 8, "turn a quarter anticlockwise to view".
const ROTATION_TAG: Buffer = Buffer.from(
  ['ffe10022', '457869660000', '4d4d002a00000008', '0001', '011200030000000100080000', '00000000'].join(''),
  'hex',
);

// Shared, since every practice phone in a process shows much the same screens.
const recent: Map<string, Promise<Buffer>> = new Map();

/** Takes pictures of the phone, drawing only when what it shows has changed. */
export class Camera {
  readonly scale: number;

  constructor(
    private readonly phone: Phone,
    scale: number,
  ) {
    this.scale = Math.min(scale, LONGEST_SIDE_PIXELS / Math.max(phone.size.width, phone.size.height));
  }

  screenshot(): Promise<Buffer> {
    return this.take({ format: 'png', scale: this.scale, resample: 1, sideways: false });
  }

  async frame(scalingPercent: number, fixOrientation: boolean): Promise<Buffer> {
    const sideways = this.phone.landscape && !fixOrientation;
    const share = scalingPercent / 100;
    // A frame in motion is compared with nothing, so it is drawn small at once, which keeps the rate up.
    const isMoving = this.phone.animationLeftMs > 0 || this.phone.quirks.loopingVideo;
    const sizing = isMoving ? { scale: this.scale * share, resample: 1 } : { scale: this.scale, resample: share };
    const jpeg = await this.take({ format: 'jpeg', ...sizing, sideways });
    return sideways ? Buffer.concat([jpeg.subarray(0, 2), ROTATION_TAG, jpeg.subarray(2)]) : jpeg;
  }

  private take(options: Omit<Picture, 'size' | 'shapes'>): Promise<Buffer> {
    const picture: Picture = { ...options, size: this.phone.size, shapes: scene(this.phone) };
    const key = JSON.stringify(picture);
    const bytes = recent.get(key) ?? draw(picture);
    bytes.catch(() => recent.delete(key));
    recent.delete(key);
    recent.set(key, bytes);
    for (const old of [...recent.keys()].slice(0, -PICTURES_KEPT)) recent.delete(old);
    return bytes;
  }
}
