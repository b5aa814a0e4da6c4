import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { WdaHostOps, WebDriverAgent } from 'appium-webdriveragent';
import type { Settings } from '../config/settings.ts';
import { messageOf } from '../refusal.ts';
import { deferred, until } from '../waiting.ts';
import { loadAppium } from './appium.ts';
import type { Handset } from './handset.ts';
import { faultIn, knownFaultIn, LaunchFault, REMEDIES } from './launch-faults.ts';
import { wdaProjectIn } from './wda-project.ts';

export interface LaunchOptions {
  signing: Settings['signing'];
  /** Builds are kept here, one for each device, so that only the first launch is slow. */
  buildsFolder: string;
}

export interface LaunchWatcher {
  /** Fails until WebDriverAgent answers. */
  status(): Promise<object>;
  onProgress(what: string, nextStep?: string): void;
  onReady(): void;
}

interface Xcodebuild extends NodeJS.EventEmitter {
  pid: number | null;
}

/** The package waits twice this long for an answer. A first build takes minutes. */
const LAUNCH_TIMEOUT_MS = 5 * 60_000;
const KEPT_LINES = 300;
const LINES_OF_A_FAULT = 20;
const LONGEST_LINE = 1000;
const STAGES: [sign: RegExp, what: string][] = [
  [/^(Compile|Ld )/, 'Building WebDriverAgent'],
  [/^CodeSign /, 'Signing WebDriverAgent'],
  [/TEST BUILD SUCCEEDED/, 'Installing and starting WebDriverAgent'],
];

/** Builds and runs WebDriverAgent. It ends only by throwing: the signal's reason, or a fault that says why. */
export async function runWda(
  handset: Handset,
  options: LaunchOptions,
  watcher: LaunchWatcher,
  signal: AbortSignal,
): Promise<never> {
  const buildFolder = join(options.buildsFolder, handset.found.udid);
  await deleteTestLogs(buildFolder);
  const agent = await createAgent(handset, options, buildFolder, watcher);
  const exited = deferred<void>();
  let output: string[] | undefined = [];
  const onLine = (whole: string): void => {
    if (!output) return;
    const line = whole.slice(0, LONGEST_LINE);
    if (output.push(line) > KEPT_LINES) output.shift();
    // Xcode waits, without exiting, for a locked phone.
    // One cause takes several lines, and the last may be the vaguest.
    const hitch = knownFaultIn([line]) && knownFaultIn(output.slice(-LINES_OF_A_FAULT));
    const what = hitch?.message ?? STAGES.find(([sign]) => sign.test(line))?.[1];
    if (what) watcher.onProgress(what, hitch?.remedy);
  };
  watchProcess(agent, signal, (child) => {
    child.on('line-stdout', onLine).on('line-stderr', onLine);
    child.once('exit', () => exited.resolve());
  });

  try {
    watcher.onProgress('Building WebDriverAgent');
    const status = await until(agent.launch('tapwarden'), signal).catch((error: unknown) => {
      signal.throwIfAborted();
      if (!/not found|ENOENT/.test(messageOf(error))) throw faultIn(output ?? [], 'WebDriverAgent did not start');
      throw new LaunchFault(
        'Xcode is not installed',
        process.platform === 'darwin' ? REMEDIES.xcode : REMEDIES.noMac,
        true,
      );
    });
    // A launch resolves empty when xcodebuild exits cleanly without ever serving.
    if (!status) throw faultIn(output, 'Xcode finished without starting WebDriverAgent');
    // From here on the output holds whatever is typed.
    output = undefined;
    watcher.onReady();
    await until(exited.promise, signal);
    throw faultIn([], 'WebDriverAgent has stopped');
  } finally {
    await agent.quit().catch(() => undefined);
    // What cannot be deleted now stops the next launch, which says so.
    await deleteTestLogs(buildFolder).catch(() => undefined);
  }
}

/** Xcode keeps a log of each test run beside the build, and WebDriverAgent's holds all that was typed. */
async function deleteTestLogs(buildFolder: string): Promise<void> {
  try {
    await rm(join(buildFolder, 'Logs', 'Test'), { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    const remedy = 'Delete Logs/Test under builds/ in the state folder.';
    throw new LaunchFault('Xcode’s old test logs cannot be deleted', remedy, true, messageOf(error));
  }
}

async function createAgent(
  { found, ports }: Handset,
  { signing, buildsFolder }: LaunchOptions,
  buildFolder: string,
  watcher: LaunchWatcher,
): Promise<WebDriverAgent> {
  const { NoSessionProxy, WebDriverAgent } = await loadAppium(() => import('appium-webdriveragent'));
  // This hook would kill every runner of the device, ours or not. It is also the last moment to replace the
  // readiness check, which would look for a cabled phone on a port of this computer.
  const resetTestProcesses = async (): Promise<void> => {
    agent.noSessionProxy = Object.assign(new NoSessionProxy(), { command: () => watcher.status() });
  };
  const realDevice = found.kind === 'iphone';
  const agent: WebDriverAgent = new WebDriverAgent({
    device: { udid: found.udid },
    realDevice,
    platformName: 'iOS',
    platformVersion: found.os,
    wdaLocalPort: ports.wda,
    mjpegServerPort: ports.mjpeg,
    wdaBindingIP: '127.0.0.1',
    wdaLaunchTimeout: LAUNCH_TIMEOUT_MS,
    showXcodeLog: false,
    bootstrapPath: await wdaProjectIn(buildsFolder),
    derivedDataPath: buildFolder,
    ...(realDevice && {
      xcodeOrgId: signing.team,
      xcodeSigningId: signing.identity,
      // A free account cannot sign the package's own com.facebook id.
      updatedWDABundleId: signing.bundle_id ?? (signing.team && `dev.tapwarden.wda.${signing.team.toLowerCase()}`),
      allowProvisioningDeviceRegistration: true,
    }),
    // The package fills in the operations that are left out.
    hostOps: {
      simulator: { resetTestProcesses },
      realDeviceXcodebuild: { resetTestProcesses },
    } as object as WdaHostOps,
  });
  return agent;
}

/** The package keeps its process to itself, so this reaches in. That is why its version is pinned. */
function watchProcess(agent: WebDriverAgent, signal: AbortSignal, onProcess: (child: Xcodebuild) => void): void {
  const build = agent.xcodebuild as unknown as { createSubProcess(): Promise<Xcodebuild> };
  const create = build.createSubProcess.bind(build);
  build.createSubProcess = async (): Promise<Xcodebuild> => {
    const child = await create();
    signal.throwIfAborted();
    onProcess(child);
    setImmediate(() => tether(child));
    return child;
  };
}

/** xcodebuild runs detached and would outlive even our crash. This shell ends its group once our end of a pipe closes. */
function tether(child: Xcodebuild): void {
  if (!child.pid) return;
  const shell = spawn('/bin/sh', ['-c', 'read _; kill -s TERM -- "-$0"', `${child.pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.on('error', () => undefined);
  void once(child, 'exit').finally(() => shell.stdin.destroy());
}
