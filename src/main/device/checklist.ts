import { execFile } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { promisify } from 'node:util';
import type { Check, FoundDevice, Survey } from '../../preload/contract/connect.ts';
import type { Settings } from '../config/settings.ts';
import { discover } from './discovery.ts';
import { checkElectron, electronVersion } from './electron-check.ts';
import { REMEDIES } from './launch-faults.ts';

const COMMAND_MS = 15_000;
const USBMUX_REMEDY = 'For an iPhone, install usbmuxd on Linux or Apple Devices on Windows, and plug the phone in.';

/** A check that passes, fails, or with `undefined` is left to the person. */
export function check(title: string, passed: boolean | undefined, remedy: string, detail?: string): Check {
  return passed
    ? { title, result: 'passed', detail }
    : { title, result: passed === false ? 'failed' : 'unknown', detail, remedy };
}

/** Finds the devices, and what stands between each and a first tap. It changes nothing. */
export async function survey(signing: Settings['signing']): Promise<Survey> {
  const [{ devices, hasUsbmux }, xcode, identities, processes] = await Promise.all([
    discover(),
    outputOf('xcodebuild', ['-version']),
    outputOf('security', ['find-identity', '-v', '-p', 'codesigning']),
    outputOf('ps', ['-axo', 'pid=,ppid=,args=']),
  ]);
  const isMac = process.platform === 'darwin';
  const needed = (made: Check, isNeeded: boolean): Check =>
    made.result === 'failed' && !isNeeded ? { ...made, result: 'note' } : made;
  const orphans = [...(processes ?? '').matchAll(/^ *(\d+) +1 .*xcodebuild.*WebDriverAgent/gm)].map(([, pid]) => pid);
  const computer = [
    needed(check('Xcode', xcode !== undefined, isMac ? REMEDIES.xcode : REMEDIES.noMac, xcode?.split('\n')[0]), isMac),
    needed(check('Cable service', hasUsbmux, USBMUX_REMEDY), isMac),
    needed(check('No VPN', !hasVpn(), REMEDIES.vpn), false),
    needed(
      check('No leftover runner', orphans.length === 0, `If nothing else needs it, run \`kill ${orphans.join(' ')}\`.`),
      false,
    ),
    ...checkElectron(electronVersion()),
  ];
  const signingChecks = xcode === undefined ? [] : checkSigning(signing, identities);
  return {
    computer,
    devices: devices.map((device) => ({
      ...device,
      checks: device.kind === 'iphone' ? checkIphone(device, signingChecks) : [],
    })),
  };
}

function checkSigning({ team, bundle_id: bundleId }: Settings['signing'], identities: string | undefined): Check[] {
  const hasCertificate = identities === undefined ? undefined : /Apple Development|iPhone Developer/.test(identities);
  return [
    check('Signing team', team !== undefined, REMEDIES.team, team),
    check('Bundle id of your own', !bundleId?.startsWith('com.facebook.'), REMEDIES.bundleId, bundleId),
    check(
      'Development certificate',
      hasCertificate,
      'Make one under Xcode › Settings › Accounts › Manage Certificates.',
    ),
  ];
}

function checkIphone({ present, trusted, developerMode, os }: FoundDevice, signing: Check[]): Check[] {
  // iOS 15 has no such switch.
  const needsDeveloperMode = !(Number.parseInt(os ?? '', 10) < 16);
  return [
    check('Plugged in', present, 'Connect it with a cable that carries data.'),
    check('Trusts this computer', trusted, REMEDIES.trust),
    ...(needsDeveloperMode ? [check('Developer Mode', developerMode, REMEDIES.developerMode)] : []),
    ...signing,
    check('UI Automation', undefined, REMEDIES.automation),
    check('Trusts your certificate', undefined, REMEDIES.certificate),
    check('Signature still valid', undefined, REMEDIES.expired),
  ];
}

/** Apple's own tunnels have IPv6 addresses only. */
function hasVpn(): boolean {
  return Object.entries(networkInterfaces()).some(
    ([name, addresses]) => /^(u?tun|ppp|ipsec|wg)\d/.test(name) && addresses?.some(({ family }) => family === 'IPv4'),
  );
}

async function outputOf(program: string, args: string[]): Promise<string | undefined> {
  const run = promisify(execFile)(program, args, { timeout: COMMAND_MS, maxBuffer: 16 * 1024 * 1024 });
  return (await run.catch(() => undefined))?.stdout;
}
