import { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import type { Frame, FrameStream } from '../driver/driver.ts';
import { messageOf } from '../refusal.ts';
import { MjpegParser } from './mjpeg-parser.ts';
import type { Wire } from './wire.ts';

const RETRY_MS = { first: 250, longest: 10_000 };
/** A failed capture pauses WDA's stream for up to ten seconds. */
const SILENCE_MS = 15_000;

/** The phone's picture stream. It reconnects by itself, backing off, and keeps only the newest frame. */
export class MjpegStream extends EventEmitter<{ frame: [Frame] }> implements FrameStream {
  latest: Frame | undefined;
  fault: string | undefined;
  private socket: Socket | undefined;
  private retry: NodeJS.Timeout | undefined;
  private retryMs = RETRY_MS.first;
  private readonly closing = new AbortController();

  constructor(private readonly wire: Wire) {
    super();
    this.open();
  }

  /** Cuts short the wait before the next attempt. */
  retryNow(): void {
    this.retryMs = RETRY_MS.first;
    if (this.retry) this.open();
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.retry);
    this.retry = undefined;
    this.socket?.destroy();
  }

  private open(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.wire.dial(this.closing.signal).then(
      (socket) => this.read(socket),
      () => this.openLater(),
    );
  }

  private openLater(): void {
    this.latest = undefined;
    if (this.closing.signal.aborted) return;
    this.retry = setTimeout(() => this.open(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
  }

  private read(socket: Socket): void {
    const { host, pathname, search } = this.wire.url;
    const parser = new MjpegParser();
    this.socket = socket.setTimeout(SILENCE_MS);
    socket.write(`GET ${pathname}${search} HTTP/1.0\r\nHost: ${host}\r\n\r\n`);
    socket.on('data', (chunk) => {
      const image = this.parse(parser, chunk, socket);
      if (!image) return;
      this.fault = undefined;
      this.retryMs = RETRY_MS.first;
      this.latest = { image, receivedAt: Date.now() };
      this.emit('frame', this.latest);
    });
    socket.on('timeout', () => socket.destroy());
    socket.on('error', () => socket.destroy());
    socket.on('close', () => this.openLater());
  }

  /** The newest whole frame in the chunk. A stream that cannot be parsed is dropped and opened again. */
  private parse(parser: MjpegParser, chunk: Buffer, socket: Socket): Buffer | undefined {
    try {
      return parser.push(chunk).at(-1);
    } catch (error) {
      this.fault = messageOf(error);
      socket.destroy();
      return undefined;
    }
  }
}
