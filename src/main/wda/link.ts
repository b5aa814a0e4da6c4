import { z } from 'zod';
import { CommandError, ConnectionError, isTimeout } from '../driver/errors.ts';
import { Lock, until } from '../waiting.ts';
import { STATUS_TIMEOUT_MS, type WdaRequest, type WdaStatus, type WdaTransport } from './transport.ts';

/** WDA fails a whole read a little above this depth. */
export const SNAPSHOT_DEPTH = 60;
const STREAM_PIXELS_PER_POINT = 1.5;
/** WDA must give up on a busy app before we give up on WDA, or its queue would still be held when Home is pressed. */
const BUSY_APP = { longestSeconds: 10, shareOfTimeout: 2 / 3 };

const WDA_SETTINGS = {
  snapshotMaxDepth: SNAPSHOT_DEPTH,
  // A looping video never goes idle, and the session does its own settling.
  waitForIdleTimeout: 1,
  animationCoolOffTimeout: 1,
  defaultAlertAction: '',
  // An element then comes with its rect, which would cost another snapshot.
  shouldUseCompactResponses: false,
  elementResponseAttributes: 'rect',
  mjpegServerScreenshotQuality: 60,
};

const screenScale = z.object({ scale: z.number().positive() });

export type Command = Pick<WdaRequest, 'method' | 'path' | 'body'>;

/** Keeps a WDA session alive and gives WDA one command at a time, since it cannot cancel what it has received. */
export class WdaLink {
  private readonly queue = new Lock();
  private sessionId: string | undefined;
  /** Asked for once, since it costs a snapshot. */
  private scale: number | undefined;
  private readonly streamRate = { wanted: 10, applied: 10 };

  constructor(
    private readonly transport: WdaTransport,
    private readonly timeoutMs: number,
  ) {}

  status(): Promise<WdaStatus> {
    return this.transport.status();
  }

  read(command: Command, signal: AbortSignal): Promise<unknown> {
    return this.enqueue(signal, async () => {
      try {
        return await this.inSession(command, signal);
      } catch (error) {
        if (!isSessionGone(error) && !(error instanceof ConnectionError && error.reason === 'broken')) throw error;
        return this.inSession(command, signal);
      }
    });
  }

  /** `onLeft` is told when the input leaves, and again, with false, if it then proves not to have run. */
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
      const body = { settings: { mjpegServerFramerate: wanted } };
      await this.inSession({ method: 'POST', path: '/appium/settings', body }, signal);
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
      return await this.inSession({ ...command, ownConnection: true }, signal);
    } catch (error) {
      if (wasNeverRun(error) || isStale(error)) onLeft(false);
      else if (isTimeout(error)) recall();
      throw error;
    } finally {
      signal.removeEventListener('abort', recall);
    }
  }

  /** The caller may leave early, but the next command still waits for WDA to finish this one. */
  private enqueue(signal: AbortSignal, work: () => Promise<unknown>): Promise<unknown> {
    return until(this.queue.hold(signal, work), signal);
  }

  private async inSession(command: Omit<WdaRequest, 'timeoutMs'>, signal: AbortSignal): Promise<unknown> {
    const id = this.sessionId ?? (await this.ensureSession());
    signal.throwIfAborted();
    try {
      return await this.transport.send({ ...command, path: sessionPath(id) + command.path, timeoutMs: this.timeoutMs });
    } catch (error) {
      if (isSessionGone(error) && this.sessionId === id) this.sessionId = undefined;
      throw error;
    }
  }

  private async ensureSession(): Promise<string> {
    if (this.sessionId) return this.sessionId;
    const send = (command: Command): Promise<unknown> => this.transport.send({ ...command, timeoutMs: this.timeoutMs });
    // With no bundleId, the session drives the whole phone and relaunches nothing.
    const created = await send({ method: 'POST', path: '/session', body: { capabilities: { alwaysMatch: {} } } });
    const { sessionId } = z.object({ sessionId: z.string() }).parse(created);
    this.scale ??= screenScale.parse(await send({ method: 'GET', path: `${sessionPath(sessionId)}/wda/screen` })).scale;
    const settings = {
      ...WDA_SETTINGS,
      accessibilityDeadline: Math.min(BUSY_APP.longestSeconds, (this.timeoutMs / 1000) * BUSY_APP.shareOfTimeout),
      mjpegScalingFactor: Math.min(100, Math.round((100 * STREAM_PIXELS_PER_POINT) / this.scale)),
      mjpegServerFramerate: this.streamRate.wanted,
    };
    await send({ method: 'POST', path: `${sessionPath(sessionId)}/appium/settings`, body: { settings } });
    this.streamRate.applied = settings.mjpegServerFramerate;
    this.sessionId = sessionId;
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

function sessionPath(id: string): string {
  return `/session/${encodeURIComponent(id)}`;
}

export function isSessionGone(error: unknown): error is CommandError {
  return error instanceof CommandError && error.error === 'invalid session id';
}

/** WDA looks an element up again before it acts on it. */
function isStale(error: unknown): boolean {
  return error instanceof CommandError && error.error === 'stale element reference';
}

/** A session deleted under a pending request gives the same code with other words, and that request may have run. */
function wasNeverRun(error: unknown): boolean {
  if (error instanceof ConnectionError) return !error.connected;
  return isSessionGone(error) && error.message.includes('does not exist');
}
