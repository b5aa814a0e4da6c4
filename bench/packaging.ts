// Uses Tapwarden in each form that the manual offers: the checkout, four installs, the bundle and the Linux folder.
import assert from 'node:assert/strict';
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { chromium, expect, type Page } from '@playwright/test';
import { ELECTRON_SWITCHES } from '../e2e/support/app.ts';
import { AWKWARD_NAME, sendAfterOneApprove, shownConfiguration } from '../e2e/support/connect-tab.ts';
import manifest from '../package.json' with { type: 'json' };
import { type PracticePhone, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { installBundle } from '../testing/bundle.ts';
import { GLOBAL_INSTALL } from '../testing/manual/run-elsewhere.ts';
import { MCP_CLIENTS, type Server, startClient, startFrom } from '../testing/mcp-clients.ts';
import { agentFor, temporaryFolder } from '../testing/rig.ts';
import { IPHONE, startStandInMac } from '../testing/stand-ins/mac.ts';

const CONNECTED = 'started five clients from the Connect tab, and sent a message after one Approve';
const scratch = temporaryFolder();
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['checkout', 'pack', 'git', 'bundle', 'folder'];
const run = (command: string, args: string[], cwd = '.', env = process.env) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const runAside = promisify(execFile);
/** An app that fails to load waits in a dialog for good. */
const GIVE_UP = { timeout: 180_000, killSignal: 'SIGKILL' } as const;
const passed = (name: string, what: string) => console.log(`${name}: ${what} (${Math.round(process.uptime())} s in)`);

/** Reads, types, is asked, sends, takes a picture and reads one by OCR: every worker and native module has to load. */
async function useEveryModule(server: Server) {
  const client = new Client({ name: 'Packaging check', version: '1' }, { capabilities: { elicitation: {} } });
  let asked = 0;
  client.setRequestHandler(ElicitRequestSchema, () => ({ action: 'accept', content: { approve: ++asked > 0 } }));
  const agent = agentFor(await startFrom(server, client));
  assert.match((await agent.must('flow_run', { id: 'sample-message' })).text, /flow=passed.*"On my way"/s);
  assert.equal(asked, 1);
  assert.ok((await agent.must('screenshot', { annotate: true })).image);
  await agent.must('launch_app', { app: 'Game' });
  assert.match((await agent.must('elements', { ocr: 'auto' })).text, /ocr "Play"/);
  await client.close();
}

/** The bundled usbmux client has to load, and Xcode has to be given a project that is on the disk. */
async function launchOnAnIphone(command: string, switches: string[]) {
  const mac = await startStandInMac();
  const flow = join(scratch, 'open.yaml');
  writeFileSync(flow, 'version: 1\nname: Open\nsteps:\n  - launch_app: { app: Shop }\n');
  const env = { ...process.env, ...mac.env, IOS_MCP_HOME: mkdtempSync(join(scratch, 'iphone-')) };
  try {
    await runAside(command, [...switches, 'flow', 'run', flow, '--device', IPHONE.udid], { env, ...GIVE_UP });
    assert.equal(mac.phone.frontApp(), 'com.example.shop');
    const { args } = mac.launches()[0]!;
    assert.ok(existsSync(join(args[args.indexOf('-project') + 1]!, 'project.pbxproj')));
  } finally {
    await mac.close();
  }
}

/** Starts the app, waits until the display has its window, does the work, and quits it as Ctrl-C would. */
async function withWindow(command: string, args: string[], env: NodeJS.ProcessEnv, work: () => Promise<void>) {
  const app = spawn(command, [...args, '--port', '0'], { env, stdio: ['ignore', 'pipe', 'inherit'], detached: true });
  // The pipe closes only when every process that the command started has ended.
  app.stdout.resume();
  const closed = once(app, 'close');
  try {
    // xwininfo is in Debian's x11-utils.
    while (!run('xwininfo', ['-root', '-tree']).includes('"Tapwarden"')) {
      assert.equal(app.exitCode ?? app.signalCode, null, 'it ended without a window');
      await sleep(250);
    }
    await work();
  } finally {
    if (app.exitCode === null && !app.signalCode) process.kill(-app.pid!, 'SIGINT');
    await closed;
  }
}

/** The fuses keep Playwright's own launcher out, so the page is reached through Chromium's debugging port. */
function withPage(command: string, args: string[], env: NodeJS.ProcessEnv, work: (page: Page) => Promise<void>) {
  return withWindow(command, [...args, '--remote-debugging-port=0'], env, async () => {
    const portFile = join(env.IOS_MCP_HOME!, 'window', 'DevToolsActivePort');
    // Chromium writes it in its own time, which may be after a window shows.
    await expect(() => expect(readFileSync(portFile, 'utf8')).toContain('\n')).toPass({ timeout: 30_000 });
    const [port] = readFileSync(portFile, 'utf8').split('\n');
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    const context = browser.contexts()[0]!;
    await work(context.pages()[0] ?? (await context.waitForEvent('page'))).finally(() => browser.close());
  });
}

function opensItsWindow(command: string, args: string[], tapwarden: string, env: NodeJS.ProcessEnv) {
  return withWindow(command, args, env, async () =>
    assert.match(run(tapwarden, ['elements'], scratch, env), /Icon "Settings"/),
  );
}

async function withPhoneAndPage(
  command: string,
  switches: string[],
  env: NodeJS.ProcessEnv,
  work: (page: Page, phone: PracticePhone) => Promise<void>,
) {
  const phone = await startPracticePhone({ latency: { animationMs: 0 } });
  await withPage(command, [...switches, '--wda', phone.wdaUrl], env, (page) => work(page, phone)).finally(() =>
    phone.close(),
  );
}

/** Starts each client from the text in the Connect tab, and sends a message from the first. */
function connectFromTheTab(command: string, switches: string[], env: NodeJS.ProcessEnv) {
  return withPhoneAndPage(command, switches, env, async (page, phone) => {
    for (const each of MCP_CLIENTS) {
      const client = await startClient(each, await shownConfiguration(page, each.title));
      assert.equal(JSON.parse((await agentFor(client).must('status')).text).drivable, true);
      if (each === MCP_CLIENTS[0]) await sendAfterOneApprove(client, page, phone);
      await client.close();
    }
  });
}

function environmentFor(name: string) {
  return {
    ...process.env,
    IOS_MCP_HOME: join(scratch, AWKWARD_NAME + name),
    USBMUXD_SOCKET_ADDRESS: join(scratch, 'no-usbmuxd'),
  };
}

/** A copy that npm has installed, and its `tapwarden` command. */
interface Install {
  name: string;
  command: string;
}

async function installGlobally(source: string, shellCommand: string): Promise<Install> {
  const prefix = join(scratch, `${source}-global`);
  await runAside('sh', ['-c', shellCommand], { env: { ...process.env, npm_config_prefix: prefix } });
  return { name: `${source}, global`, command: join(prefix, 'bin/tapwarden') };
}

async function installLocally(source: string, spec: string): Promise<Install> {
  const cwd = join(scratch, `${source}-local`);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{"private":true}');
  await runAside('npm', ['install', spec], { cwd });
  return { name: `${source}, local`, command: join(cwd, 'node_modules/.bin/tapwarden') };
}

async function installFromPack(): Promise<Install[]> {
  const tarball = resolve(`${manifest.name}-${manifest.version}.tgz`);
  try {
    return [await installGlobally('pack', GLOBAL_INSTALL), await installLocally('pack', tarball)];
  } finally {
    rmSync(tarball, { force: true });
  }
}

/** Of the last commit, as git knows no other. */
function installFromGit(): Promise<Install>[] {
  const url = `git+${pathToFileURL(resolve('.')).href.replaceAll("'", '%27')}`;
  return [installGlobally('git', `npm install --global '${url}'`), installLocally('git', url)];
}

async function checkInstall({ name, command }: Install, fetchesElectron: boolean) {
  const env = environmentFor(name);
  const root = dirname(dirname(realpathSync(command)));
  const load = createRequire(join(root, 'package.json'));
  if (!fetchesElectron) {
    for (const part of ['dist', 'path.txt'])
      symlinkSync(resolve('node_modules/electron', part), join(dirname(load.resolve('electron')), part));
  }
  await Promise.all([
    useEveryModule({
      command,
      args: ['serve', '--stdio'],
      env: { IOS_MCP_HOME: env.IOS_MCP_HOME, PATH: dirname(process.execPath) },
    }),
    launchOnAnIphone(command, []),
  ]);
  await opensItsWindow(command, [], command, env);
  // `tapwarden` takes no switches for Chromium, so this starts the installed copy's Electron as it would.
  await connectFromTheTab(load('electron'), [...ELECTRON_SWITCHES, root], env);
  passed(name, `installed, loaded every module, launched WDA on a stand-in iPhone, ${CONNECTED}`);
}

async function checkCheckout() {
  await opensItsWindow('npm', ['start', '--'], resolve('bin/tapwarden.js'), environmentFor('checkout'));
  passed('checkout', 'opened its window with npm start');
}

async function checkBundle() {
  run('npm', ['run', '-s', 'bundle']);
  const bundle = resolve('dist', `${manifest.name}.mcpb`);
  const { serverFor } = await installBundle(bundle, join(scratch, 'bundle'));
  const env = environmentFor('bundle');
  const server = await serverFor({ state_folder: env.IOS_MCP_HOME });
  // It starts before the app does, as a desktop client's servers may.
  const client = await startFrom(server, new Client({ name: 'Desktop client', version: '1' }));
  try {
    assert.equal((await agentFor(client).call('status')).refusal.state, 'app_closed');
    const electron: string = createRequire(import.meta.url)('electron');
    await withPhoneAndPage(electron, [...ELECTRON_SWITCHES, '.'], env, async (page, phone) => {
      await sendAfterOneApprove(client, page, phone);
      assert.ok((await agentFor(client).must('screenshot')).image);
    });
  } finally {
    await client.close();
  }
  const size = `${Math.round(statSync(bundle).size / 1000)} kB`;
  passed('bundle', `${size}, started as its manifest says, and sent a message after one Approve`);
}

async function checkFolderTarget() {
  const output = join(scratch, 'dist');
  const electron = resolve('node_modules/electron/dist');
  run('npx', ['electron-builder', '--linux', 'dir', `-c.electronDist=${electron}`, `-c.directories.output=${output}`]);
  const command = join(output, 'linux-unpacked/tapwarden');
  await launchOnAnIphone(command, ELECTRON_SWITCHES);
  // No Node can be found, and the fuse makes the app ignore a request to act as one.
  const env = { ...environmentFor('folder'), PATH: join(scratch, 'nothing'), ELECTRON_RUN_AS_NODE: '1' };
  await connectFromTheTab(command, ELECTRON_SWITCHES, env);
  const printingEnv = { ...env, IOS_MCP_HOME: join(scratch, 'printed') };
  await withWindow(command, ELECTRON_SWITCHES, printingEnv, async () => {
    const { id, read } = MCP_CLIENTS[0]!;
    await useEveryModule(read(run(command, [...ELECTRON_SWITCHES, 'connect', id], scratch, printingEnv)));
  });
  passed('folder', `built, loaded every module with no Node, launched WDA on a stand-in iPhone, ${CONNECTED}`);
}

try {
  if (wanted.includes('checkout')) await checkCheckout();
  // Installs wait on the registry as much as they compute, so they run together. Windows open one at a time.
  const installs = await Promise.all([
    ...(wanted.includes('pack') ? [installFromPack()] : []),
    ...(wanted.includes('git') ? installFromGit() : []),
  ]);
  // One copy fetches Electron. The others are lent the checkout's, which `tapwarden` still has to find.
  for (const [at, install] of installs.flat().entries()) await checkInstall(install, at === 0);
  if (wanted.includes('bundle')) await checkBundle();
  if (wanted.includes('folder')) await checkFolderTarget();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
