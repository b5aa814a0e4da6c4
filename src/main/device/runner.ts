import { EventEmitter } from 'node:events';
import type { Obstacle, Supervisor } from '../driver/driver.ts';
import { Inventory } from '../driver/inventory.ts';
import { messageOf } from '../refusal.ts';
import { monotonicNow, sleep } from '../waiting.ts';
import { statusOver, wdaTransport } from '../wda/status.ts';
import { refused, type Wire } from '../webdriver/wire.ts';
import { findCabled, findSimulator, isSimulator } from './discovery.ts';
import type { Handset, Ports } from './handset.ts';
import { LaunchFault } from './launch-faults.ts';
import { type LaunchOptions, runWda } from './launcher.ts';

const POLL_MS = 1000;
/** Each launch can ask for the passcode, so they get rarer and then stop. */
const RELAUNCH_AFTER_S = [2, 15, 60];
/** A runner that served this long starts the count again. Its build does not count. */
const STEADY_MS = 120_000;
const WAIT = 'Wait; the first build takes a few minutes.';
const START_AGAIN = 'press Start in the Connect tab, or start Tapwarden again.';

/** Keeps WebDriverAgent running on one device. It relaunches only a runner that has exited, never one that is slow. */
export class Runner extends EventEmitter<{ change: [] }> implements Supervisor {
  obstacle: Obstacle | undefined;
  readonly inventory = new Inventory({
    listApps: () => this.attached().listApps(),
    followLog: (onLine, signal) => this.attached().followLog(onLine, signal),
  });
  private handset: Handset | undefined;
  private readySince: number | undefined;
  private stopping = new AbortController();
  private ended = Promise.resolve();

  constructor(
    readonly udid: string,
    private readonly options: () => LaunchOptions,
  ) {
    super();
    this.start();
  }

  get isSimulator(): boolean {
    return isSimulator(this.udid);
  }

  get streamPort(): number | undefined {
    return this.handset?.ports.mjpeg;
  }

  /** A port leads nowhere while the runner is down, since another program may have taken it. */
  wire(port: keyof Ports): Wire {
    return wireTo(() => (this.obstacle ? undefined : this.handset), port);
  }

  start(): void {
    this.stopping.abort();
    this.stopping = new AbortController();
    const { signal } = this.stopping;
    this.report({ condition: 'building', what: 'Looking for the phone', nextStep: 'Wait a moment.' });
    this.ended = this.ended
      .then(() => this.supervise(signal))
      .catch((error: unknown) => {
        if (!signal.aborted)
          this.report({ condition: 'stopped', what: messageOf(error), nextStep: `Then ${START_AGAIN}` });
      });
  }

  /** Resolves once everything that it started has ended. */
  stop(): Promise<void> {
    this.stopping.abort();
    this.report({ condition: 'stopped', what: 'WebDriverAgent was stopped', nextStep: `To go on, ${START_AGAIN}` });
    return this.ended;
  }

  private async supervise(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (!this.isSimulator) return this.followCable(signal);
    const simulator = await findSimulator(this.udid);
    signal.throwIfAborted();
    if (simulator) return this.keepRunning(simulator, signal);
    throw new Error('Xcode does not list this simulator; `tapwarden devices` shows those that it does');
  }

  private async followCable(signal: AbortSignal): Promise<void> {
    for (let briefStays = 0; ; ) {
      const iphone = await findCabled(this.udid);
      if (iphone) {
        const since = monotonicNow();
        await whileAttached(iphone, signal, async (attached) => {
          if (briefStays > 0 && !(await listens(iphone, attached))) await this.waitOutLooseCable(briefStays, attached);
          await this.keepRunning(iphone, attached);
        });
        briefStays = monotonicNow() - since > STEADY_MS ? 0 : briefStays + 1;
      }
      signal.throwIfAborted();
      const nextStep = 'Plug it in and unlock it. Tapwarden then carries on by itself.';
      this.report({ condition: 'unplugged', what: 'The phone is not plugged in', nextStep });
      await sleep(POLL_MS, signal);
    }
  }

