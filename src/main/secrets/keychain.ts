import { setTimeout as delay } from 'node:timers/promises';

export type Keytar = typeof import('keytar');

export class KeychainTimeout extends Error {}

/** The system keychain, which may be not installed, not running, or waiting at a prompt that nobody sees. */
export class Keychain {
  private overdueCalls = 0;

  constructor(
    private readonly load: () => Promise<Keytar> = async () => (await import('keytar')).default,
    private readonly limitMs: number = 10_000,
  ) {}

  async use<Result>(work: (keytar: Keytar) => Promise<Result>): Promise<Result> {
    const timeout = new KeychainTimeout('The system keychain did not answer. Unlock it, or answer its prompt');
    // A stuck call holds one of Node's four I/O threads; more of them would stall the whole host.
    if (this.overdueCalls > 0) throw timeout;
    const call = this.load().then(work);
    const settled = Promise.allSettled([call]);
    if (await Promise.race([settled, delay(this.limitMs, false, { ref: false })])) return call;
    this.overdueCalls++;
    void settled.then(() => this.overdueCalls--);
    throw timeout;
  }
}
