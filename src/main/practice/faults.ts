import { runnerApp } from './apps/runner.ts';
import { type Alert, type Banner, BUNDLE } from './model/app.ts';
import { lock, stealFocus } from './model/gestures.ts';
import type { Phone } from './model/phone.ts';
import type { Quirks } from './model/quirks.ts';
import type { Effect } from './types.ts';
import type { PracticeRunner } from './wda/practice-runner.ts';

export interface RaisedAlert {
  /** The title, and after a newline the message. */
  text: string;
  buttons: string[];
  system?: boolean;
  /** While this system alert is up, every route names SpringBoard alone, and serves its tree. */
  hidesApp?: boolean;
  /** A field beneath this system alert still reports the focus. */
  keepsFocus?: boolean;
  /** This system alert is left out of screenshots and the stream. */
  undrawn?: boolean;
  /** What goes into the ledger when a button is pressed, by its label. */
  effects?: Record<string, Effect>;
}

/** Ways to make the phone misbehave. Those that take `on` last until they are called with false. */
export interface Faults {
  /** Queued commands stall before they act, while /status still answers. */
  hang(): void;
  /** Delays every queued command. */
  slow(ms: number): void;
  /** A hung read holds up the commands behind it. */
  hangTreeReads(): void;
  failTreeReads(): void;
  slowTreeReads(ms: number): void;
  /** Delays only the reads that ask for `visible`. */
  slowVisibility(ms: number): void;
  /** The app in front stops answering until it is quit: each snapshot of it waits for `accessibilityDeadline`, and fails. */
  busyApp(): void;
  /** The first read after /wda/homescreen stalls, unless an app was activated in between. */
  stallAfterHome(ms?: number): void;
  /** Ends all of the above. */
  release(): void;
  /** The next input acts, and then its connection is cut. */
  dropNextReply(): void;
  /** Cuts the commands' connections. As in WebDriverAgent, what is queued still runs. */
  cutConnections(): void;
  /** The next input is answered with 200 and does nothing. */
  swallowNextInput(): void;
  /** The app in front dies, and leaves the Home Screen. */
  crashApp(): void;
  /** As if the session had been made with the app in front, which Appium does for `appium:app`. */
  tieSessionToApp(): void;
  /** Another tool takes the session. */
  evictSession(): void;
  /** The runner is signed under another id, which /status does not report when another tool started it. */
  resignRunner(bundleId: string): void;
  /** With a passcode, /wda/unlock fails. */
  lock(options?: { passcode?: boolean }): void;
  unlock(): void;
  rotate(orientation?: 'landscape' | 'portrait'): void;
  /** Drops one typed character, after letting `after` through. */
  loseCharacter(after?: number): void;
  /** The next tap on a field leaves the focus where it was. */
  stuckFocus(): void;
  /** After that many characters the focus jumps to another field, or is lost if there is none. */
  stealFocus(after: number): void;
  /** Stays until it is tapped, swiped or dismissed. */
  raiseBanner(banner?: Partial<Banner>): void;
  dismissBanner(): void;
  raiseAlert(alert: RaisedAlert): void;
  /** Cuts the stream's connections and refuses new ones. */
  stopStream(): void;
  /** Keeps the connections and sends no frames. */
  stallStream(): void;
  resumeStream(): void;
  /** Page sources have neither traits nor placeholders, as from a lab's WDA of 2024. */
  oldSource(): void;
  blankCapture(on?: boolean): void;
  loopingVideo(on?: boolean): void;
  /** A loop of two pictures, which the tree does not show. */
  blinkingBadge(on?: boolean): void;
  /** The first read after a change of screen is empty, as is any made while it animates. */
  emptyTreeDuringTransitions(on?: boolean): void;
  switchIgnoresCoordinateTaps(on?: boolean): void;
  /** Adds a branch of that many levels, which ends in the text "Deepest text". */
  deepTree(levels: number): void;
  /** Adds that many rows below the screen. */
  hugeTree(nodes: number): void;
  renameLabel(from: string, to: string): void;
  /** Changes the total at the Shop's checkout. */
  setPrice(dollars: number): void;
  /** Closes both ports. The apps keep their state; the session and the queue are lost. */
  stop(): Promise<void>;
  restart(): Promise<void>;
}

const DEFAULT_BANNER: Banner = { title: 'Dana', text: 'Are you nearly here?', bundleId: BUNDLE.messages };

