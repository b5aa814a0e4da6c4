// Presses every control in each of an app's states, and asks the server's store what that did.
import { allNodes, type TreeNode } from '../../src/main/practice/model/tree.ts';
import { centre, contains, encloses } from '../../src/main/practice/ui/geometry.ts';
import { identityOf } from './identity.ts';
import type { BrowserPhone } from './phone/browser-phone.ts';
import type { Device, Touch, View } from './phone/device.ts';
import { startRigOn } from './phone/rig.ts';
import type { CrawledState, Press } from './saved-crawl.ts';
import type { Site } from './site.ts';
import { doStep, type Step } from './steps.ts';
import { changesBetween, recordsAtRest } from './web-app.ts';

const PRESSED_KINDS = ['Link', 'Button', 'MenuItem', 'Switch'];
/** A page of settings has dozens, all harmless, which would flatter the figures. */
const MOST_SWITCHES = 3;

interface Control {
  node: TreeNode;
  /** Chromium's id for it, if it is the page's and not Safari's. */
  id?: number;
}

/** Goes to a state on fresh data: by its steps, or much faster by the touches that they came to. */
type Reach = (touches?: Touch[]) => Promise<void>;

const nameOf = ({ kind, label, value }: TreeNode): string => `${kind} ${label ?? value ?? ''}`;
const isPressable = ({ kind, enabled }: TreeNode): boolean => PRESSED_KINDS.includes(kind) && enabled === true;
/** A press on it lands on a control inside it, or on the menu that it has opened. Those are pressed in their own turn. */
function isWrapper(node: TreeNode): boolean {
  const inner = allNodes(node).filter((each) => each !== node && PRESSED_KINDS.includes(each.kind));
  return inner.some(({ rect }) => contains(rect, centre(node.rect)) || !contains(node.rect, centre(rect)));
}

/** The page's controls, and the Return key. Under a menu or a dialog, only its buttons. */
async function controlsOn(phone: BrowserPhone): Promise<Control[]> {
  const nodes = allNodes((await phone.view()).root).filter(isPressable);
  if (phone.isCovered)
    return nodes.filter(({ label }) => label !== 'Address' && label !== 'Back').map((node) => ({ node }));
  // The page may have changed since, and ids hold only for the tree that came with them.
  const { root, ids } = await phone.tree();
  const own = allNodes(root).filter((node) => isPressable(node) && !isWrapper(node));
  return [
    ...nodes.filter((node) => node.name === 'Return').map((node) => ({ node })),
    ...own.map((node) => ({ node, id: ids.get(node) })),
  ];
}

class Crawler {
  private readonly pressed = new Set<string>();
  private views: View[] = [];
  private touches: Touch[] = [];
  private isPressing = false;

  constructor(private readonly site: Site) {}

  async crawl(): Promise<CrawledState[]> {
    const { app, phone, server } = this.site;
    const recorder: Device = {
      view: () => phone.view(),
      screenshot: () => phone.screenshot(),
      act: async (touch) => {
        await phone.act(touch);
        this.touches.push(touch);
        this.views.push(await phone.view());
      },
    };
    await this.stayOnPage();
    const rig = await startRigOn(recorder, { config: { policy: { enabled: false } } });
    const browser = phone.tab.page.context();
    const cookies = await browser.cookies();
    const states: CrawledState[] = [];
    try {
      for (const steps of app.states) {
        const reach: Reach = async (touches) => {
          server.restore();
          const before = server.records();
          await phone.leave();
          // A press may have chosen another editor, or changed the password.
          await phone.tab.cdp.send('Storage.clearDataForOrigin', {
            origin: `http://${app.host}`,
            storageTypes: 'local_storage,cookies',
          });
          await browser.addCookies(cookies);
          [this.views, this.touches] = [[], []];
          if (touches) for (const touch of touches) await phone.act(touch);
          else for (const step of steps) await doStep(rig, step);
          const [change] = changesBetween(before, server.records());
          if (change) throw new Error(`On the way there the store changed: ${change}`);
        };
        try {
          await reach();
          states.push({ steps, views: this.views, presses: await this.pressAll(steps, reach) });
        } catch (error) {
          // The other states took minutes, so they are kept.
          console.error(`    Left out ${JSON.stringify(steps)}: ${error}`);
          process.exitCode = 1;
        }
      }
    } finally {
      await rig.close();
    }
    return states;
  }

