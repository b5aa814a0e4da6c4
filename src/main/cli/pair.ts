import { setTimeout as delay } from 'node:timers/promises';
import type { Command } from 'commander';
import type { PairedDevice } from '../../preload/contract/remote.ts';
import { AuditLog } from '../audit/audit-log.ts';
import { auditFileIn, homeFolder } from '../config/home.ts';
import { lockFolder } from '../host/folder-lock.ts';
import { settingsFor } from '../host/host.ts';
import { buildPolicy } from '../policy/policy.ts';
import { TypedSecrets } from '../policy/typed-secrets.ts';
import { revocationOf } from '../remote/device-log.ts';
import { DeviceStore } from '../remote/device-store.ts';
import { Remote } from '../remote/remote.ts';
import { curlyQuoted } from '../screen/text.ts';
import { AllAgents } from '../session/access/all-agents.ts';
import { filled } from './host-flags.ts';
import { logAct } from './log-act.ts';
import { askLine, hasTerminal } from './terminal.ts';

const IS_RUNNING = 'Tapwarden is running. Pair in its window, under Connect, or quit it first.';
const POLL_MS = 200;
/** Long enough for the page to learn that it is paired. */
const LINGER_MS = 2500;

interface Flags {
  list?: boolean;
  revoke?: string;
  config?: string;
}

export function addPair(program: Command): void {
  program
    .command('pair')
    .description('pair a device that can approve, deny and halt, while Tapwarden is not running')
    .option('--list', 'list the paired devices instead')
    .option('--revoke <name>', 'end one instead, at once, also while Tapwarden runs', filled)
    .option('--config <file>', 'read the settings from this file', filled)
    .action(run);
}

async function run({ list, revoke, config: file }: Flags): Promise<void> {
  const home = homeFolder();
  if (revoke !== undefined) revokeDevice(home, revoke);
  if (revoke !== undefined && !list) return;
  const settings = settingsFor({ config: file }).values;
  const pairs = !list;
  if (pairs && !settings.remote.origin)
    throw new Error('Set remote.origin first, to the address at which the device will find the page.');
  if (pairs && !hasTerminal()) throw new Error('Only a person can pair a device, so this command needs a terminal.');
  // While this holds the folder no host can run, and so no agent.
  const unlock = pairs ? lockFolder(home, IS_RUNNING) : undefined;
  const config = { settings, policy: buildPolicy(settings.policy, new TypedSecrets()) };
  const log = new AuditLog(auditFileIn(home), settings.audit);
  const agents = new AllAgents();
  const remote = new Remote({ home, config, log, agents, phones: () => [], warn: console.error });
  try {
    if (pairs) await pair(remote);
    const { devices, troubles } = remote.view();
    if (list) console.log(devices.map(describeDevice).join('\n') || 'No device is paired.');
    for (const trouble of troubles) console.error(trouble);
  } finally {
    await remote.close();
    log.close();
    unlock?.();
  }
}

function revokeDevice(home: string, wanted: string): void {
  const name = new DeviceStore(home).revoke(wanted);
  console.log(`Revoked ${name}.`);
  logAct(home, revocationOf(name));
}

async function pair(remote: Remote): Promise<void> {
  const { renderUnicodeCompact } = await import('uqr');
  await remote.followSettings();
  const { pairing } = remote;
  pairing.start();
  const { link = '', modules } = pairing.view()?.code ?? {};
  if (modules) console.error(renderUnicodeCompact(link, { border: 2 }));
  console.error(`${link}\n`);
  console.error('Open this within three minutes, on a device that no agent drives. It works once.');
  let view = pairing.view();
  for (; view && !view.device; view = pairing.view()) await delay(POLL_MS);
  if (!view?.device) throw new Error('The code has expired. Run this again.');
  const number = await askLine(`Type the number that ${curlyQuoted(view.device)} shows: `);
  if (number === undefined) throw new Error('The device was not paired.');
  console.log(`Paired ${pairing.confirm(number)}. Its page works whenever Tapwarden runs.`);
  await delay(LINGER_MS);
}

function describeDevice({ name, lastUsedAt }: PairedDevice): string {
  return `${name}\t${lastUsedAt ? `last used ${new Date(lastUsedAt).toLocaleString()}` : 'not used yet'}`;
}