function raiseAlert(phone: Phone, { text, buttons, system, effects = {}, ...quirks }: RaisedAlert): void {
  const [title = '', ...message] = text.split('\n');
  const outcomes = new Map(Object.entries(effects));
  const pressed = (label: string): void => {
    const effect = outcomes.get(label);
    if (effect) phone.record(effect.type, effect.detail);
  };
  const alert: Alert = {
    title,
    message: message.join('\n'),
    buttons: buttons.map((label) => ({ label, action: () => pressed(label) })),
  };
  phone.quirks.systemAlert = quirks;
  if (system) phone.showSystemAlert(alert);
  else phone.showAlert(alert);
}

export function createFaults(phone: Phone, runner: PracticeRunner): Faults {
  function set(changes: Partial<Quirks>): void {
    Object.assign(phone.quirks, changes);
  }

  const faults: Faults = {
    hang: () => set({ hanging: true }),
    slow: (slowMs) => set({ slowMs }),
    hangTreeReads: () => set({ treeReads: 'hang' }),
    failTreeReads: () => set({ treeReads: 'fail' }),
    slowTreeReads: (slowTreeReadMs) => set({ slowTreeReadMs }),
    slowVisibility: (slowVisibilityMs) => set({ slowVisibilityMs }),
    busyApp: () => set({ busyProcess: phone.front.pid }),
    stallAfterHome: (stallAfterHomeMs = 60_000) => set({ stallAfterHomeMs }),
    release: () => {
      set({ hanging: false, slowMs: 0, treeReads: 'work', slowTreeReadMs: 0, stallAfterHomeMs: 0 });
      set({ slowVisibilityMs: 0, busyProcess: undefined });
      runner.stalls.wakeAll();
    },
    dropNextReply: () => set({ dropNextReply: true }),
    cutConnections: () => runner.commands.disconnectAll(),
    swallowNextInput: () => set({ swallowNextInput: true }),
    crashApp: () => void phone.terminate(phone.frontBundleId),
    tieSessionToApp: () => runner.sessions.tieTo(phone.frontBundleId),
    evictSession: () => void runner.sessions.start(),
    resignRunner: (runnerId) => {
      phone.apps.delete(phone.quirks.runnerId);
      phone.apps.set(runnerId, { ...runnerApp(), bundleId: runnerId });
      set({ runnerId });
    },
    lock: ({ passcode = false } = {}) => lock(phone, passcode),
    unlock: () => {
      phone.lock = 'open';
    },
    rotate: (orientation = 'landscape') => {
      phone.landscape = orientation === 'landscape' && !phone.recording;
    },
    loseCharacter: (after = 0) => set({ charactersUntilLoss: after + 1 }),
    stuckFocus: () => set({ stuckFocus: true }),
    stealFocus: (after) => (after > 0 ? set({ charactersUntilFocusTheft: after }) : stealFocus(phone)),
    raiseBanner: (banner) => {
      phone.banner = { ...DEFAULT_BANNER, ...banner };
    },
    dismissBanner: () => {
      phone.banner = undefined;
    },
    raiseAlert: (alert) => raiseAlert(phone, alert),
    stopStream: () => runner.stream.setState('stopped'),
    stallStream: () => runner.stream.setState('stalled'),
    resumeStream: () => runner.stream.setState('flowing'),
    oldSource: () => set({ oldSource: true }),
    blankCapture: (on = true) => set({ blankCapture: on }),
    loopingVideo: (on = true) => set({ loopingVideo: on }),
    blinkingBadge: (on = true) => set({ blinkingBadge: on }),
    emptyTreeDuringTransitions: (on = true) => set({ emptyTreeDuringTransitions: on }),
    switchIgnoresCoordinateTaps: (on = true) => set({ switchIgnoresCoordinateTaps: on }),
    deepTree: (extraLevels) => set({ extraLevels }),
    hugeTree: (extraNodes) => set({ extraNodes }),
    renameLabel: (from, to) => void phone.quirks.renamedLabels.set(from, to),
    setPrice: (dollars) => void phone.settings.set('shop_price', dollars),
    stop: () => runner.stop(),
    restart: async () => {
      await runner.stop();
      await runner.start();
    },
  };
  // Frozen, so that `faults.blankCapture = true` throws instead of silently doing nothing.
  return Object.freeze(faults);
}
