import { hash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { PairedDevice } from '../../preload/contract/remote.ts';
import { ListFile } from '../config/list-file.ts';
import { firstFree } from '../config/names.ts';
import { readSettingsText } from '../config/settings-files.ts';
import { writeAtomically } from '../config/write-atomically.ts';

const USE_SAVED_EVERY_MS = 60_000;
const IF_DAMAGED = 'so no device works. Delete it and pair them again.';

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

/**
 * The paired devices. The file is read at each use, so that one revoked from the command line stops working at once.
 * Their last uses have a file of their own, so that saving one can never bring a revoked device back.
 */
export class DeviceStore {
  private readonly file: ListFile<Device>;
  private readonly usesFile: string;

  constructor(
    home: string,
    private readonly origin: string,
  ) {
    this.file = new ListFile(join(home, 'devices.json'), 'devices', storedDevice, IF_DAMAGED);
    this.usesFile = join(home, 'device-uses.json');
  }

  list(): PairedDevice[] {
    const uses = this.uses();
    return this.file.read().map(({ id, name, pairedAt }) => ({ name, pairedAt, lastUsedAt: uses[id]?.at }));
  }

  usable(): Device[] {
    return this.file.readOrEmpty().filter(({ origin }) => origin === this.origin);
  }

  find(cookie: string): Device | undefined {
    const sha256 = hash('sha256', cookie);
    return this.usable().find(({ cookieSha256 }) => cookieSha256 === sha256);
  }

  /** Answers with its name, which gets a number if it is taken. */
  add(wanted: string, cookie: string, passkey: Device['passkey']): string {
    const devices = this.file.read();
    const taken = devices.map((device) => device.name);
    const name = firstFree(wanted, ' ', taken);
    const { origin } = this;
    this.file.write([
      ...devices,
      { id: randomUUID(), name, origin, cookieSha256: hash('sha256', cookie), passkey, pairedAt: Date.now() },
    ]);
    return name;
  }

  revoke(name: string): void {
    const devices = this.file.read();
    if (!devices.some((device) => isNamed(device, name))) throw new Error(`No paired device is named “${name}”.`);
    this.file.write(devices.filter((device) => !isNamed(device, name)));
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
    try {
      return storedUses.parse(JSON.parse(readSettingsText(this.usesFile) ?? '{}'));
    } catch {
      return {};
    }
  }
}

function isNamed(device: Device, name: string): boolean {
  return device.name.toLowerCase() === name.toLowerCase();
}
