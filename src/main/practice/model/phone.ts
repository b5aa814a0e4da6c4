import type { Shape } from '../picture/shapes.ts';
import type { Effect, Latency, Liveliness, PracticeOptions, RecordedNode, SettingValue } from '../types.ts';
import { at, isEmpty, type Rect, type Size } from '../ui/geometry.ts';
import type { View } from '../ui/view.ts';
import { type Alert, type AlertButton, type Banner, BUNDLE, type Icon } from './app.ts';
import { Glide } from './glide.ts';
import { Quirks } from './quirks.ts';
import { TextEntry } from './text-entry.ts';

const PORTRAIT: Size = { width: 390, height: 844 };
const QUICK_PHONE: Latency = { readMs: 0, inputMs: 0, animationMs: 300, streamLagMs: 0 };
const SEARCH_PAUSE_MS = 400;

export interface App {
  bundleId: string;
  name: string;
  icon: Icon;
  /** Asks for a light status bar. */
  dark?: boolean;
  /** Where its window lies, if that does not fill the screen, as on an iPad. */
  window?: Rect;
  rightToLeft?: boolean;
  root: Screen;
  /** URL schemes that lead here, without the colon. */
  schemes?: string[];
  onLaunch?: () => void;
  onUrl?: (url: URL) => void;
}

/** What a screen needs in order to lay itself out. */
export interface Ui {
  phone: Phone;
  window: Rect;
  /** The window without the notch and the home indicator. */
  safe: Rect;
  scroll: Glide;
}

export type Screen = (ui: Ui) => View[];

export interface Transition {
  motion: 'push' | 'pop' | 'open' | 'close';
  from: Shape[];
  startedAt: number;
  endsAt: number;
}

interface Page {
  screen: Screen;
  scroll: Glide;
}

interface Process {
  app: App;
  pid: number;
  page: Page;
  behind: Page[];
  alerts: Alert[];
}

/** The phone's operating system: which apps run, what is in front, and what lies over it. */
export class Phone {
  readonly ledger: Effect[] = [];
  readonly settings: Map<string, SettingValue> = new Map();
  readonly quirks: Quirks = new Quirks();
  readonly entry: TextEntry = new TextEntry(
    () => (SEARCH_PAUSE_MS * this.latency.animationMs) / QUICK_PHONE.animationMs,
  );
  readonly apps: Map<string, App> = new Map();
  /** Each gets the lines of the device's log, as an iPhone writes them. */
  readonly logListeners: Set<(line: string) => void> = new Set();
  readonly liveliness: Liveliness;
  readonly recording: RecordedNode | undefined;
  latency: Latency;
  clipboard = '';
  landscape = false;
  lock: 'open' | 'locked' | 'passcode' = 'open';
  banner: Banner | undefined;
  transition: Transition | undefined;
  private readonly upright: Size;
  private readonly processes: Map<string, Process> = new Map();
  private readonly systemAlerts: Alert[] = [];
  private frontId: string = BUNDLE.home;
  private lastPid = 100;
  private stillAt = 0;

  constructor(
    { latency, liveliness = {}, recording, size = PORTRAIT }: PracticeOptions,
    private readonly drawApp: (phone: Phone) => Shape[],
  ) {
    this.upright = size;
    this.latency = { ...QUICK_PHONE, ...latency };
    this.liveliness = liveliness;
    this.recording = recording;
  }

  get size(): Size {
    const recorded = this.recording?.rect;
    if (recorded && !isEmpty(recorded)) return { width: recorded.width, height: recorded.height };
    return this.landscape ? { width: this.upright.height, height: this.upright.width } : this.upright;
  }

  get window(): Rect {
    return this.front.app.window ?? { x: 0, y: 0, ...this.size };
  }

  get locked(): boolean {
    return this.lock !== 'open';
  }

  /** The app whose tree is served, even while a system alert lies over it. */
  get front(): Process {
    return this.process(this.locked ? BUNDLE.home : this.frontId);
  }

  get frontBundleId(): string {
    return this.recording ? BUNDLE.recording : this.front.app.bundleId;
  }

