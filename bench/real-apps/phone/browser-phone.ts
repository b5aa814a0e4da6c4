import { createCanvas, loadImage } from '@napi-rs/canvas';
import { allNodes } from '../../../src/main/practice/model/tree.ts';
import { contains, type Point, type Rect } from '../../../src/main/practice/ui/geometry.ts';
import { type Device, SCALE, SCREEN, type Touch, type View } from './device.ts';
import { type PageTree, readPage } from './page-tree.ts';
import * as safari from './safari.ts';
import { Tab } from './tab.ts';

const BLANK = 'about:blank';
const KEYS: Record<string, string> = { '\n': 'Enter', '\b': 'Backspace' };

/** Chromium, behind Safari's bar and keyboard. */
export class BrowserPhone implements Device {
  /** Where the page shows. */
  frame: Rect = safari.PAGE;
  /** What the address bar holds while it is edited. It starts all selected, so the first key replaces it. */
  private address: { text: string; isSelected: boolean } | undefined;
  private menu: { options: string[]; at: Point } | undefined;
  private read: { version: string; tree: PageTree; picture?: Buffer } | undefined;

  private constructor(readonly tab: Tab) {}

  /** `ports` has the loopback port that serves each host, in plain HTTP. */
  static async start(ports: Record<string, number>): Promise<BrowserPhone> {
    return new BrowserPhone(await Tab.open(ports));
  }

  /** A dialog, a menu or the address editor hides the page. */
  get isCovered(): boolean {
    return Boolean(this.tab.dialog ?? this.menu ?? this.address);
  }

  /** Goes to a blank page. */
  leave(): Promise<void> {
    return this.act({ type: 'url', url: BLANK });
  }

  async view(): Promise<View> {
    const { page, dialog } = this.tab;
    const bar = (visible: boolean) =>
      safari.bar(new URL(this.tab.url).hostname, visible, {
        address: () => (this.address = { text: this.tab.url, isSelected: true }),
        back: () => page.goBack(),
      });
    if (dialog) {
      const alert = { text: dialog.message(), buttons: dialog.type() === 'alert' ? ['Close'] : ['Cancel', 'OK'] };
      const box = safari.dialog(alert.text, alert.buttons, (label) => {
        this.tab.dialog = undefined;
        return label === 'OK' ? dialog.accept() : dialog.dismiss();
      });
      return { root: safari.application([box], bar(true), []), alert };
    }
    const keyboard = (returnKey: string) => [
      safari.keyboard(returnKey, { done: () => this.blur(), return: () => this.type('\n') }),
    ];
    if (this.address) {
      const editor = safari.addressEditor(this.address.text);
      return { root: safari.application([], [editor], keyboard('go')), focus: editor.rect };
    }
    if (this.menu) {
      const menu = safari.menu(this.menu.options, (index) => this.choose(index));
      return { root: safari.application([], [...bar(true), menu], []) };
    }
    const { root, focus } = await this.tree();
    const { returnKey } = await this.tab.state();
    if (!returnKey) return { root: safari.application([root], bar(true), []) };
    return { root: safari.application([root], bar(false), keyboard(returnKey)), focus };
  }

  async tree(): Promise<PageTree> {
    const { version } = await this.tab.state();
    if (this.read?.version !== version) this.read = { version, tree: await readPage(this.tab.cdp, this.frame) };
    return this.read.tree;
  }

  /** Only the page is drawn. */
  async screenshot(): Promise<Buffer> {
    if (this.tab.dialog) return onScreen();
    await this.tree();
    const read = this.read!;
    read.picture ??= await onScreen(await this.tab.page.screenshot({ type: 'jpeg', caret: 'initial' }));
    return read.picture;
  }

  async act(touch: Touch): Promise<void> {
    await this.tab.settleAfter(() => this.perform(touch));
    if (!this.tab.dialog) await this.fitAroundKeyboard();
  }

  private async perform(touch: Touch): Promise<unknown> {
    switch (touch.type) {
      case 'tap':
        return this.tap(touch.at);
      case 'drag':
        return this.scroll(touch.from, touch.to);
      case 'keys':
        return this.type(touch.text);
      case 'clear':
        if (!this.address) await this.tab.page.keyboard.press('ControlOrMeta+a');
        else this.address.isSelected = true;
        return this.type('\b');
      case 'url':
        return this.visit(touch.url);
    }
  }

