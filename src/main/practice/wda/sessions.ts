import { createHash, randomUUID } from 'node:crypto';
import type { TreeNode } from '../model/tree.ts';
import type { Launch, SettingValue } from '../types.ts';

const SESSION_SETTINGS = {
  snapshotMaxDepth: 50,
  snapshotMaxChildren: 2147483647,
  waitForIdleTimeout: 10,
  animationCoolOffTimeout: 2,
  accessibilityDeadline: 0,
  defaultActiveApplication: 'auto',
  defaultAlertAction: '',
  autoClickAlertSelector: '',
  maxTypingFrequency: 60,
  shouldUseCompactResponses: true,
  elementResponseAttributes: 'type,label',
  screenshotQuality: 3,
  screenshotOrientation: 'auto',
};

/** These outlive a session. */
const RUNNER_SETTINGS = {
  respectSystemAlerts: false,
  mjpegServerFramerate: 10,
  mjpegServerScreenshotQuality: 25,
  mjpegScalingFactor: 100,
  mjpegFixOrientation: false,
};

const ELEMENTS_REMEMBERED = 1024;

export type WdaSettings = typeof SESSION_SETTINGS & typeof RUNNER_SETTINGS;

/** WebDriverAgent keeps an element with the query that found it, and runs that query again before each use. */
export interface KnownElement {
  key: string;
  matches: (node: TreeNode) => boolean;
}

function newId(): string {
  return randomUUID().toUpperCase();
}

/** The one session that can exist, with its settings and the elements that it has handed out. */
export class Sessions {
  private readonly elements: Map<string, KnownElement> = new Map();
  private readonly launches: Map<number, Launch> = new Map();
  activeId: string | null = null;
  /** The app that the session was made with. */
  testedApp: { bundleId: string; shouldRun: boolean } | undefined;
  settings: WdaSettings = { ...SESSION_SETTINGS, ...RUNNER_SETTINGS };

  start(): string {
    this.end();
    this.activeId = newId();
    return this.activeId;
  }

  end(): void {
    this.activeId = null;
    this.testedApp = undefined;
    this.elements.clear();
    Object.assign(this.settings, SESSION_SETTINGS);
  }

  /** As when the runner is launched afresh. */
  reset(): void {
    this.end();
    Object.assign(this.settings, RUNNER_SETTINGS);
  }

  configure(changes: Record<string, unknown>): void {
    const settings: Record<string, SettingValue> = this.settings;
    for (const [key, current] of Object.entries(settings)) {
      const value = changes[key];
      if (typeof value === typeof current) settings[key] = value as SettingValue;
    }
  }

  tieTo(bundleId: string): void {
    this.testedApp = { bundleId, shouldRun: true };
  }

  expectToRun(bundleId: string, shouldRun: boolean): void {
    if (this.testedApp?.bundleId === bundleId) this.testedApp.shouldRun = shouldRun;
  }

  rememberLaunch(pid: number, launch: Launch): void {
    this.launches.set(pid, launch);
  }

  launchOf(pid: number): Launch {
    return this.launches.get(pid) ?? { args: [], env: {} };
  }

  /** An element has the same id each time that it is found. */
  rememberElement(element: KnownElement): string {
    const id = createHash('md5').update(element.key).digest('hex').toUpperCase();
    this.elements.delete(id);
    this.elements.set(id, element);
    const [oldest] = this.elements.keys();
    if (oldest && this.elements.size > ELEMENTS_REMEMBERED) this.elements.delete(oldest);
    return id;
  }

  element(id: string): KnownElement | undefined {
    return this.elements.get(id);
  }
}
