import { type AddressTest, isLocalOnly } from '../../preload/contract/remote.ts';
import type { Changes } from '../owner/changes.ts';
import type { LiveSettings } from '../owner/live-settings.ts';
import { failureOfFetch } from './notifier.ts';
import type { Remote } from './remote.ts';
import { serveThroughTailscale } from './tailscale.ts';

/** A first request through Tailscale waits for its certificate. */
const PATIENCE_MS = 20_000;

/** What the owner does in the window to be reachable: the page's address, and where notices go. */
export class RemoteSetup {
  constructor(
    private readonly remote: Remote,
    private readonly settings: LiveSettings,
    private readonly changes: Pick<Changes, 'record'>,
  ) {}

  /** Without a value, it is turned off. A bare name is taken for an HTTPS address. */
  async change(key: 'origin' | 'notify_url', typed: string | undefined): Promise<void> {
    const scheme = typed?.startsWith('localhost') ? 'http' : 'https';
    const value = typed && !typed.includes('://') ? `${scheme}://${typed}` : typed;
    this.settings.change({ path: ['remote', key], value });
    // Only the key is logged, since a topic's URL is a secret.
    this.changes.record(`${value ? 'Changed' : 'Removed'} remote.${key}`, { key: `remote.${key}` });
    await this.remote.followSettings();
  }

  async throughTailscale(): Promise<void> {
    await this.change('origin', await serveThroughTailscale(this.settings.settings.remote.port));
  }

  /** Asks for the page by its address, as a device would. */
  async testAddress(): Promise<AddressTest> {
    const { origin, mark, port } = this.remote.servedPage();
    const failure = await fetch(`${origin}/api/mark`, { redirect: 'manual', signal: AbortSignal.timeout(PATIENCE_MS) })
      .then(async (response) => {
        if ((await response.text()).includes(mark)) return undefined;
        return response.status === 403
          ? 'it answered 403, so a proxy may not be passing the Host header on'
          : `something else answered, with ${response.status}`;
      })
      .catch(failureOfFetch);
    if (failure)
      return { result: 'failed', sentence: `This address does not lead to port ${port} of this computer: ${failure}.` };
    return isLocalOnly(origin)
      ? { result: 'local', sentence: 'It works, but only in this computer’s own browser.' }
      : { result: 'reached', sentence: 'It works: the page answers at this address.' };
  }

  async testNotice(): Promise<void> {
    const { notifier } = this.remote;
    await notifier.announce('This is a test');
    if (notifier.trouble) throw new Error(notifier.trouble);
  }
}
