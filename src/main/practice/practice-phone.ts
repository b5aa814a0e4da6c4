import { type AppMaker, installApps } from './apps/install.ts';
import { createFaults, type Faults } from './faults.ts';
import { BUNDLE } from './model/app.ts';
import { Phone } from './model/phone.ts';
import { appShapes } from './picture/scene.ts';
import type { Effect, Latency, Launch, PracticeOptions, ReceivedRequest, SettingValue } from './types.ts';
import { PracticeRunner } from './wda/practice-runner.ts';
import type { InputListener, RequestCounts } from './wda/request-log.ts';

export type { Faults, RaisedAlert } from './faults.ts';
export { BUNDLE } from './model/app.ts';
export type { Effect, Latency, PracticeOptions, ReceivedRequest, RecordedNode } from './types.ts';
export { REAL_COSTS } from './wda/costs.ts';

const DEFAULT_SCALE = 3;
const DEFAULT_WDA_VERSION = '16.15.3';

export interface PracticePhone {
  readonly wdaUrl: string;
  readonly mjpegUrl: string;
  readonly ledger: Effect[];
  /** The latest 20,000 requests. `counts` covers all of them. */
  readonly received: ReceivedRequest[];
  readonly counts: Readonly<RequestCounts>;
  readonly faults: Faults;
  latency: Latency;
  clipboard: string;
  /** The latest 20,000 requests that were input and really ran. */
  inputs(): ReceivedRequest[];
  /** How many times the page source has been asked for. */
  treeReads(): number;
  /** The connections that a client has closed and an old WebDriverAgent has not freed. */
  leakedSockets(): number;
  /** The frames a second that the stream is sending, and 0 while nobody is connected. */
  streamRate(): number;
  /** Calls back after each input has acted and before it is answered. Returns a function that unsubscribes. */
  onInput(listener: InputListener): () => void;
  /** The installed apps. A log line names its app by `executable`. */
  apps(): { bundleId: string; name: string; executable: string }[];
  /** Calls back with each line of the device's log. Returns a function that unsubscribes. */
  onLog(listener: (line: string) => void): () => void;
  /** Writes a line to that log, as the app in front. */
  log(message: string): void;
  /** The bundle id of the app in front, or of the one beneath a system alert. */
  frontApp(): string;
  /** What the app in front was started with. */
  launchedWith(): Launch;
  /** What a field really holds: not masked, not cut and never its placeholder. */
  fieldValue(id: string): string;
  focusedField(): string | undefined;
  setting(id: string): SettingValue | undefined;
  gameScore(): number;
  /** Brings an app to the front, as if the owner had opened it. */
  open(bundleId: string): void;
  close(): Promise<void>;
}

/** Starts a simulated phone that speaks WebDriverAgent's protocol on two free loopback ports. */
export async function startPracticePhone(
  options: PracticeOptions = {},
  extraApps?: AppMaker[],
): Promise<PracticePhone> {
  const phone = new Phone(options, appShapes);
  installApps(phone, extraApps);
  const runner = new PracticeRunner(phone, options.scale ?? DEFAULT_SCALE, options.wdaVersion ?? DEFAULT_WDA_VERSION);
  const { log } = runner;
  await runner.start();
  return {
    wdaUrl: runner.commands.url,
    mjpegUrl: runner.stream.listener.url,
    ledger: phone.ledger,
    received: log.received,
    counts: log.counts,
    faults: createFaults(phone, runner),
    get latency(): Latency {
      return phone.latency;
    },
    set latency(latency: Latency) {
      phone.latency = { ...phone.latency, ...latency };
    },
    get clipboard(): string {
      return phone.clipboard;
    },
    set clipboard(text: string) {
      phone.clipboard = text;
    },
    inputs: () => [...log.inputs],
    treeReads: () => log.counts.treeReads,
    leakedSockets: () => runner.leakedSockets,
    streamRate: () => runner.stream.rate,
    onInput: (listener) => {
      log.inputListeners.add(listener);
      return () => void log.inputListeners.delete(listener);
    },
    apps: () =>
      [...phone.apps.values()]
        .filter(({ bundleId }) => bundleId !== BUNDLE.home)
        .map(({ bundleId, name }) => ({ bundleId, name, executable: name })),
    onLog: (listener) => {
      phone.logListeners.add(listener);
      return () => void phone.logListeners.delete(listener);
    },
    log: (message) => phone.log(message),
    frontApp: () => phone.frontBundleId,
    launchedWith: () => runner.sessions.launchOf(phone.front.pid),
    fieldValue: (id) => phone.entry.value(id),
    focusedField: () => phone.entry.focused?.id,
    setting: (id) => phone.settings.get(id),
    gameScore: () => Number(phone.settings.get('game_score')),
    open: (bundleId) => phone.open(bundleId),
    close: () => runner.stop(),
  };
}
