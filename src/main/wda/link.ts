import { z } from 'zod';
import type { Size } from '../../preload/contract/geometry.ts';
import { ConnectionError, isBroken } from '../driver/errors.ts';
import { Lock, until } from '../waiting.ts';
import {
  type Command,
  get,
  isReplyLost,
  isSessionGone,
  isStale,
  type Link,
  parsed,
  post,
  sessionPath,
} from '../webdriver/link.ts';
import type { Request, Transport } from '../webdriver/transport.ts';
import { screenFacts, wdaSettings } from '../webdriver/wda-settings.ts';
import { hasFault, STATUS_TIMEOUT_MS, statusOver, type WdaStatus } from './status.ts';

/** Keeps a WDA session alive and gives WDA one command at a time, since it cannot cancel what it has received. */
export class WdaLink implements Link {
  private readonly queue = new Lock();
  private sessionId: string | undefined;
  /** The timeout that the session's deadline for a busy app was made from. */
  private sessionTimeoutMs: number | undefined;
  /** Asked for once, since it costs a snapshot. */
  private screen: z.infer<typeof screenFacts> | undefined;
  private leaksSockets = true;
  private readonly streamRate = { wanted: 10, applied: 10 };

  constructor(
    private readonly transport: Transport,
    private readonly timeoutMs: () => number,
  ) {}

  status(): Promise<WdaStatus> {
    return statusOver(this.transport);
  }

  /** Whether a window of this size is the whole screen, upright. */
  fillsScreen({ width, height }: Size): boolean {
    const sides = Object.values(this.screen?.screenSize ?? {});
    return width === Math.min(...sides) && height === Math.max(...sides);
  }

  read(command: Command, signal: AbortSignal): Promise<unknown> {
    return this.enqueue(signal, async () => {
      try {
        return await this.inSession(command, signal);
      } catch (error) {
        if (!isSessionGone(error) && !isBroken(error)) throw error;
        return this.inSession(command, signal);
      }
    });
  }

  /** For the few routes that WDA serves beside its queue, and with no session. */
  readAtOnce(command: Command, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    return until(this.transport.read({ ...command, timeoutMs: this.timeoutMs() }), signal);
  }

  act(command: Command, signal: AbortSignal, onLeft: (left: boolean) => void): Promise<unknown> {
    return this.enqueue(signal, async () => {
      try {
        return await this.actOnce(command, signal, onLeft);
      } catch (error) {
        if (!wasNeverRun(error) || error instanceof ConnectionError) throw error;
        return this.actOnce(command, signal, onLeft);
      }
    });
  }

  /** Starts no session, which would take the phone from another tool. The next one is given the rate. */
  setStreamRate(framesPerSecond: number): void {
    const { streamRate } = this;
    streamRate.wanted = framesPerSecond;
    const { signal } = new AbortController();
    const apply = async (): Promise<void> => {
      const { wanted, applied } = streamRate;
      if (!this.sessionId || wanted === applied) return;
      await this.inSession(post('/appium/settings', { settings: { mjpegServerFramerate: wanted } }), signal);
      streamRate.applied = wanted;
    };
    // Frames at the old rate still serve.
    this.enqueue(signal, apply).catch(() => undefined);
  }

  close(): void {
    this.transport.close();
  }

  private async actOnce(command: Command, signal: AbortSignal, onLeft: (left: boolean) => void): Promise<unknown> {
    await this.ensureSession();
    signal.throwIfAborted();
    const recall = (): void => this.dropSession();
    signal.addEventListener('abort', recall, { once: true });
    onLeft(true);
    try {
      // If a kept connection turns out to be dead, the input counts as one that may have run.
      return await this.inSession({ ...command, ownConnection: !this.leaksSockets }, signal);
    } catch (error) {
      if (wasNeverRun(error) || isStale(error)) onLeft(false);
      else if (isReplyLost(error)) recall();
      throw error;
    } finally {
      signal.removeEventListener('abort', recall);
    }
  }

  /** The caller may leave early, but the next command still waits for WDA to finish this one. */
  private enqueue(signal: AbortSignal, work: () => Promise<unknown>): Promise<unknown> {
    const inTurn = (): Promise<unknown> => {
      if (this.sessionTimeoutMs !== this.timeoutMs()) this.sessionId = undefined;
      return work();
    };
    return until(this.queue.hold(signal, inTurn), signal);
  }

  private async inSession(command: Request, signal: AbortSignal): Promise<unknown> {
    const id = this.sessionId ?? (await this.ensureSession());
    signal.throwIfAborted();
    try {
      return await this.transport.send({
        ...command,
        path: sessionPath(id) + command.path,
        timeoutMs: this.timeoutMs(),
      });
    } catch (error) {
      if (isSessionGone(error) && this.sessionId === id) this.sessionId = undefined;
      throw error;
    }
  }

  private async ensureSession(): Promise<string> {
    if (this.sessionId) return this.sessionId;
    const timeoutMs = this.timeoutMs();
    const send = (command: Command): Promise<unknown> => this.transport.send({ ...command, timeoutMs });
    // Asked for each session, since WDA may have been replaced.
    const status = await this.status();
    this.leaksSockets = hasFault(status, 'socketLeak');
    // With no bundleId, the session drives the whole phone and relaunches nothing.
    const created = await send(post('/session', { capabilities: { alwaysMatch: {} } }));
    const { sessionId } = parsed(z.object({ sessionId: z.string() }), created);
    this.screen ??= parsed(screenFacts, await send(get(`${sessionPath(sessionId)}/wda/screen`)));
    const framesPerSecond = this.streamRate.wanted;
    const hasDeadline = !hasFault(status, 'deadlineCrash');
    const settings = wdaSettings({ timeoutMs, scale: this.screen.scale, framesPerSecond, hasDeadline });
    await send(post(`${sessionPath(sessionId)}/appium/settings`, { settings }));
    this.streamRate.applied = framesPerSecond;
    [this.sessionId, this.sessionTimeoutMs] = [sessionId, timeoutMs];
    return sessionId;
  }

  /** Deleting the session is the only way to stop an input that waits in WDA's own queue from landing later. */
  private dropSession(): void {
    const id = this.sessionId;
    this.sessionId = undefined;
    if (!id) return;
    this.transport
      .send({ method: 'DELETE', path: sessionPath(id), timeoutMs: STATUS_TIMEOUT_MS, ownConnection: true })
      .catch(() => undefined);
  }
}

/** A session deleted under a pending request gives the same code with other words, and that request may have run. */
function wasNeverRun(error: unknown): boolean {
  if (error instanceof ConnectionError) return !error.connected;
  return isSessionGone(error) && error.message.includes('does not exist');
}
