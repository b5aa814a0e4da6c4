import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, vi } from 'vitest';
import { CLI, connectOverHttp, QUICK } from '../cli.ts';
import { type Rig, type RigOptions, startRig, temporaryFolder } from '../rig.ts';
import { addCommand } from '../shell.ts';
import { SIMULATOR, startStandInMac } from '../stand-ins/mac.ts';

const PLACEHOLDER = /<[a-z][\w -]*>/;
const ADDRESS = /\w+:\/\/[^\s/'"]+|\b(?:localhost|\d+(?:\.\d+){3})(?::\d+)?/g;
const OWNERS_VARIABLE = /^(IOS_MCP_|DISPLAY$|WAYLAND_DISPLAY$)/;
const PATIENTLY = { timeout: 90_000, interval: 200 };

export type Sandbox = Awaited<ReturnType<typeof openSandbox>>;

/** A reader's computer for one page: an empty state folder, a stand-in Mac, and `tapwarden` on the PATH. */
export async function openSandbox() {
  const root = temporaryFolder();
  const [home, folder, bin] = [join(root, 'state'), join(root, 'work'), join(root, 'bin')];
  for (const each of [home, folder, bin]) mkdirSync(each);
  addCommand(bin, 'tapwarden', [process.execPath, ...CLI]);
  const mac = await startStandInMac();
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OWNERS_VARIABLE.test(name))),
    ...mac.env,
    ...QUICK,
    PATH: `${bin}${delimiter}${mac.env.PATH}`,
    IOS_MCP_HOME: home,
    // The default port may belong to the owner's own Tapwarden.
    IOS_MCP_MCP__PORT: '0',
  };
  /** The only changes made to a command before it runs. A page's set-up may add to them. */
  const substitutes = new Map([
    ['<udid>', SIMULATOR.udid],
    ['http://127.0.0.1:8100', mac.phone.wdaUrl],
    ['http://127.0.0.1:9100', mac.phone.mjpegUrl],
  ]);
  const running = new Set<() => Promise<unknown>>();
  const closers: (() => unknown)[] = [];
  const printed: string[] = [];
  let rig: Promise<Rig> | undefined;

  /** A host in this process, since starting a command for each tool call would cost far more than the call. */
  function openRig(options?: RigOptions): Promise<Rig> {
    rig ??= startRig(options);
    return rig;
  }

  function fill(shown: string): string {
    const unfilled = [...substitutes.keys()].reduce((text, key) => text.replaceAll(key, ''), shown);
    const unknown = PLACEHOLDER.exec(unfilled)?.[0] ?? unfilled.match(ADDRESS)?.[0];
    if (unknown) throw new Error(`Nothing stands in for ${unknown}. Add it to \`substitutes\` in the page's set-up.`);
    return [...substitutes].reduce((text, [key, value]) => text.replaceAll(key, value), shown);
  }

  function start(command: string, stdin: string) {
    // In a group of its own, which is stopped as Ctrl-C would stop it.
    const shell = spawn('/bin/sh', ['-c', fill(command)], { cwd: folder, env, detached: true });
    let output = '';
    for (const stream of [shell.stdout, shell.stderr]) stream.on('data', (chunk) => (output += chunk));
    shell.stdin.on('error', () => undefined).end(stdin);
    const closed = once(shell, 'close').finally(() => running.delete(stop));
    const hasEnded = () => shell.exitCode !== null || shell.signalCode !== null;
    function stop() {
      if (!hasEnded()) process.kill(-shell.pid!, 'SIGINT');
      return closed;
    }
    running.add(stop);
    return { closed, hasEnded, stop, output: () => output };
  }

  return {
    home,
    /** The working folder of every command. */
    folder,
    mac,
    substitutes,
    /** What the latest block has printed. */
    printed,
    rig: openRig,
    /** Ends what a page's set-up started. Vitest's own hooks cannot tell which of the concurrent pages calls them. */
    atClose: (closer: () => unknown): void => void closers.push(closer),
    /** Runs a command to its end, which must be a success unless its comment says `exits N`. */
    async run(command: string, stdin = ''): Promise<void> {
      const { closed, output } = start(command, stdin);
      const [code] = await closed;
      const expected = Number(/# exits (\d)/.exec(command)?.[1] ?? 0);
      if (code !== expected) throw new Error(`\`${command}\` exited with ${code}:\n${output()}`);
      printed.push(output());
    },
    /** Starts a command that stays running, and waits until an agent can drive its phone. */
    async startHost(command: string): Promise<{ stop(): Promise<unknown> }> {
      const { hasEnded, output, stop } = start(command, '');
      await vi.waitUntil(() => hasEnded() || output().includes('agents connect at'), PATIENTLY);
      if (hasEnded()) throw new Error(`\`${command}\` ended:\n${output()}`);
      const agent = await connectOverHttp(home);
      const status = async () => JSON.parse((await agent.must('status')).text);
      await vi.waitFor(async () => expect(await status()).toMatchObject({ drivable: true }), PATIENTLY);
      await agent.client.close();
      return { stop };
    },
    async close(): Promise<void> {
      await Promise.all([...running].map((stop) => stop()));
      await (await rig)?.close();
      await Promise.all(closers.map((closer) => closer()));
      await mac.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
