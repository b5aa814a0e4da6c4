import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { promisify } from 'node:util';
import type { Simctl } from 'node-simctl';
import type { FoundDevice } from '../../preload/contract/connect.ts';
import { appsIn } from '../driver/inventory.ts';
import { dialTcp } from '../webdriver/wire.ts';
import { loadAppium } from './appium.ts';
import type { Handset, Ports } from './handset.ts';

const COMMAND_MS = 60_000;
const LISTING_LIMITS = { timeout: COMMAND_MS, maxBuffer: 32 * 1024 * 1024 };

async function simctlFor(udid?: string): Promise<Simctl> {
  const { Simctl } = await loadAppium(() => import('node-simctl'));
  return new Simctl({ udid, execTimeout: COMMAND_MS });
}

/** Fails where Xcode is not installed. */
export async function listSimulators(): Promise<FoundDevice[]> {
  const byVersion = await (await simctlFor()).getDevices(undefined, 'iOS');
  return Object.values(byVersion)
    .flat()
    .map(({ udid, name, sdk, state }) => ({ udid, name, kind: 'simulator', os: sdk, present: state === 'Booted' }));
}

/** A simulator shares this computer's loopback, so each gets two free ports. */
export async function simulatorHandset(found: FoundDevice): Promise<Handset> {
  const { udid } = found;
  const simctl = await simctlFor(udid);

  async function runUntilExit(args: string[], signal: AbortSignal, onLine?: (line: string) => void): Promise<void> {
    const [subcommand = '', ...rest] = args;
    const child = await simctl.exec(subcommand, { args: rest, asynchronous: true });
    if (onLine) child.on('line-stdout', onLine);
    try {
      await Promise.all([once(child, 'exit', { signal }), child.start(0)]);
    } finally {
      if (signal.aborted) await child.stop().catch(() => undefined);
    }
  }

  return {
    found,
    ports: await freePorts(),
    isAttached: async () => true,
    dial: (port, signal) => dialTcp('127.0.0.1', port, signal),
    async wake(signal: AbortSignal): Promise<() => Promise<void>> {
      if (found.present) return async () => undefined;
      await simctl.bootDevice();
      // A cancelled boot is undone like any other, and a failed one shows when the launch does.
      await runUntilExit(['bootstatus', udid], signal).catch(() => undefined);
      return () => simctl.shutdownDevice();
    },
    async listApps(): ReturnType<Handset['listApps']> {
      const { stdout } = await simctl.exec('listapps', { args: [udid] });
      // It prints an old-style property list, which only Apple's tools read.
      const converting = promisify(execFile)('plutil', ['-convert', 'json', '-o', '-', '-'], LISTING_LIMITS);
      converting.child.stdin?.on('error', () => undefined).end(stdout);
      return appsIn(JSON.parse((await converting).stdout));
    },
    followLog: (onLine, signal) => runUntilExit(['spawn', udid, 'log', 'stream', '--style', 'compact'], signal, onLine),
  };
}

async function freePorts(): Promise<Ports> {
  const servers = [createServer().listen(0, '127.0.0.1'), createServer().listen(0, '127.0.0.1')];
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const [wda = 0, mjpeg = 0] = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return { wda, mjpeg };
}