  private async tap(at: Point): Promise<unknown> {
    const isOnPage = !this.isCovered && contains(this.frame, at);
    if (!isOnPage) {
      const controls: safari.Control[] = allNodes((await this.view()).root);
      const press = controls.findLast(({ press, visible, rect }) => press && visible && contains(rect, at))?.press;
      if (press) return press();
      this.menu = undefined;
      return undefined;
    }
    const { page } = this.tab;
    const spot = onPage(at);
    const options = await page.evaluate(({ x, y }) => {
      const list = elementAt(x, y)?.closest('select');
      return list && [...list.options].map(({ text }) => text);
    }, spot);
    if (options) this.menu = { options, at: spot };
    else await page.touchscreen.tap(spot.x, spot.y);
    return undefined;
  }

  private async choose(index: number): Promise<void> {
    const { at } = this.menu!;
    this.menu = undefined;
    const list = await this.tab.page.evaluateHandle(({ x, y }) => elementAt(x, y)!.closest('select')!, at);
    await list.selectOption({ index });
  }

  /** A drag moves the nearest thing under the finger that can move that way, with no glide. */
  private scroll(from: Point, to: Point): Promise<void> {
    return this.tab.page.evaluate(
      ({ x, y, left, top }) => {
        for (let box = elementAt(x, y); box; box = box.parentElement ?? box.ownerDocument.defaultView!.frameElement) {
          const isDocument = box === box.ownerDocument.scrollingElement;
          if (!isDocument && !/auto|scroll/.test(getComputedStyle(box).overflow)) continue;
          const before = box.scrollLeft + box.scrollTop;
          box.scrollBy({ left, top, behavior: 'instant' });
          if (box.scrollLeft + box.scrollTop !== before) return;
        }
        scrollBy({ left, top, behavior: 'instant' });
      },
      { ...onPage(from), left: from.x - to.x, top: from.y - to.y },
    );
  }

  private async type(text: string): Promise<void> {
    const { keyboard } = this.tab.page;
    for (const part of text.match(/[\n\b]|[^\n\b]+/g) ?? []) {
      const key = KEYS[part];
      if (!this.address) await (key ? keyboard.press(key) : keyboard.type(part));
      else if (part === '\n') await this.visit(this.address.text);
      else {
        const kept = this.address.isSelected ? '' : this.address.text;
        this.address = { text: key ? kept.slice(0, -1) : kept + part, isSelected: false };
      }
    }
  }

  private async blur(): Promise<void> {
    this.address = undefined;
    await this.tab.page.evaluate('focused()?.blur()');
  }

  /** The servers have no certificates, so an https address is fetched as http. One that fails shows Chromium's error page. */
  private async visit(address: string): Promise<void> {
    const { page, dialog } = this.tab;
    this.address = this.menu = this.tab.dialog = undefined;
    await dialog?.dismiss();
    const url = address === BLANK ? BLANK : `http://${address.trim().replace(/^https?:\/\//i, '')}`;
    await page.goto(url).catch(() => undefined);
  }

  private async fitAroundKeyboard(): Promise<void> {
    const { page } = this.tab;
    const frame = (await this.tab.state()).returnKey ? safari.PAGE_OVER_KEYBOARD : safari.PAGE;
    if (frame === this.frame) return;
    this.frame = frame;
    await this.tab.settleAfter(async () => {
      await page.setViewportSize({ width: frame.width, height: frame.height });
      if (frame !== safari.PAGE)
        await page.evaluate(`focused().scrollIntoView({ block: 'nearest', behavior: 'instant' })`);
    });
  }
}

const onPage = ({ x, y }: Point): Point => ({ x: x - safari.PAGE.x, y: y - safari.PAGE.y });

/** A picture of the whole screen, which is white but for the page. */
export async function onScreen(page?: Buffer): Promise<Buffer> {
  const canvas = createCanvas(SCREEN.width * SCALE, SCREEN.height * SCALE);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (page) context.drawImage(await loadImage(page), 0, safari.PAGE.y * SCALE);
  return canvas.encode('jpeg');
}
