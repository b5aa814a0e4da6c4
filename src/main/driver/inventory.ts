import { z } from 'zod';
import { sleep } from '../waiting.ts';

export interface InstalledApp {
  bundleId: string;
  name: string;
  /** The name of its process, which is all that a log line gives. */
  executable?: string;
}

export interface InventorySource {
  listApps(): Promise<InstalledApp[]>;
  /** Hands over the device's log, line by line, until it ends or the signal aborts. */
  followLog(onLine: (line: string) => void, signal: AbortSignal): Promise<void>;
}

export interface LogEntry {
  receivedAt: number;
  /** Every app whose process has the writer's name. Apps made with one toolkit often share it. */
  apps: string[];
  level: string;
  message: string;
}

const KEPT_ENTRIES = 5000;
const LONGEST_ENTRY = 8000;
/** The runner's lines hold every key that it typed. */
const RUNNER = /\.xctrunner$/;
const HEADS = [
  // An iPhone: `Dec 25 10:00:00 iPhone Shop(UIKit)[123] <Notice>: text`
  /^\w{3} +\d+ [\d:.]+ \S+ (?<process>[^[]+)\[\d+\] <(?<level>\w+)>: /,
  // A simulator: `2026-12-25 10:00:00.123 Df Shop[123:1a2b] text`
  /^[\d-]{10} [\d:.]+ (?<level>\w+) +(?<process>[^[]+)\[\d+:\w+\] /,
];
/** A line that starts like this is somebody's new entry, even if the rest of its head cannot be read. */
const TIME_STAMP = /^(\w{3} +\d+|[\d-]{10}) \d+:\d+:\d/;
const LIBRARY = /\([^()]*\)$/;
const FOLLOW_AGAIN_MS = 5000;
const LEVELS: Record<string, string> = { A: 'activity', Db: 'debug', Df: 'notice', E: 'error', F: 'fault', I: 'info' };

const oddIsAbsent = z.string().optional().catch(undefined);
const appRecord = z.object({
  CFBundleIdentifier: oddIsAbsent,
  CFBundleDisplayName: oddIsAbsent,
  CFBundleName: oddIsAbsent,
  CFBundleExecutable: oddIsAbsent,
  SBAppTags: z.array(z.unknown()).optional().catch(undefined),
});
export const APP_KEYS = Object.keys(appRecord.shape);

/** Reads the table of Info.plist records that an iPhone and a simulator both give. Hidden ones are system services. */
export function appsIn(records: unknown): InstalledApp[] {
  return Object.entries(z.record(z.string(), appRecord.catch({})).parse(records))
    .filter(([, { SBAppTags }]) => !SBAppTags?.includes('hidden'))
    .map(([key, { CFBundleIdentifier: bundleId = key, ...app }]) => ({
      bundleId,
      name: app.CFBundleDisplayName || app.CFBundleName || bundleId,
      executable: app.CFBundleExecutable,
    }));
}

/** A phone's apps, and the newest lines that they logged. What the system logs is never kept: it tells of every app. */
export class Inventory {
  private entries: LogEntry[] = [];
  private appsByProcess = new Map<string, string[]>();
  private open: LogEntry | undefined;
  /** Set while lines are arriving. */
  followedSince: number | undefined;
  /** Lines are dropped while this holds. */
  isPrivate = (): boolean => false;

  constructor(private readonly source: InventorySource) {}

  async apps(): Promise<InstalledApp[]> {
    const apps = (await this.source.listApps()).filter(({ bundleId }) => !RUNNER.test(bundleId));
    this.appsByProcess = new Map();
    for (const { bundleId, executable = '' } of apps)
      this.appsByProcess.set(executable, [...(this.appsByProcess.get(executable) ?? []), bundleId]);
    return apps;
  }

  /** The test runners that are installed, which `apps` leaves out. */
  async runners(): Promise<string[]> {
    return (await this.source.listApps()).map(({ bundleId }) => bundleId).filter((id) => RUNNER.test(id));
  }

  /** Oldest first. */
  get log(): LogEntry[] {
    return this.entries.slice(-KEPT_ENTRIES);
  }

  /** A log that cannot be had does not stop the phone from being driven, so this never fails. */
  async follow(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        await this.apps();
        signal.throwIfAborted();
        this.followedSince = Date.now();
        await this.source.followLog((line) => this.take(line), signal);
      } catch {
        // `followedSince` tells whoever asks for the log.
      }
      this.followedSince = undefined;
      await sleep(FOLLOW_AGAIN_MS, signal).catch(() => undefined);
    }
  }

  private take(line: string): void {
    const head = HEADS.map((pattern) => pattern.exec(line)).find(Boolean);
    if (!head) {
      // Whole lines only: half of a card number would slip past redaction.
      if (this.open && !TIME_STAMP.test(line) && this.open.message.length + line.length <= LONGEST_ENTRY)
        this.open.message += `\n${line}`;
      else this.open = undefined;
      return;
    }
    const { process = '', level = '' } = head.groups ?? {};
    const writers = [process, process.replace(LIBRARY, '')].flatMap((name) => this.appsByProcess.get(name) ?? []);
    const isKept = writers.length > 0 && !this.isPrivate() && line.length <= LONGEST_ENTRY;
    const apps = isKept ? [...new Set(writers)] : undefined;
    const message = line.slice(head[0].length);
    this.open = apps && { receivedAt: Date.now(), apps, level: LEVELS[level] ?? level.toLowerCase(), message };
    if (this.open && this.entries.push(this.open) > 2 * KEPT_ENTRIES) this.entries = this.log;
  }
}
