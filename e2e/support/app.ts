import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import type { Size } from '../../src/preload/contract/geometry.ts';
import type {} from '../../src/renderer/bridge.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ELECTRON: string = createRequire(import.meta.url)('electron');
export const ELECTRON_SWITCHES = [
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ...(existsSync(join(ROOT, 'node_modules/electron/dist/software-rendering')) ? ['--disable-gpu'] : []),
];

export interface RunningApp {
  electron: ElectronApplication;
  page: Page;
  home: string;
  /** Uncaught errors and console errors of the page, refusals by its content security policy among them. */
  pageErrors: string[];
  close(): Promise<void>;
}

export function temporaryHome(config = ''): string {
  const home = mkdtempSync(join(tmpdir(), 'tapwarden-window-'));
  writeFileSync(join(home, 'config.toml'), config);
  return home;
}

/**
 * The debugger interrupts main to run a function, and loses its answer if garbage is collected before main goes idle
 * ("Resulting promise was garbage collected"). So each waits for a turn of its own. The methods of a handle do not.
 */
function evaluateInOwnTurn(electron: ElectronApplication): void {
  for (const name of ['evaluate', 'evaluateHandle'] as const) {
    const atOnce = electron[name].bind(electron) as (work: unknown, argument: unknown) => unknown;
    const deferred = (work: unknown): unknown =>
      new Function('...args', `return new Promise(setImmediate).then(() => (${work})(...args))`);
    Object.assign(electron, { [name]: (work: unknown, argument: unknown) => atOnce(deferred(work), argument) });
  }
}

/** Starts the built app in real Electron. Closing it deletes `home`. */
export async function launchApp(
  flags: string[],
  home = temporaryHome(),
  env: NodeJS.ProcessEnv = {},
  switches: string[] = [],
): Promise<RunningApp> {
  const electron = await _electron.launch({
    executablePath: ELECTRON,
    args: [...ELECTRON_SWITCHES, ...switches, ROOT, '--port', '0', ...flags],
    // A test must never find a phone that is plugged into the computer it runs on.
    env: { ...process.env, USBMUXD_SOCKET_ADDRESS: join(home, 'no-usbmuxd'), ...env, IOS_MCP_HOME: home },
  });
  evaluateInOwnTurn(electron);
  const page = await electron.firstWindow();
  const pageErrors: string[] = [];
  page.on('pageerror', (error) => pageErrors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && pageErrors.push(message.text()));
  await page.getByRole('button', { name: 'Halt', exact: true }).waitFor();
  async function close(): Promise<void> {
    // A failed test may leave a step half recorded, and nobody is there to answer.
    await electron.evaluate(({ dialog }) => {
      dialog.showMessageBox = async () => ({ response: 1, checkboxChecked: false });
    });
    await electron.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
  return { electron, page, home, pageErrors, close };
}

export async function resizeWindow({ electron, page }: RunningApp, width: number, height: number): Promise<void> {
  await electron.evaluate(
    ({ BrowserWindow }, { url, ...size }) =>
      BrowserWindow.getAllWindows()
        .find(({ webContents }) => webContents.getURL() === url)!
        .setContentSize(size.width, size.height),
    { url: page.url(), width, height },
  );
  await page.waitForFunction((wanted) => window.innerWidth === wanted, width);
}

export async function chooseMenuItem({ electron }: RunningApp, id: string): Promise<void> {
  await electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu()?.getMenuItemById(item)?.click(), id);
}

/** Playwright cannot reach the system's file dialogs, so they answer with this path. */
export async function answerFileDialogs({ electron }: RunningApp, path: string): Promise<void> {
  await electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, path);
}

/** Chooses Quit, presses Cancel in the system's dialog, and answers with what that said. */
export function quitAndCancel({ electron }: RunningApp): Promise<string | undefined> {
  return electron.evaluate(
    ({ app, dialog }) =>
      new Promise<string | undefined>((resolve) => {
        const { showMessageBox } = dialog;
        dialog.showMessageBox = async (...args: unknown[]) => {
          dialog.showMessageBox = showMessageBox;
          const { detail, buttons = [] } = args.at(-1) as Electron.MessageBoxOptions;
          resolve(detail);
          return { response: buttons.indexOf('Cancel'), checkboxChecked: false };
        };
        app.quit();
      }),
  );
}

/** A phone-sized browser, free of the app's hardening, whose passkeys need no finger. */
export async function openOnDevice({ electron }: RunningApp, link: string): Promise<Page> {
  const opening = electron.waitForEvent('window');
  await electron.evaluate(({ BrowserWindow }, url) => {
    const webPreferences = { partition: 'device', backgroundThrottling: false };
    void new BrowserWindow({ width: 390, height: 760, useContentSize: true, webPreferences }).loadURL(url);
  }, link);
  const page = await opening;
  await page.waitForURL(/^http:/);
  await addAuthenticator(page);
  return page;
}

export async function addAuthenticator(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
}

/** Opens a file offline, in a session of its own that is free of the app's hardening, as a colleague's browser would be. */
export async function openAsColleague({ electron }: RunningApp, file: string, size: Size): Promise<Page> {
  const opening = electron.waitForEvent('window');
  await electron.evaluate(
    ({ BrowserWindow, session }, { path, ...bounds }) => {
      const colleague = session.fromPartition('colleague');
      colleague.enableNetworkEmulation({ offline: true });
      void new BrowserWindow({ ...bounds, useContentSize: true, webPreferences: { session: colleague } }).loadFile(
        path,
      );
    },
    { ...size, path: file },
  );
  const page = await opening;
  await page.waitForURL(/^file:/);
  return page;
}
