import { setTimeout as sleep } from 'node:timers/promises';
import { type CDPSession, chromium, type Dialog, type Page, type Request } from '@playwright/test';
import { programAt } from '../../programs.ts';
import { SCALE } from './device.ts';
import { PAGE } from './safari.ts';

const QUIET_MS = 80;
const LONGEST_WAIT_MS = 20_000;
/** Counts what can change a page's tree, so that an unchanged page is not read again. */
const WATCHER = `{
  const seen = (top.seen ??= { events: 0, touched: false });
  new MutationObserver(() => seen.events++).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of ['input', 'change', 'scroll', 'resize', 'focusin', 'focusout', 'load', 'transitionend', 'animationend']) addEventListener(type, () => seen.events++, true);
  addEventListener('touchstart', () => { seen.touched = true; seen.events++; }, true);
}`;
/** Lookups that go on into a page's frames. */
const LOOKUPS = `{
  window.focused = () => document.activeElement?.contentDocument?.defaultView.focused?.() ?? document.activeElement;
  window.elementAt = (x, y) => {
    const element = document.elementFromPoint(x, y);
    const box = element?.getBoundingClientRect();
    return element?.contentDocument?.defaultView.elementAt?.(x - box.x, y - box.y) ?? element;
  };
}`;
declare global {
  function elementAt(x: number, y: number): Element | null;
}
/** iOS shows no keyboard for a field that the page focused before any touch. */
const STATE = `(() => {
  const field = window.focused?.();
  const isTyping = Boolean(window.seen?.touched && field?.matches(':read-write'));
  const returnKey = field?.type === 'search' ? 'search' : field?.tagName === 'INPUT' && field.form ? 'go' : 'return';
  return { version: [performance.timeOrigin, window.seen?.events, scrollX, scrollY].join(), returnKey: isTyping ? returnKey : undefined };
})()`;
const TWO_FRAMES = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';

export interface PageState {
  /** Changes with the document, its fields, scrolling and focus. */
  version: string;
  /** Set while the keyboard is up. */
  returnKey?: string;
}

/** One page of Chromium, which reaches the given hosts on loopback and nothing else. */
export class Tab {
  dialog: Dialog | undefined;
  private readonly loading = new Set<Request>();
  private failedUrl = '';
  private onDialog = (): void => {};

  private constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
    readonly close: () => Promise<void>,
  ) {
    page.on('request', (request) => request.resourceType() !== 'eventsource' && this.loading.add(request));
    page.on('requestfinished', (request) => this.loading.delete(request));
    page.on('requestfailed', (request) => {
      this.loading.delete(request);
      if (request.isNavigationRequest()) this.failedUrl = request.url();
    });
    // What the last document left unfinished is never reported.
    page.on('domcontentloaded', () => this.loading.clear());
    page.on('dialog', (dialog) => {
      // Safari on iOS never asks before leaving a page.
      if (dialog.type() === 'beforeunload') return dialog.accept().catch(() => undefined);
      this.dialog = dialog;
      return this.onDialog();
    });
  }

  static async open(ports: Record<string, number>): Promise<Tab> {
    const rules = Object.entries(ports).map(([host, port]) => `MAP ${host} 127.0.0.1:${port}`);
    const browser = await chromium.launch({
      executablePath: programAt('chromium', 'your system’s packages'),
      args: [`--host-resolver-rules=${[...rules, 'MAP * ~NOTFOUND'].join(',')}`, '--no-proxy-server', '--disable-gpu'],
    });
    const viewport = { width: PAGE.width, height: PAGE.height };
    const context = await browser.newContext({ viewport, deviceScaleFactor: SCALE, hasTouch: true, locale: 'en-US' });
    await context.addInitScript(WATCHER + LOOKUPS);
    const page = await context.newPage();
    context.on('page', (popup) => popup.close().catch(() => undefined));
    const cdp = await context.newCDPSession(page);
    await cdp.send('Animation.setPlaybackRate', { playbackRate: 100 });
    return new Tab(page, cdp, () => browser.close());
  }

  /** Over an error page, the address that failed. */
  get url(): string {
    return this.page.url().startsWith('chrome-error:') ? this.failedUrl : this.page.url();
  }

  /** A request is still on its way, with no dialog to hold it up. */
  get isWaiting(): boolean {
    return this.loading.size > 0 && !this.dialog;
  }

  /** A page that is being replaced cannot be asked, so this waits for the next one. */
  async state(): Promise<PageState> {
    const ask = () => this.page.evaluate<PageState>(STATE);
    return ask().catch(() => this.page.waitForLoadState().then(ask));
  }

  /** Does the work, and waits until the page is at rest or a dialog blocks it. */
  async settleAfter(work: () => unknown): Promise<void> {
    const blocked = new Promise<void>((resolve) => {
      this.onDialog = resolve;
    });
    await Promise.race([blocked, Promise.resolve(work()).then(() => this.rest())]);
  }

  private async rest(): Promise<void> {
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    let last: string | undefined;
    while (!this.dialog && performance.now() < giveUpAt) {
      await this.page.waitForLoadState();
      const version = this.loading.size > 0 ? undefined : (await this.state().catch(() => undefined))?.version;
      if (version && version === last) return;
      last = version;
      await sleep(QUIET_MS);
      // On a busy machine the page may not have had its turn in that time.
      await this.page.evaluate(TWO_FRAMES).catch(() => undefined);
    }
  }
}