  get systemAlert(): Alert | undefined {
    return this.systemAlerts[0];
  }

  get alert(): Alert | undefined {
    return this.systemAlert ?? this.front.alerts[0];
  }

  get animationLeftMs(): number {
    return Math.max(0, this.stillAt - performance.now());
  }

  ui(): Ui {
    const { window } = this;
    const safe = this.landscape
      ? at(47, 0, window.width - 94, window.height - 21)
      : at(0, 47, window.width, window.height - 81);
    return { phone: this, window, safe, scroll: this.front.page.scroll };
  }

  record(type: Effect['type'], detail: string): void {
    this.ledger.push({ type, detail });
    this.log(`${type}: ${detail}`);
  }

  log(message: string): void {
    const { app, pid } = this.front;
    const time = new Date().toString().replace(/^\w+ (\w+ \d+) \d+ (\S+).*/, '$1 $2');
    for (const listener of this.logListeners) listener(`${time} Practice ${app.name}[${pid}] <Notice>: ${message}`);
  }

  isRunning(bundleId: string): boolean {
    return this.processes.has(bundleId);
  }

  pidOf(bundleId: string): number {
    return this.process(bundleId).pid;
  }

  open(bundleId: string): void {
    const launching = !this.isRunning(bundleId);
    const { app } = this.process(bundleId);
    if (bundleId === this.frontId) return;
    this.leaveScreen(bundleId === BUNDLE.home ? 'close' : 'open');
    this.frontId = bundleId;
    this.log(launching ? 'launched' : 'came to the front');
    if (launching) app.onLaunch?.();
  }

  goHome(): void {
    if (!this.locked) this.open(BUNDLE.home);
  }

  terminate(bundleId: string): boolean {
    if (bundleId === BUNDLE.home) return false;
    if (bundleId === this.frontId) this.open(BUNDLE.home);
    return this.processes.delete(bundleId);
  }

  push(screen: Screen): void {
    const { front } = this;
    this.leaveScreen('push');
    front.behind.push(front.page);
    front.page = { screen, scroll: new Glide() };
  }

  pop(): void {
    const { front } = this;
    const previous = front.behind.at(-1);
    if (!previous) return;
    this.leaveScreen('pop');
    front.behind.pop();
    front.page = previous;
  }

  /** Shows a screen with nothing to go back to. Tabs change without motion. */
  replace(screen: Screen, motion?: Transition['motion']): void {
    const { front } = this;
    this.leaveScreen(motion);
    front.behind = [];
    front.page = { screen, scroll: new Glide() };
  }

  glide(glide: Glide, target: number): void {
    glide.moveTo(target, this.latency.animationMs);
    this.stillAt = Math.max(this.stillAt, glide.endsAt);
  }

  showAlert(alert: Alert): void {
    this.entry.blur();
    this.front.alerts.push(alert);
  }

  showSystemAlert(alert: Alert): void {
    this.systemAlerts.push(alert);
  }

  answerAlert(button: AlertButton | undefined): void {
    (this.systemAlert ? this.systemAlerts : this.front.alerts).shift();
    button?.action?.();
  }

  private process(bundleId: string): Process {
    const running = this.processes.get(bundleId);
    if (running) return running;
    const app = this.apps.get(bundleId);
    if (!app) throw new Error(`The practice phone has no app ${bundleId}`);
    const page: Page = { screen: app.root, scroll: new Glide() };
    const started: Process = { app, pid: ++this.lastPid, page, behind: [], alerts: [] };
    this.processes.set(bundleId, started);
    return started;
  }

  private leaveScreen(motion: Transition['motion'] | undefined): void {
    if (motion && this.latency.animationMs > 0) {
      const startedAt = performance.now();
      this.stillAt = startedAt + this.latency.animationMs;
      this.transition = { motion, from: this.drawApp(this), startedAt, endsAt: this.stillAt };
    }
    this.quirks.treeIsBetweenScreens = this.quirks.emptyTreeDuringTransitions;
    this.entry.blur();
  }
}
