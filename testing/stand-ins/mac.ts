import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startPracticePhone } from '../../src/main/practice/practice-phone.ts';
import { appRecordsOf, startUsbmuxd } from './usbmuxd.ts';

export const SIMULATOR = { udid: '5A1B2C3D-0000-4000-8000-00000000A11E', name: 'iPhone 16', state: 'Shutdown' };
export const IPHONE = { udid: '00008130-000A1B2C3D4E5F60', name: 'Test iPhone' };

/** What xcodebuild does: serve, exit 0 without serving, build for ever, or fail with this line. */
export type Launch = 'good' | 'empty' | 'endless' | { fails: string };

interface ToolCall {
  tool: string;
  pid: number;
  args: string[];
  env: Record<string, string>;
}

const TOOLS = fileURLToPath(new URL('apple-tools.js', import.meta.url));

/** A Mac as far as Tapwarden can tell, given `env`. Its simulator and its cabled iPhone are both one practice phone. */
export async function startStandInMac(launch: Launch = 'good') {
  const folder = mkdtempSync(join(tmpdir(), 'tapwarden-mac-'));
  // The smallest pictures, since drawing them is most of what these tests would cost.
  const phone = await startPracticePhone({
    scale: 1,
    latency: { animationMs: 0 },
    liveliness: { caret: false, clock: false },
  });
  const apps = appRecordsOf(phone);
  const pretend = (next: Launch, developerModeStatus = 'enabled') => {
    const paired = {
      hardwareProperties: { udid: IPHONE.udid, platform: 'iOS' },
      connectionProperties: { pairingState: 'paired' },
      deviceProperties: { name: IPHONE.name, osVersionNumber: '17.5', developerModeStatus },
    };
    const ports = { wda: Number(new URL(phone.wdaUrl).port), mjpeg: Number(new URL(phone.mjpegUrl).port) };
    const state = { launch: next, simulator: SIMULATOR, paired: [paired], apps, ports };
    writeFileSync(join(folder, 'next.json'), JSON.stringify(state));
    renameSync(join(folder, 'next.json'), join(folder, 'state.json'));
  };
  pretend(launch);
  writeFileSync(join(folder, 'calls.jsonl'), '');
  for (const tool of ['xcodebuild', 'xcrun', 'plutil', 'security']) {
    const script = `#!/bin/sh\nexec '${process.execPath}' '${TOOLS}' '${folder}' ${tool} "$@"\n`;
    writeFileSync(join(folder, tool), script, { mode: 0o755 });
  }
  const runsWda = () => existsSync(join(folder, 'runner'));
  const usbmuxd = await startUsbmuxd(join(folder, 'usbmuxd'), { ...IPHONE, apps, phone, runsWda });

  const calls = (): ToolCall[] =>
    readFileSync(join(folder, 'calls.jsonl'), 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  /** The stand-ins that still run. One that has ended but was never reaped does not. */
  const running = () => {
    const { stdout } = spawnSync('ps', ['-axo', 'pid=,stat='], { encoding: 'utf8' });
    const alive = new Set([...stdout.matchAll(/(\d+) +[^Z\s]/g)].map(([, pid]) => Number(pid)));
    if (!alive.has(process.pid)) throw new Error('ps did not list the processes.');
    return calls().filter(({ pid }) => alive.has(pid));
  };
  return {
    phone,
    usbmuxd,
    pretend,
    calls,
    running,
    env: {
      PATH: `${folder}${delimiter}${process.env.PATH}`,
      USBMUXD_SOCKET_ADDRESS: join(folder, 'usbmuxd'),
      // appium-webdriveragent notes its version in the user's data folder.
      HOME: folder,
      XDG_DATA_HOME: folder,
    },
    launches: () => calls().filter(({ tool, args }) => tool === 'xcodebuild' && args[0] === 'build-for-testing'),
    /** As if another tool had started WDA on the iPhone. */
    startWdaByHand: () => writeFileSync(join(folder, 'runner'), ''),
    close: async () => {
      usbmuxd.close();
      await phone.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
