import { crc32, deflateSync } from 'node:zlib';
import type { Canvas } from '@napi-rs/canvas';

const SIGNATURE: Buffer = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_RGBA: Buffer = Buffer.from([8, 6, 0, 0, 0]);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** Unfiltered and barely compressed. The canvas's own encoder has no such setting, and takes several times as long. */
export function quickPng(canvas: Canvas): Buffer {
  const { width, height } = canvas;
  const [pixels, rowBytes] = [canvas.data(), width * 4];
  // Each row starts with the number of its filter, here 0.
  const rows = Buffer.alloc((rowBytes + 1) * height);
  for (let y = 0; y < height; y++) pixels.copy(rows, y * (rowBytes + 1) + 1, y * rowBytes, (y + 1) * rowBytes);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), EIGHT_BIT_RGBA),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND'),
  ]);
}
