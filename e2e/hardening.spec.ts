import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from './support/app.ts';
import { test } from './support/fixtures.ts';

test('the page has no Node, network, markup, permissions, new windows or navigation', async ({ app, page, phone }) => {
  const outcomes = await page.evaluate(async (url) => {
    const tried = (work: () => unknown): Promise<string> =>
      Promise.resolve()
        .then(work)
        .then(
          () => 'allowed',
          () => 'refused',
        );
    return {
      node: ['require', 'process', 'ipcRenderer'].filter((name) => name in window),
      network: await tried(() => fetch(url, { mode: 'no-cors' })),
      markup: await tried(() => Object.assign(document.createElement('p'), { innerHTML: '<b>x</b>' })),
      permission: await Notification.requestPermission(),
      opened: window.open(url),
    };
  }, `${phone.wdaUrl}/status`);
  expect(outcomes).toEqual({ node: [], network: 'refused', markup: 'refused', permission: 'denied', opened: null });
  expect(app.pageErrors.splice(0).join()).toContain('Content Security Policy');

  const prevented = await app.electron.evaluate(
    ({ webContents }, url) =>
      new Promise((resolve) => {
        const [contents] = webContents.getAllWebContents();
        contents?.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        void contents?.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      }),
    `${phone.wdaUrl}/status`,
  );
  expect(prevented).toBe(true);
});

test('main refuses a malformed payload, and any sender but the window', async ({ app, page }) => {
  const malformed = page.evaluate(() => window.tapwarden.answer({ id: 'a', yes: 'true' as unknown as boolean }));
  await expect(malformed).rejects.toThrow('That cannot be done.');

  const refusal = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('about:blank');
      const message = await other.webContents.executeJavaScript('tapwarden.resume().catch((error) => error.message)');
      other.destroy();
      return message;
    },
    join(ROOT, 'out/preload/index.cjs'),
  );
  expect(refusal).toBe('Only the Tapwarden window may ask this.');
});
