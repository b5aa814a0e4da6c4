import { messageOf } from '../refusal.ts';

const PATIENCE_MS = 10_000;

/** Fixed words, since whoever can read the topic reads them. */
type Notice = 'A request is waiting' | 'A phone was halted' | 'A receipt is ready' | 'A chore failed';

/** Posts to `remote.notify_url` in the form that ntfy takes. Only a command that is about to exit waits for it. */
export class Notifier {
  /** Why the last notice failed, until one succeeds. */
  trouble: string | undefined;
  private readonly underWay = new Set<Notice>();

  constructor(
    private readonly url: () => string | undefined,
    private readonly origin: string | undefined,
    private readonly warn: (message: string) => void,
  ) {}

  /** One that is already on its way is not doubled, as when every phone halts at once. */
  async announce(notice: Notice): Promise<void> {
    const url = this.url();
    if (!url || this.underWay.has(notice)) return;
    this.underWay.add(notice);
    await this.post(new URL(url), notice).then((failure) => {
      this.underWay.delete(notice);
      const trouble = failure && `The last notice did not reach remote.notify_url: ${failure}.`;
      if (trouble && trouble !== this.trouble) this.warn(trouble);
      this.trouble = trouble;
    });
  }

  /** Answers with why it failed, if it did. That never quotes the URL, whose topic is a secret. */
  private async post(url: URL, notice: Notice): Promise<string | undefined> {
    try {
      const headers = new Headers({ Title: 'Tapwarden', Priority: 'high' });
      if (this.origin) headers.set('Click', this.origin);
      if (url.username || url.password) {
        const login = decodeURIComponent(`${url.username}:${url.password}`);
        headers.set('Authorization', `Basic ${Buffer.from(login).toString('base64')}`);
      }
      const response = await fetch(url.origin + url.pathname + url.search, {
        method: 'POST',
        headers,
        body: [notice, this.origin].filter(Boolean).join('\n'),
        redirect: 'manual',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      await response.body?.cancel();
      return response.ok ? undefined : `it answered ${response.status}`;
    } catch (error) {
      return messageOf(error instanceof Error && error.cause ? error.cause : error) || 'it cannot be reached';
    }
  }
}
