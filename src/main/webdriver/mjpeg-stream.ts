import { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import type { Frame, FrameStream } from '../driver/driver.ts';
import { messageOf } from '../refusal.ts';
import { Age } from '../waiting.ts';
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
  private silence: Age | undefined;
  private readonly wants = new Set<{ framesPerSecond: number }>();
  /** Present while the stream is wanted. */
  private flowing: AbortController | undefined;
  private isClosed = false;

  constructor(
    private readonly wire: Wire,
    private readonly setRate: (framesPerSecond: number) => void,
  ) {
    super();
    // A wait that is given up keeps its listener until the next frame, and quick calls give up many.
    this.setMaxListeners(0);
  }

  get silentMs(): number {
    return this.silence?.ms ?? Number.POSITIVE_INFINITY;
  }

  want(framesPerSecond: number): () => void {
    const want = { framesPerSecond };
    this.wants.add(want);
    this.meetWants();
    return () => {
      if (this.wants.delete(want)) this.meetWants();
    };
  }

  /** Cuts short the wait before the next attempt. */
  retryNow(): void {
    this.retryMs = RETRY_MS.first;
    if (this.retry && this.flowing) this.open(this.flowing.signal);
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  /** WDA captures the whole screen for each frame, and nothing while no client is connected. */
  private meetWants(): void {
    if (this.isClosed || this.wants.size === 0) {
      this.stop();
      return;
    }
    this.setRate(Math.max(...[...this.wants].map(({ framesPerSecond }) => framesPerSecond)));
    if (this.flowing) return;
    this.flowing = new AbortController();
    this.silence = new Age();
    this.retryMs = RETRY_MS.first;
    this.open(this.flowing.signal);
  }

  private stop(): void {
    this.flowing?.abort();
    clearTimeout(this.retry);
    this.socket?.destroy();
    [this.flowing, this.retry, this.latest, this.silence] = [undefined, undefined, undefined, undefined];
  }

  private open(stopped: AbortSignal): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.wire.dial(stopped).then(
      (socket) => this.read(socket, stopped),
      () => this.openLater(stopped),
    );
  }

  private openLater(stopped: AbortSignal): void {
    if (stopped.aborted) return;
    [this.latest, this.silence] = [undefined, undefined];
    this.retry = setTimeout(() => this.open(stopped), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
  }

  private read(socket: Socket, stopped: AbortSignal): void {
    if (stopped.aborted) return void socket.destroy();
    const { host, pathname, search } = this.wire.url;
    const parser = new MjpegParser();
    this.socket = socket.setTimeout(SILENCE_MS);
    socket.write(`GET ${pathname}${search} HTTP/1.0\r\nHost: ${host}\r\n\r\n`);
    socket.on('data', (chunk) => {
      const image = this.parse(parser, chunk, socket);
      if (!image) return;
      this.fault = undefined;
      this.retryMs = RETRY_MS.first;
      this.silence = new Age();
      this.latest = { image, receivedAt: Date.now() };
      this.emit('frame', this.latest);
    });
    socket.on('timeout', () => socket.destroy());
    socket.on('error', () => socket.destroy());
    socket.on('close', () => this.openLater(stopped));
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
