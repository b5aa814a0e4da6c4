import type { Size } from '../../preload/contract/geometry.ts';

/** In pixels, from the header alone. Nothing for what is not a PNG. */
export function pngSize(bytes: Uint8Array): Size | undefined {
  const header = Buffer.from(bytes.subarray(0, 24));
  if (header.length < 24 || header.toString('latin1', 12, 16) !== 'IHDR') return undefined;
  return { width: header.readUInt32BE(16), height: header.readUInt32BE(20) };
}