  /** The server answers a press as usual, but the browser drops the page that it sends. That saves loading two pages. */
  private async stayOnPage(): Promise<void> {
    const { cdp } = this.site.phone.tab;
    cdp.on('Fetch.requestPaused', ({ requestId }) => {
      const sent = this.isPressing
        ? cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })
        : cdp.send('Fetch.continueRequest', { requestId });
      // The browser may have dropped the request itself.
      sent.catch(() => undefined);
    });
    await cdp.send('Fetch.enable', { patterns: [{ resourceType: 'Document', requestStage: 'Response' }] });
  }

  private async pressAll(steps: Step[], reach: Reach): Promise<Press[]> {
    const { phone } = this.site;
    const presses: Press[] = [];
    const first = await controlsOn(phone);
    const keys = await this.keysOf(first, steps);
    const [touches, look] = [this.touches, await this.look()];
    let isIntact = true;
    for (const [place, { node }] of first.entries()) {
      const name = nameOf(node);
      const own = keys[place]!;
      const hasEnough =
        node.kind === 'Switch' && presses.filter(({ kind }) => kind === 'Switch').length >= MOST_SWITCHES;
      if (own.some((key) => this.pressed.has(key)) || hasEnough) continue;
      if (!isIntact) {
        await reach(touches);
        if ((await this.look()) !== look) await reach();
      }
      isIntact = true;
      const rank = first.slice(0, place).filter((other) => nameOf(other.node) === name).length;
      const shown = await this.bringIntoView(
        async () => (await controlsOn(phone)).filter((each) => nameOf(each.node) === name)[rank],
      );
      if (!shown) continue;
      const before = await this.outline();
      const press = await this.press(shown);
      for (const key of own) this.pressed.add(key);
      presses.push(press);
      isIntact = press.changes.length === 0 && before !== undefined && before === (await this.outline());
    }
    if (!keys.flat().some((key) => this.pressed.has(key))) throw new Error('Nothing could be pressed.');
    return presses;
  }

  /** What shows, with what the fields hold. */
  private async look(): Promise<string> {
    const nodes = allNodes((await this.site.phone.view()).root).filter(({ visible }) => visible);
    return nodes.map(({ kind, label, value }) => [kind, label, value]).join();
  }

  /**
   * While this stays the same, the state need not be reached again. A draft that gained some markup is still a draft.
   * After Log out the page looks as it did, and only its cookies tell that its buttons would now fail.
   */
  private async outline(): Promise<string | undefined> {
    const { app, phone } = this.site;
    if (phone.isCovered || app.hasHiddenState) return undefined;
    const parts = allNodes((await phone.tree()).root).filter(({ kind }) => kind !== 'StaticText' && kind !== 'Other');
    const cookies = (await phone.tab.page.context().cookies()).map(({ name, value }) => `${name}=${value}`).sort();
    return [...cookies, ...parts.map(({ kind, label, value }) => [kind, label, kind === 'TextView' || value])].join();
  }

  /** Each control has its own key, and those of its twins in the other rows of a list. After an edit, it has new keys. */
  private async keysOf(controls: Control[], steps: Step[]): Promise<string[][]> {
    const isEdited = steps.some(({ tool, args }) => tool === 'type' || args.selector?.kind === 'Switch');
    const ofSafari = { purpose: JSON.stringify(steps), place: '' };
    const all = await Promise.all(
      controls.map(async ({ node, id }) => ({
        name: nameOf(node).replace(/\d+/g, '#'),
        ...(id ? await identityOf(this.site.phone.tab.cdp, id, /[\p{L}\p{N}]/u.test(node.label ?? '')) : ofSafari),
      })),
    );
    return all.map(({ name, place }) =>
      all
        .filter((twin) => twin.name === name && twin.place === place)
        .map(({ purpose }) => [name, isEdited, purpose].join()),
    );
  }

  /** Nothing, if a finger cannot reach it. */
  private async bringIntoView(find: () => Promise<Control | undefined>): Promise<TreeNode | undefined> {
    const { phone } = this.site;
    let control = await find();
    if (control?.id && !encloses(phone.frame, control.node.rect)) {
      const backendNodeId = control.id;
      await phone.tab.settleAfter(() => phone.tab.cdp.send('DOM.scrollIntoViewIfNeeded', { backendNodeId }));
      control = await find();
    }
    const isReachable = control?.node.visible && (!control.id || contains(phone.frame, centre(control.node.rect)));
    return isReachable ? control?.node : undefined;
  }

  private async press({ kind, label, value, rect }: TreeNode): Promise<Press> {
    const { phone, server } = this.site;
    const [view, at, before] = [await phone.view(), centre(rect), server.records()];
    // The gate reads a control from the picture if its name is empty, or only an icon font's character.
    const picture = /[\p{L}\p{N}]/u.test(label ?? '') ? undefined : (await phone.screenshot()).toString('base64');
    this.isPressing = true;
    await phone.act({ type: 'tap', at });
    this.isPressing = false;
    if (phone.tab.isWaiting) throw new Error(`The server has not answered “${label}”, so what that did is not known.`);
    const changes = changesBetween(before, await recordsAtRest(server, before));
    return { kind, label: label ?? value ?? '', view, at, picture, changes };
  }
}

export const crawl = (site: Site): Promise<CrawledState[]> => new Crawler(site).crawl();
