export const LARGEST_FRAME = 16 * 1024 * 1024;
const LONGEST_HEADER = 8 * 1024;
const HEADER_END = '\r\n\r\n';

/** Cuts WDA's stream into JPEGs by their stated lengths, since its boundary is not valid MIME. */
export class MjpegParser {
  private header = Buffer.alloc(0);
  private frame: Buffer | undefined;
  private filled = 0;

  push(chunk: Buffer): Buffer[] {
    const frames: Buffer[] = [];
    let rest = chunk;
    while (rest.length > 0) {
      if (!this.frame) {
        rest = this.readHeader(rest);
        continue;
      }
      const copied = rest.copy(this.frame, this.filled);
      this.filled += copied;
      rest = rest.subarray(copied);
      if (this.filled < this.frame.length) continue;
      frames.push(this.frame);
      this.frame = undefined;
    }
    return frames;
  }

  private readHeader(chunk: Buffer): Buffer {
    const carried = this.header.length;
    const text = Buffer.concat([this.header, chunk.subarray(0, LONGEST_HEADER)]);
    const end = text.indexOf(HEADER_END);
    if (end < 0) {
      if (text.length >= LONGEST_HEADER) throw new Error('This is not an MJPEG stream.');
      this.header = text;
      return chunk.subarray(chunk.length);
    }
    this.header = Buffer.alloc(0);
    const header = text.toString('latin1', 0, end);
    const status = /^HTTP\/\S+ (?!200)(\d{3})/.exec(header)?.[1];
    if (status) throw new Error(`This is not an MJPEG stream (HTTP ${status}).`);
    const length = Number(/^content-length:\s*(\d+)/im.exec(header)?.[1] ?? 0);
    if (length > LARGEST_FRAME) throw new Error('A frame of the stream is past the limit of 16 MiB.');
    if (length > 0) [this.frame, this.filled] = [Buffer.alloc(length), 0];
    return chunk.subarray(end + HEADER_END.length - carried);
  }
}
