// Installs the package outside the checkout, both ways, builds the Linux folder target, and uses each of the three.
import assert from 'node:assert/strict';
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { ELECTRON_SWITCHES } from '../e2e/support/app.ts';
import { agentFor, temporaryFolder } from '../testing/rig.ts';
import { IPHONE, startStandInMac } from '../testing/stand-ins/mac.ts';

// The window is looked for with xwininfo, from Debian's x11-utils.
const scratch = temporaryFolder();
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['pack', 'git', 'folder'];
const run = (command: string, args: string[], cwd = '.', env = process.env) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

/** Reads, types, is asked, sends, takes a picture and reads one by OCR: every worker and native module has to load. */
async function doTheMainJob(server: StdioServerParameters) {
  const client = new Client({ name: 'Packaging check', version: '1' }, { capabilities: { elicitation: {} } });
  let asked = 0;
  client.setRequestHandler(ElicitRequestSchema, () => ({ action: 'accept', content: { approve: ++asked > 0 } }));
  await client.connect(new StdioClientTransport({ ...server, stderr: 'ignore' }));
  const agent = agentFor(client);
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
  const env = { ...process.env, ...mac.env, IOS_MCP_HOME: join(scratch, 'iphone') };
  try {
    await promisify(execFile)(command, [...switches, 'flow', 'run', flow, '--device', IPHONE.udid], { env });
    assert.equal(mac.phone.frontApp(), 'com.example.shop');
    const { args } = mac.launches()[0]!;
    assert.ok(existsSync(join(args[args.indexOf('-project') + 1]!, 'project.pbxproj')));
  } finally {
    await mac.close();
  }
}

/** Starts the app, waits until the display has its window, does the work, and quits it. */
async function withWindow(command: string, args: string[], env: NodeJS.ProcessEnv, work: () => Promise<void>) {
  const app = spawn(command, [...args, '--port', '0'], { env, stdio: 'inherit' });
  const exited = once(app, 'exit');
  try {
    while (!run('xwininfo', ['-root', '-tree']).includes('"Tapwarden"')) {
      assert.equal(app.exitCode, null, 'it ended without a window');
      await sleep(250);
    }
    await work();
  } finally {
    app.kill();
    await exited;
  }
}

async function checkInstall(name: string, specifier: string) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"private":true}');
  run('npm', ['install', '--loglevel=error', specifier], folder);
  const command = join(folder, 'node_modules/.bin/tapwarden');
  const env = { IOS_MCP_HOME: join(folder, 'home') };
  await doTheMainJob({ command, args: ['serve', '--stdio'], env });
  await launchOnAnIphone(command, []);
  await withWindow(command, [], { ...process.env, ...env }, async () =>
    assert.match(run(command, ['elements'], folder, { ...process.env, ...env }), /Icon "Settings"/),
  );
  console.log(`${name}: installed, served the main job, launched WDA on a stand-in iPhone and opened its window`);
}

async function checkFolderTarget() {
  const output = join(scratch, 'dist');
  const electron = resolve('node_modules/electron/dist');
  run('npx', ['electron-builder', '--linux', 'dir', `-c.electronDist=${electron}`, `-c.directories.output=${output}`]);
  const command = join(output, 'linux-unpacked/tapwarden');
  await launchOnAnIphone(command, ELECTRON_SWITCHES);
  // No Node can be found, and the fuse makes the app ignore a request to act as one.
  const env = { IOS_MCP_HOME: join(scratch, 'home'), PATH: join(scratch, 'nothing'), ELECTRON_RUN_AS_NODE: '1' };
  await withWindow(command, ELECTRON_SWITCHES, { ...process.env, ...env }, async () => {
    const { mcpServers } = JSON.parse(
      run(command, [...ELECTRON_SWITCHES, 'connect', 'cursor'], scratch, { ...process.env, ...env }),
    );
    await doTheMainJob({ ...mcpServers.tapwarden, env: { ...mcpServers.tapwarden.env, PATH: env.PATH } });
  });
  console.log(
    'folder: built, launched WDA on a stand-in iPhone, opened its window and served the main job through its own bridge, with no Node',
  );
}

try {
  if (wanted.includes('pack')) {
    const file = run('npm', ['pack', '--loglevel=error', '--pack-destination', scratch]).trim().split('\n').at(-1);
    await checkInstall('pack', join(scratch, `${file}`));
  }
  if (wanted.includes('git')) await checkInstall('git', `git+${pathToFileURL(resolve('.'))}`);
  if (wanted.includes('folder')) await checkFolderTarget();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
