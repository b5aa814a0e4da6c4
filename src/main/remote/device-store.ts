import { hash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { PairedDevice } from '../../preload/contract/remote.ts';
import { firstFree } from '../config/names.ts';
import { readSettingsText } from '../config/settings-files.ts';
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
const storedDevices = z.object({ version: z.literal(1), devices: z.array(storedDevice) });
const storedUses = z.record(z.string(), z.object({ at: z.number(), counter: z.number() }));

export type Device = z.infer<typeof storedDevice>;

/**
 * The paired devices. The file is read at each use, so that one revoked from the command line stops working at once.
 * Their last uses have a file of their own, so that saving one can never bring a revoked device back.
 */
export class DeviceStore {
  private readonly file: string;
  private readonly usesFile: string;

  constructor(
    home: string,
    private readonly origin: string,
  ) {
    this.file = join(home, 'devices.json');
    this.usesFile = join(home, 'device-uses.json');
  }

  list(): PairedDevice[] {
    const uses = this.uses();
    return this.read().map(({ id, name, pairedAt }) => ({ name, pairedAt, lastUsedAt: uses[id]?.at }));
  }

  /** A damaged file lets nobody in. Only the owner is told why, by `list`. */
  usable(): Device[] {
    try {
      return this.read().filter(({ origin }) => origin === this.origin);
    } catch {
      return [];
    }
  }

  find(cookie: string): Device | undefined {
    const sha256 = hash('sha256', cookie);
    return this.usable().find(({ cookieSha256 }) => cookieSha256 === sha256);
  }

  /** Answers with its name, which gets a number if it is taken. */
  add(wanted: string, cookie: string, passkey: Device['passkey']): string {
    const devices = this.read();
    const taken = devices.map((device) => device.name);
    const name = firstFree(wanted, ' ', taken);
    const { origin } = this;
    this.write([
      ...devices,
      { id: randomUUID(), name, origin, cookieSha256: hash('sha256', cookie), passkey, pairedAt: Date.now() },
    ]);
    return name;
  }

  revoke(name: string): void {
    const devices = this.read();
    if (!devices.some((device) => isNamed(device, name))) throw new Error(`No paired device is named “${name}”.`);
    this.write(devices.filter((device) => !isNamed(device, name)));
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

  private read(): Device[] {
    const text = readSettingsText(this.file);
    try {
      return text === undefined ? [] : storedDevices.parse(JSON.parse(text)).devices;
    } catch {
      throw new Error(
        `${this.file} is damaged, or from a newer Tapwarden, so no device works. Delete it and pair them again.`,
      );
    }
  }

  private write(devices: Device[]): void {
    writeAtomically(this.file, `${JSON.stringify({ version: 1, devices }, null, 2)}\n`);
  }
}

function isNamed(device: Device, name: string): boolean {
  return device.name.toLowerCase() === name.toLowerCase();
}
