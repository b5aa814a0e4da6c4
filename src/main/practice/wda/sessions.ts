import { randomUUID } from 'node:crypto';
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

function newId(): string {
  return randomUUID().toUpperCase();
}

/** The one session that can exist, with its settings and the elements that it has handed out. */
export class Sessions {
  private readonly elementKeys: Map<string, string> = new Map();
  private readonly launches: Map<number, Launch> = new Map();
  activeId: string | null = null;
  settings: WdaSettings = { ...SESSION_SETTINGS, ...RUNNER_SETTINGS };

  start(): string {
    this.end();
    this.activeId = newId();
    return this.activeId;
  }

  end(): void {
    this.activeId = null;
    this.elementKeys.clear();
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

  rememberLaunch(pid: number, launch: Launch): void {
    this.launches.set(pid, launch);
  }

  launchOf(pid: number): Launch {
    return this.launches.get(pid) ?? { args: [], env: {} };
  }

  rememberElement(key: string): string {
    const id = newId();
    this.elementKeys.set(id, key);
    const [oldest] = this.elementKeys.keys();
    if (oldest && this.elementKeys.size > ELEMENTS_REMEMBERED) this.elementKeys.delete(oldest);
    return id;
  }

  elementKey(id: string): string | undefined {
    return this.elementKeys.get(id);
  }
}
