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

/** Stands where the WebDriverAgent runner would: a command port and a stream port in front of one phone. */
export class PracticeRunner {
  readonly sessions: Sessions = new Sessions();
  readonly stalls: Stalls = new Stalls();
  readonly log: RequestLog = new RequestLog();
  readonly commands: Listener;
  readonly stream: MjpegStream;
  private readonly dispatcher: Dispatcher;

  constructor(phone: Phone, scale: number) {
    const runner: Runner = { phone, camera: new Camera(phone, scale), sessions: this.sessions, stalls: this.stalls };
    this.dispatcher = new Dispatcher(runner, this.log);
    this.commands = new Listener(createWdaServer(this.dispatcher, this.sessions));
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
  }
}
