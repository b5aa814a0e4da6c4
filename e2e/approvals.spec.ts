import { expect } from '@playwright/test';
import { draftMessage, SEND } from './support/agent.ts';
import { resizeWindow } from './support/app.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';

test('Approve ignores an early click, an early press and a held key, and a reload loses nothing', async ({
  app,
  page,
  phone,
  agent,
}) => {
  await draftMessage(agent, 'On my way');
  const approve = button(page, 'Approve');
  const stillPending = async (): Promise<void> => {
    const { approvals } = await page.evaluate(() => window.tapwarden.getState());
    expect(approvals).toMatchObject([{ state: 'pending' }]);
    expect(phone.ledger).toEqual([]);
  };

  // Clicked from inside the page as it appears, so that a slow machine cannot make the click late.
  const clickedEarly = page.evaluate(
    () =>
      new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          const found = document.querySelector<HTMLElement>('.approve');
          if (!found) return;
          watcher.disconnect();
          found.click();
          resolve(found === document.activeElement ? 'focused' : 'not focused');
        });
        watcher.observe(document.body, { childList: true, subtree: true });
      }),
  );
  const tap = agent.call('phone_tap_element', SEND);
  expect(await clickedEarly).toBe('not focused');
  await expect(approve).toBeEnabled();
  await stillPending();

  await test.step('a press that began before the card moved', async () => {
    await approve.hover();
    await page.mouse.down();
    const disarmed = page.waitForFunction(() => document.querySelector('.approve')?.ariaDisabled === 'true');
    await resizeWindow(app, 1350, 830);
    await disarmed;
    await expect(approve).toBeEnabled();
    await page.mouse.up();
    await stillPending();
  });

  await test.step('a key that was already down when focus arrived', async () => {
    for (const key of ['Enter', 'Space']) {
      await page.getByRole('tab', { name: 'Activity' }).focus();
      await page.keyboard.down(key);
      await approve.focus();
      await page.keyboard.down(key);
      await page.keyboard.down(key);
      await page.keyboard.up(key);
      await stillPending();
    }
  });

  await test.step('the card outlives a reload, and shows on every tab of a narrow window', async () => {
    await page.reload();
    await expect(approve).toBeEnabled();
    await expectAccessible(page);
    await resizeWindow(app, 780, 620);
    for (const tab of ['Inspector', 'Settings', 'Activity']) {
      await openTab(page, tab);
      for (const part of [approve, button(page, 'Halt'), page.locator('canvas')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await resizeWindow(app, 1360, 830);
  });

  await page.getByRole('textbox', { name: 'Note for the agent' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(approve).toBeFocused();
  await approve.click({ trial: true });
  await page.keyboard.press('Enter');
  expect(await tap).toContain('outcome=applied');
  expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: On my way' }]);
});

test('a long card leaves room for the tab in the smallest window, and a short one does not scroll', async ({
  app,
  page,
  phone,
  agent,
}) => {
  const details = page.getByRole('region', { name: 'The request' });
  const scrolls = () => details.evaluate(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight);
  await draftMessage(agent, 'We are running a little late, so do start without us. '.repeat(11));
  phone.faults.renameLabel('Send', 'Send $40');
  const tap = agent.call('phone_tap_element', { selector: { label: 'Send $40' } });
  const concerns = page.getByRole('list', { name: 'What a yes would do' });
  await expect(concerns.getByRole('listitem')).toHaveText([/would send something/, /would cost money/]);
  await expect(details).toContainText('cut by iOS at 512 characters');

  await resizeWindow(app, 760, 600);
  for (const part of [concerns, button(page, 'Approve')]) await expect(part).toBeInViewport({ ratio: 0.99 });
  expect((await page.getByRole('tabpanel').boundingBox())?.height).toBeGreaterThan(120);
  expect(await scrolls()).toBe(true);
  await button(page, 'Export trace').click();
  for (const part of [button(page, 'Save…'), page.getByText('are not masked'), button(page, 'Approve')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.press('Escape');
  await resizeWindow(app, 1360, 830);
  phone.faults.renameLabel('Send', 'Send');

  await draftMessage(agent, 'We are running a little late, so do start without us. '.repeat(5));
  expect(await tap).toContain('approval_stale');
  const again = agent.call('phone_tap_element', SEND);
  await expect(details).toContainText('270 characters');
  expect(await scrolls()).toBe(false);

  await test.step('after a yes the card says that the screen is being checked, and Deny still stops the tap', async () => {
    const card = page.getByRole('article');
    phone.faults.hangTreeReads();
    try {
      await button(card, 'Approve').click();
      await expect(card).toContainText('Approved. Checking the screen…');
      await expect(button(card, 'Approve')).toBeHidden();
      await button(card, 'Deny').click();
      await expect(card).toBeHidden();
    } finally {
      phone.faults.release();
    }
    expect(JSON.parse(await again)).toMatchObject({ error: 'action_rejected_by_policy', sent: false });
    expect(phone.ledger).toEqual([]);
  });
  const last = agent.call('phone_tap_element', SEND);
  await button(page, 'Approve').click();
  expect(await last).toContain('outcome=applied');
});

test('markup in a label stays text on the card, in the tree and in the log', async ({ page, phone, agent }) => {
  const label = 'Send <img src=x onerror=alert(1)><b>now</b>';
  await draftMessage(agent, '<i>hello</i>');
  phone.faults.renameLabel('Send', label);
  const tap = agent.call('phone_tap_element', { selector: { label } });
  await expect(page.getByRole('article')).toContainText(label);
  await expect(page.getByRole('article')).toContainText('<i>hello</i>');
  await expect(page.getByRole('option').last()).toContainText(label);
  await expect(page.locator('img[src="x"], b, i')).toHaveCount(0);
  await openTab(page, 'Inspector');
  await page.getByRole('searchbox').fill('onerror');
  await expect(page.getByRole('treeitem').last()).toContainText(label);
  await expect(page.locator('img[src="x"], b, i')).toHaveCount(0);

  await page.getByRole('textbox', { name: 'Note for the agent' }).press('Enter');
  expect(await tap).toContain('action_rejected_by_policy');
  phone.faults.renameLabel('Send', 'Send');
});

test('a request brings a closed window back with a notification, and the tray halts', async ({ app, page, agent }) => {
  await draftMessage(agent, 'Hello');
  // A virtual display has no notification service, dock or tray, so listen to what Electron is asked to show.
  const shown = await app.electron.evaluateHandle(({ app: electronApp, Notification, Tray }) => {
    const seen = { notifications: [] as string[], badge: 0, trayMenu: null as Electron.Menu | null };
    Notification.prototype.show = function show(this: Electron.Notification): void {
      seen.notifications.push(this.title);
    };
    Tray.prototype.setContextMenu = (menu) => void Object.assign(seen, { trayMenu: menu });
    electronApp.setBadgeCount = (badge) => Boolean(Object.assign(seen, { badge }));
    return seen;
  });
  const isShown = () => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.isVisible());
  const seen = () =>
    app.electron.evaluate(
      (_, { notifications, badge, trayMenu }) => ({ notifications, badge, firstItem: trayMenu?.items[0]?.label }),
      shown,
    );
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
  await expect.poll(isShown).toBe(false);

  const tap = agent.call('phone_tap_element', SEND);
  await expect.poll(isShown).toBe(true);
  await expect
    .poll(seen)
    .toEqual({ notifications: ['An agent needs your approval'], badge: 1, firstItem: '1 waiting for you' });

  await app.electron.evaluate((_, { trayMenu }) => trayMenu?.getMenuItemById('halt')?.click(), shown);
  expect(await tap).toContain('session_halted');
  await expect(page.getByRole('alert')).toContainText('tray');
  await expect(page.getByRole('article')).toBeHidden();
  await expect.poll(seen).toMatchObject({ badge: 0 });
  await button(page, 'Resume').click();
});

test('a card names its site and offers to allow it, and Settings then lists it', async ({ page, phone, agent }) => {
  const opened = agent.call('phone_open_url', { url: 'https://news.example.org/today' });
  await expect(page.getByRole('article')).toContainText('Site: news.example.org');
  await button(page, 'Always allow this site…').click();
  await expectAccessible(page);
  await button(page, 'Save and approve').click();
  await opened;
  expect(phone.setting('safari_url')).toBe('https://news.example.org/today');
  await openTab(page, 'Settings', 'Apps and sites');
  await button(page, 'Remove news.example.org').click();
  await expect(button(page, 'Remove news.example.org')).toHaveCount(0);
});

test('a card shows what the agent changed', async ({ page, agent }) => {
  await agent.must('phone_launch_app', { app: 'Settings' });
  await agent.must('phone_tap_element', { selector: { label: 'Alex' } });
  await agent.must('phone_type', { selector: { identifier: 'nickname' }, text: 'Lex' });
  const saved = agent.call('phone_tap_element', { selector: { label: 'Done' } });
  await expect(page.getByRole('article')).toContainText(/Changed by the agent\s*Nickname:\s+Lex/);
  await button(page, 'Deny').click();
  await saved;
});
