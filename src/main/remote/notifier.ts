import { messageOf } from '../refusal.ts';

const PATIENCE_MS = 10_000;

/** Fixed words, since whoever can read the topic reads them. */
type Notice =
  | 'A request is waiting'
  | 'A phone was halted'
  | 'A receipt is ready'
  | 'A chore failed'
  | 'You are needed at the desk'
  | 'This is a test';

/** Posts to `remote.notify_url` in the form that ntfy takes. Only a command that is about to exit waits for it. */
export class Notifier {
  private failed: { url: string; trouble: string } | undefined;
  private readonly underWay = new Set<Notice>();

  constructor(
    private readonly settings: () => { notify_url?: string; origin?: string },
    private readonly warn: (message: string) => void,
  ) {}

  /** Why the last notice failed, until one succeeds or the URL is changed. */
  get trouble(): string | undefined {
    return this.failed?.url === this.settings().notify_url ? this.failed?.trouble : undefined;
  }

  /** One that is already on its way is not doubled, as when every phone halts at once. */
  async announce(notice: Notice): Promise<void> {
    const url = this.settings().notify_url;
    if (!url || this.underWay.has(notice)) return;
    this.underWay.add(notice);
    await this.post(new URL(url), notice).then((failure) => {
      this.underWay.delete(notice);
      const trouble = failure && `The last notice did not reach remote.notify_url: ${failure}.`;
      if (trouble && trouble !== this.trouble) this.warn(trouble);
      this.failed = trouble ? { url, trouble } : undefined;
    });
  }

  /** Answers with why it failed, if it did. That never quotes the URL, whose topic is a secret. */
  private async post(url: URL, notice: Notice): Promise<string | undefined> {
    const { origin } = this.settings();
    try {
      const headers = new Headers({ Title: 'Tapwarden', Priority: 'high' });
      if (origin) headers.set('Click', origin);
      if (url.username || url.password) {
        const login = decodeURIComponent(`${url.username}:${url.password}`);
        headers.set('Authorization', `Basic ${Buffer.from(login).toString('base64')}`);
      }
      const response = await fetch(url.origin + url.pathname + url.search, {
        method: 'POST',
        headers,
        body: [notice, origin].filter(Boolean).join('\n'),
        redirect: 'manual',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      await response.body?.cancel();
      return response.ok ? undefined : `it answered ${response.status}`;
    } catch (error) {
      return failureOfFetch(error);
    }
  }
}

/** Its own message is only ever "fetch failed". */
export function failureOfFetch(error: unknown): string {
  return messageOf(error instanceof Error && error.cause ? error.cause : error) || 'it cannot be reached';
}
