import type { Socket } from 'node:net';
import type { Phone } from '../model/phone.ts';
import { Camera } from '../picture/camera.ts';
import { Dispatcher } from './dispatcher.ts';
import { createWdaServer } from './http-server.ts';
import { Listener } from './listener.ts';
import { MjpegStream } from './mjpeg-stream.ts';
import { RequestLog } from './request-log.ts';
import type { Runner } from './route.ts';
import { Sessions } from './sessions.ts';
import { Stalls } from './stalls.ts';

const LEAK_MENDED_IN = '16.13.0';
/** Assumed. It depends on how many files the phone lets a process open. */
const MOST_SOCKETS = 256;

/** Stands where the WebDriverAgent runner would: a command port and a stream port in front of one phone. */
export class PracticeRunner {
  readonly sessions: Sessions = new Sessions();
  readonly stalls: Stalls = new Stalls();
  readonly log: RequestLog = new RequestLog();
  readonly commands: Listener;
  readonly stream: MjpegStream;
  leakedSockets = 0;
  private readonly dispatcher: Dispatcher;

  constructor(phone: Phone, scale: number, version: string) {
    const runner: Runner = {
      phone,
      camera: new Camera(phone, scale),
      sessions: this.sessions,
      stalls: this.stalls,
      version,
    };
    this.dispatcher = new Dispatcher(runner, this.log);
    const server = createWdaServer(this.dispatcher, this.sessions);
    if (version.localeCompare(LEAK_MENDED_IN, 'en', { numeric: true }) < 0)
      server.on('connection', (socket: Socket) => this.leak(socket));
    this.commands = new Listener(server);
    this.stream = new MjpegStream(runner);
  }

  async start(): Promise<void> {
    await this.commands.open();
    await this.stream.listener.open();
  }

  async stop(): Promise<void> {
    this.dispatcher.forgetQueue();
    this.sessions.reset();
    await Promise.all([this.commands.close(), this.stream.listener.close()]);
    this.leakedSockets = 0;
  }

  private leak(socket: Socket): void {
    if (this.leakedSockets >= MOST_SOCKETS) socket.destroy();
    else socket.once('close', () => this.leakedSockets++);
  }
}
