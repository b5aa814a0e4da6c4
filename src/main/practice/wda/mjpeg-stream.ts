import { createServer, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { clamp } from '../ui/geometry.ts';
import { Listener } from './listener.ts';
import type { Runner } from './route.ts';

const GREETING: string = [
  'HTTP/1.0 200 OK',
  'Server: WDA MJPEG Server',
  'Connection: close',
  'Max-Age: 0',
  'Expires: 0',
  'Cache-Control: no-cache, private',
  'Pragma: no-cache',
  'Content-Type: multipart/x-mixed-replace; boundary=--BoundaryString',
  '\r\n',
].join('\r\n');
const FASTEST_FRAMERATE = 60;
const FRAMES_BEHIND = 4;
const CAPTURE_RETRY_MS = 2000;

function part(jpeg: Buffer): Buffer {
  const head = `--BoundaryString\r\nContent-type: image/jpeg\r\nContent-Length: ${jpeg.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), jpeg, Buffer.from('\r\n\r\n')]);
}

/** Sends frames for as long as someone is watching, and does nothing otherwise. */
export class MjpegStream {
  readonly listener: Listener = new Listener(createServer({ noDelay: true }, (socket) => this.accept(socket)));
  private readonly viewers: Set<Socket> = new Set();
  private state: 'flowing' | 'stalled' | 'stopped' = 'flowing';
  private broadcasting = false;

  constructor(private readonly runner: Runner) {}

  /** Frames a second, and 0 while nobody is connected. */
  get rate(): number {
    const rate = this.runner.sessions.settings.mjpegServerFramerate;
    if (this.viewers.size === 0) return 0;
    return rate > 0 ? Math.min(rate, FASTEST_FRAMERATE) : FASTEST_FRAMERATE;
  }

  setState(state: 'flowing' | 'stalled' | 'stopped'): void {
    this.state = state;
    if (state === 'stopped') this.listener.disconnectAll();
  }

  private accept(socket: Socket): void {
    socket.on('close', () => this.viewers.delete(socket));
    // Any byte starts the stream; the request is never parsed.
    socket.once('data', () => {
      if (this.state === 'stopped') {
        socket.destroy();
        return;
      }
      socket.write(GREETING);
      this.viewers.add(socket);
      if (!this.broadcasting) void this.broadcast();
    });
  }

  private async broadcast(): Promise<void> {
    this.broadcasting = true;
    while (this.viewers.size > 0) {
      let nextAt = performance.now() + 1000 / this.rate;
      try {
        if (this.state === 'flowing') await this.sendFrame();
      } catch {
        // A failed capture pauses a phone's stream too. A screenshot request reports the reason.
        nextAt += CAPTURE_RETRY_MS;
      }
      await delay(Math.max(1, nextAt - performance.now()), undefined, { ref: false });
    }
    this.broadcasting = false;
  }

  private async sendFrame(): Promise<void> {
    const { camera, phone, sessions } = this.runner;
    const { mjpegScalingFactor, mjpegFixOrientation } = sessions.settings;
    const viewers = [...this.viewers];
    const arrivesAt = performance.now() + phone.latency.streamLagMs;
    const bytes = part(await camera.frame(clamp(mjpegScalingFactor, 1, 100), mjpegFixOrientation));
    const deliver = (): void => {
      if (this.state !== 'flowing') return;
      for (const viewer of viewers) {
        if (viewer.writable && viewer.writableLength < FRAMES_BEHIND * bytes.length) viewer.write(bytes);
      }
    };
    // The lag counts from the capture, so the time that drawing took is part of it.
    const leftMs = arrivesAt - performance.now();
    if (leftMs > 0) setTimeout(deliver, leftMs).unref();
    else deliver();
  }
}
