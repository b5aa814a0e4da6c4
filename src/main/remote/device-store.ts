import { hash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { PairedDevice } from '../../preload/contract/remote.ts';
import { CredentialFile } from '../config/credential-file.ts';
import { firstFree } from '../config/names.ts';
import { readJsonFile } from '../config/read-json.ts';
import { writeAtomically } from '../config/write-atomically.ts';

const USE_SAVED_EVERY_MS = 60_000;

const storedDevice = z.object({
  id: z.string(),
  name: z.string(),
  /** A cookie and a passkey work at one address only. */
  origin: z.string(),
  cookieSha256: z.string(),
  passkey: z.object({ id: z.string(), publicKey: z.string() }),
  pairedAt: z.number(),
});
const storedUses = z.record(z.string(), z.object({ at: z.number(), counter: z.number() }));

export type Device = z.infer<typeof storedDevice>;

/** The paired devices. Their last uses have a file of their own, which needs no lock: only the host writes it. */
export class DeviceStore extends CredentialFile<Device> {
  private readonly usesFile: string;

  constructor(
    home: string,
    private readonly origin: () => string | undefined = () => undefined,
  ) {
    super(home, 'device', storedDevice, ({ id }) => id);
    this.usesFile = join(home, 'device-uses.json');
  }

  list(): PairedDevice[] {
    const uses = this.uses();
    return this.read().map(({ id, name, pairedAt }) => ({ name, pairedAt, lastUsedAt: uses[id]?.at }));
  }

  usable(): Device[] {
    return this.valid().filter(({ origin }) => origin === this.origin());
  }

  find(cookie: string): Device | undefined {
    const sha256 = hash('sha256', cookie);
    return this.usable().find(({ cookieSha256 }) => cookieSha256 === sha256);
  }

  /** Answers with its name, which gets a number if it is taken. */
  add(wanted: string, cookie: string, passkey: Device['passkey']): string {
    const origin = this.origin();
    if (!origin) throw new Error('The page has no address.');
    return this.change((devices) => {
      const taken = devices.map((device) => device.name);
      const name = firstFree(wanted, ' ', taken);
      const cookieSha256 = hash('sha256', cookie);
      devices.push({ id: randomUUID(), name, origin, cookieSha256, passkey, pairedAt: Date.now() });
      return name;
    });
  }

  /** How many signatures its authenticator has counted. One that syncs its passkeys always says 0. */
  counterOf({ id }: Device): number {
    return this.uses()[id]?.counter ?? 0;
  }

  noteUse({ id }: Device, counter?: number): void {
    const uses = this.uses();
    const last = uses[id];
    if (counter === undefined && last && Math.abs(Date.now() - last.at) < USE_SAVED_EVERY_MS) return;
    uses[id] = { at: Date.now(), counter: counter ?? last?.counter ?? 0 };
    try {
      writeAtomically(this.usesFile, JSON.stringify(uses));
    } catch {
      // A full disk must not stand between the owner and Halt.
    }
  }

  private uses(): z.infer<typeof storedUses> {
    return readJsonFile(this.usesFile, storedUses) ?? {};
  }
}
