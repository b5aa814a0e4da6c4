import { hash } from 'node:crypto';
import type { Size } from '../../../preload/contract/geometry.ts';
import { base64 } from '../trace-source.ts';
import { asText } from './text.ts';

const USUAL_SIZE = { width: 390, height: 844 };
const START_OF_FRAME = [0xc0, 0xc1, 0xc2];

/** Writes each distinct picture once. SVG's `use` can show it again without a script. */
export class PagePictures {
  private readonly written = new Set<string>();

  /** `marks` are drawn over it, in the phone's points: a stored picture has one pixel for each. */
  show(jpeg: Uint8Array, description: string, marks = ''): string {
    const id = `p${hash('sha256', jpeg, 'base64url').slice(0, 16)}`;
    const { width, height } = sizeOf(jpeg);
    const image = this.written.has(id)
      ? `<use href="#${id}"/>`
      : `<image id="${id}" width="${width}" height="${height}" href="data:image/jpeg;base64,${base64(jpeg)}"/>`;
    this.written.add(id);
    return `<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${asText(description)}">${image}${marks}</svg>`;
  }
}

/** Walks the segments, each a marker and a length, to the frame's header. */
function sizeOf(jpeg: Uint8Array): Size {
  const bytes = new DataView(jpeg.buffer, jpeg.byteOffset, jpeg.byteLength);
  for (let at = 2; at + 9 <= jpeg.length; at += 2 + bytes.getUint16(at + 2)) {
    if (START_OF_FRAME.includes(bytes.getUint8(at + 1)))
      return { width: bytes.getUint16(at + 7), height: bytes.getUint16(at + 5) };
  }
  return USUAL_SIZE;
}
