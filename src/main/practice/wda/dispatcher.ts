import type { ReceivedRequest } from '../types.ts';
import { ALERT_ROUTES } from './alert-routes.ts';
import { APP_ROUTES } from './app-routes.ts';
import { idleMs, inputMs } from './costs.ts';
import { DEVICE_ROUTES } from './device-routes.ts';
import { ELEMENT_ROUTES } from './element-routes.ts';
import { WdaError } from './errors.ts';
import type { RequestLog } from './request-log.ts';
import type { Body, Call, InputRoute, Route, Runner } from './route.ts';
import { SESSION_ROUTES } from './session-routes.ts';
import { Snapshots, takesSnapshot } from './snapshots.ts';
import { SOURCE_ROUTES } from './source-routes.ts';
import { TOUCH_ROUTES } from './touch-routes.ts';

const ROUTES: Route[] = [
  ...SESSION_ROUTES,
  ...SOURCE_ROUTES,
  ...TOUCH_ROUTES,
  ...ELEMENT_ROUTES,
  ...APP_ROUTES,
  ...DEVICE_ROUTES,
  ...ALERT_ROUTES,
];

/** In place of a value: the connection is to be cut with no answer. */
export const NO_REPLY: unique symbol = Symbol('no reply');

interface Command {
  request: ReceivedRequest;
  sessionId: string | undefined;
  route: Route;
}

interface Pending extends Command {
  abandon: (reason: WdaError) => void;
}

/** Runs commands one at a time, as WebDriverAgent's main queue does. */
export class Dispatcher {
  private readonly pending: Set<Pending> = new Set();
  private readonly snapshots: Snapshots;
  private tail: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly runner: Runner,
    private readonly log: RequestLog,
  ) {
    this.snapshots = new Snapshots(runner);
  }

  async dispatch(method: string, url: URL, body: Body): Promise<unknown> {
    const [, sessionId, path = ''] = /^(?:\/session\/([^/]+))?(.*)$/i.exec(decodeURIComponent(url.pathname)) ?? [];
    const excluded = sessionId ? 'never' : 'required';
    const route = ROUTES.find((one) => one.method === method && one.session !== excluded && one.pattern.test(path));
    const query = Object.fromEntries(url.searchParams);
    const request: ReceivedRequest = {
      method,
      path,
      query,
      body,
      input: route?.input ?? false,
      arrivedAt: performance.now(),
      snapshots: takesSnapshot(path),
      acted: false,
    };
    this.log.arrived(request);
    if (!route) throw new WdaError('unknown command', `Unhandled endpoint: ${url.pathname}`);
    const command: Command = { request, sessionId, route };
    if (route.input || !route.bypassesQueue) return this.enqueue(command);
    const value = await this.run(command);
    if (method === 'DELETE') this.abandonSession(sessionId);
    return value;
  }

  /** As when the runner dies: nothing that is queued ever runs. */
  forgetQueue(): void {
    this.pending.clear();
    this.tail = Promise.resolve();
  }

  private abandonSession(sessionId: string | undefined): void {
    const message = `Session ${sessionId} was deleted while this request was still pending`;
    for (const command of this.pending) {
      if (command.sessionId !== sessionId) continue;
      this.pending.delete(command);
      command.abandon(new WdaError('invalid session id', message));
    }
  }

  private enqueue(command: Command): Promise<unknown> {
    const { phone, stalls } = this.runner;
    return new Promise((resolve, reject) => {
      const entry: Pending = { ...command, abandon: reject };
      this.pending.add(entry);
      this.tail = this.tail
        .then(async () => {
          await stalls.while(() => phone.quirks.hanging && this.pending.has(entry));
          if (this.pending.has(entry)) await stalls.sleep(phone.quirks.slowMs);
          if (this.pending.has(entry)) resolve(await this.run(command));
        })
        .catch(reject)
        .finally(() => this.pending.delete(entry));
    });
  }

  private async run({ request, sessionId, route }: Command): Promise<unknown> {
    if (sessionId && sessionId !== this.runner.sessions.activeId) {
      throw new WdaError('invalid session id', 'Session does not exist');
    }
    if (request.snapshots) await this.snapshots.take(request.path);
    const params = route.pattern.exec(request.path)?.slice(1) ?? [];
    const call: Call = { ...this.runner, body: request.body, query: request.query, params };
    if (route.input) {
      const reply = await this.runInput(route, call, request);
      await call.stalls.sleep(idleMs(request, call));
      return reply;
    }
    const value = await route.run(call);
    this.log.acted(request);
    return value;
  }

  private async runInput(route: InputRoute, call: Call, request: ReceivedRequest): Promise<unknown> {
    const { quirks, latency, recording } = call.phone;
    await call.stalls.sleep(inputMs(request, latency));
    const act = route.prepare(call);
    if (quirks.swallowNextInput) {
      quirks.swallowNextInput = false;
      return null;
    }
    const dropReply = quirks.dropNextReply;
    quirks.dropNextReply = false;
    try {
      const value = recording ? null : await act();
      return dropReply ? NO_REPLY : value;
    } finally {
      this.log.acted(request);
    }
  }
}