  private waitOutLooseCable(briefStays: number, signal: AbortSignal): Promise<void> {
    const seconds = RELAUNCH_AFTER_S[briefStays - 1] ?? Math.max(...RELAUNCH_AFTER_S);
    this.report({ condition: 'building', what: 'The cable is back', nextStep: `Tapwarden launches in ${seconds} s.` });
    return sleep(seconds * 1000, signal);
  }

  private async keepRunning(handset: Handset, signal: AbortSignal): Promise<void> {
    this.handset = handset;
    if (handset.wake) this.report({ condition: 'building', what: 'Booting the simulator', nextStep: WAIT });
    const putToSleep = await handset.wake?.(signal);
    try {
      for (let failures = 0; ; failures++) {
        this.readySince = undefined;
        const { message: what, remedy, needsPerson, output } = await this.runOnce(handset, signal);
        if (monotonicNow() - (this.readySince ?? Number.POSITIVE_INFINITY) > STEADY_MS && !needsPerson) failures = 0;
        const seconds = needsPerson ? undefined : RELAUNCH_AFTER_S[failures];
        const nextStep = seconds ? `Tapwarden tries again in ${seconds} s.` : `${remedy} Then ${START_AGAIN}`;
        this.report({ condition: 'stopped', what, nextStep, output });
        if (seconds) await sleep(seconds * 1000, signal);
        else while (!(await listens(handset, signal))) await sleep(POLL_MS, signal);
      }
    } finally {
      this.handset = undefined;
      await putToSleep?.().catch(() => undefined);
    }
  }

  /** Returns why WebDriverAgent no longer runs. One that somebody else started is used as it is, and left running. */
  private async runOnce(handset: Handset, signal: AbortSignal): Promise<LaunchFault> {
    const transport = wdaTransport(wireTo(() => handset, 'wda'));
    const over = new AbortController();
    const onReady = (): void => {
      this.readySince = monotonicNow();
      this.report(undefined);
      void this.inventory.follow(over.signal);
    };
    try {
      if (await listens(handset, signal)) {
        onReady();
        while (await listens(handset, signal)) await sleep(POLL_MS, signal);
        return new LaunchFault('WebDriverAgent has stopped', 'Run `tapwarden doctor`.', false);
      }
      const status = (): Promise<object> => statusOver(transport);
      const onProgress = (what: string, nextStep = WAIT): void => {
        if (!signal.aborted) this.report({ condition: 'building', what, nextStep });
      };
      return await runWda(handset, this.options(), { status, onProgress, onReady }, signal);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof LaunchFault) return error;
      throw error;
    } finally {
      over.abort();
      transport.close();
    }
  }

  private attached(): Handset {
    if (this.handset) return this.handset;
    throw new Error('The phone is not connected.');
  }

  private report(obstacle: Obstacle | undefined): void {
    if (obstacle?.what === this.obstacle?.what && obstacle?.nextStep === this.obstacle?.nextStep) return;
    this.obstacle = obstacle;
    this.emit('change');
  }
}

function wireTo(current: () => Handset | undefined, port: keyof Ports): Wire {
  return {
    url: new URL('http://127.0.0.1'),
    dial: async (signal) => {
      const handset = current();
      if (!handset) throw refused();
      return handset.dial(handset.ports[port], signal);
    },
  };
}

/** Only a phone has a port of its own. On a simulator's, any program of this computer could be listening. */
async function listens(handset: Handset, signal: AbortSignal): Promise<boolean> {
  const socket = handset.found.kind === 'iphone' && (await handset.dial(handset.ports.wda, signal).catch(() => false));
  signal.throwIfAborted();
  return typeof socket === 'object' && Boolean(socket.destroy());
}

/** Runs the work until the cable comes out or the signal aborts. */
async function whileAttached(
  handset: Handset,
  signal: AbortSignal,
  work: (attached: AbortSignal) => Promise<void>,
): Promise<void> {
  const gone = new AbortController();
  const attached = AbortSignal.any([signal, gone.signal]);
  const watch = async (): Promise<void> => {
    while (await handset.isAttached()) await sleep(POLL_MS, attached);
  };
  watch()
    .catch(() => undefined)
    .finally(() => gone.abort());
  try {
    await work(attached);
  } catch (error) {
    if (!attached.aborted) throw error;
  } finally {
    gone.abort();
  }
}
