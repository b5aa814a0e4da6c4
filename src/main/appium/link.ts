import { ConnectionError, isBroken } from '../driver/errors.ts';
import { leaseEnded } from '../driver/lease.ts';
import { sleep, until } from '../waiting.ts';
import { type Command, get, isReplyLost, isSessionGone, isStale, type Link, post } from '../webdriver/link.ts';
import { forgetCrashedApp } from './crashed-app.ts';
import type { AppiumLease } from './lease.ts';
import type { AppiumSession } from './session.ts';

/** How WDA, Appium and Selenium Grid say that a session was gone before a command came. After any other wording, it may have run. */
const TURNED_AWAY = /does not exist|terminated or not started|Unable to find session/i;

/** Sends commands within the session that is held, and keeps that alive. It never opens one. */
export class AppiumLink implements Link {
  private framesPerSecond: number | undefined;

  constructor(
    private readonly lease: AppiumLease,
    private readonly keepAliveMs: number,
  ) {
    lease.on('taken', () => {
      this.applyStreamRate();
      void this.keepAlive();
    });
  }

  read(command: Command, signal: AbortSignal): Promise<unknown> {
    return this.inTurn(signal, async (session) => {
      try {
        return await session.send(command).catch((error: unknown) => {
          if (isBroken(error)) return session.send(command);
          return forgetCrashedApp(session, error).then(() => session.send(command));
        });
      } catch (error) {
        this.endIfLost(session, error);
        throw session.ended.aborted ? leaseEnded() : error;
      }
    });
  }

  act(command: Command, signal: AbortSignal, onLeft: (left: boolean) => void): Promise<unknown> {
    return this.inTurn(signal, async (session) => {
      // Ending the session is the only way to stop an input that waits in the lab from landing later.
      const recall = (): void => this.end(session, 'an input had to be recalled');
      signal.addEventListener('abort', recall, { once: true });
      this.lease.noteUse();
      onLeft(true);
      try {
        return await session.send(command, { ownConnection: true });
      } catch (error) {
        this.endIfLost(session, error);
        if (wasNeverRun(error)) {
          onLeft(false);
          throw session.ended.aborted ? leaseEnded() : error;
        }
        if (isReplyLost(error)) recall();
        throw error;
      } finally {
        signal.removeEventListener('abort', recall);
      }
    });
  }

  setStreamRate(framesPerSecond: number): void {
    if (framesPerSecond === this.framesPerSecond) return;
    this.framesPerSecond = framesPerSecond;
    this.applyStreamRate();
  }

  private applyStreamRate(): void {
    const { framesPerSecond: mjpegServerFramerate, lease } = this;
    if (!mjpegServerFramerate || !lease.session) return;
    // Frames at the old rate still serve.
    this.read(post('/appium/settings', { settings: { mjpegServerFramerate } }), lease.session.ended).catch(
      () => undefined,
    );
  }

  /** A server would end a silent session while a person decides on a request. It answers `/timeouts` without the phone. */
  private async keepAlive(): Promise<void> {
    const ended = this.lease.session?.ended;
    while (ended && !ended.aborted) {
      await sleep(this.keepAliveMs, ended)
        .then(() => this.read(get('/timeouts'), ended))
        .catch(() => undefined);
    }
  }

  /** The caller may leave early, but the next command still waits for this one. */
  private async inTurn(signal: AbortSignal, work: (session: AppiumSession) => Promise<unknown>): Promise<unknown> {
    const { session } = this.lease;
    if (!session) throw leaseEnded();
    const whileHeld = (): Promise<unknown> => {
      signal.throwIfAborted();
      if (session.ended.aborted) throw leaseEnded();
      return work(session);
    };
    return until(session.queue.hold(signal, whileHeld), signal);
  }

  /** Appium never gets a lost WDA session back. */
  private endIfLost(session: AppiumSession, error: unknown): void {
    if (isSessionGone(error)) this.end(session, 'the lab ended the session');
    else if (error instanceof ConnectionError && error.reason === 'refused')
      this.end(session, 'the lab stopped answering');
  }

  private end(session: AppiumSession, why: string): void {
    if (session === this.lease.session) void this.lease.giveBack(why);
  }
}

function wasNeverRun(error: unknown): boolean {
  if (error instanceof ConnectionError) return !error.connected;
  return isStale(error) || (isSessionGone(error) && TURNED_AWAY.test(error.message));
}
