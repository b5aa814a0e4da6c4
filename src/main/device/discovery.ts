import type { FoundDevice } from '../../preload/contract/connect.ts';
import { loadAppium } from './appium.ts';
import type { Handset } from './handset.ts';
import { listSimulators, simulatorHandset } from './simulator.ts';
import { cabledHandset, cabledUdids, describeCabled } from './usbmux.ts';

export interface Discovery {
  /** iPhones first, and what is plugged in or booted before what is not. */
  devices: FoundDevice[];
  hasUsbmux: boolean;
}

/** Whatever this computer can see. A source that it lacks adds nothing. */
export async function discover(): Promise<Discovery> {
  const [cabled, paired, simulators] = await Promise.all([
    cabledUdids()
      .then((udids) => Promise.all(udids.map(describeCabled)))
      .catch(() => undefined),
    pairedIphones().catch(() => []),
    listSimulators().catch(() => []),
  ]);
  const iphones = new Map(paired.map((phone) => [phone.udid, phone]));
  for (const phone of cabled ?? []) iphones.set(phone.udid, { ...iphones.get(phone.udid), ...phone });
  const devices = [[...iphones.values()], simulators].flatMap((group) =>
    group.toSorted((a, b) => Number(b.present) - Number(a.present)),
  );
  return { devices, hasUsbmux: cabled !== undefined };
}

/** A simulator's is a UUID, and an iPhone's never is. */
export const isSimulator = (udid: string): boolean => /^\w{8}(-\w{4}){3}-\w{12}$/.test(udid);

function sameUdid(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export async function findSimulator(udid: string): Promise<Handset | undefined> {
  const found = (await listSimulators().catch(() => [])).find((each) => sameUdid(each.udid, udid));
  return found && simulatorHandset(found);
}

export async function findCabled(udid: string): Promise<Handset | undefined> {
  const found = (await cabledUdids().catch(() => [])).find((each) => sameUdid(each, udid));
  return found === undefined ? undefined : cabledHandset(await describeCabled(found));
}

/** Xcode knows the phones that are paired but unplugged, and whether Developer Mode is on. */
async function pairedIphones(): Promise<FoundDevice[]> {
  const { Devicectl } = await loadAppium(() => import('node-devicectl'));
  return (await new Devicectl('').listDevices())
    .filter(({ hardwareProperties: { platform, reality } }) => platform === 'iOS' && reality !== 'simulated')
    .map(
      ({
        hardwareProperties,
        connectionProperties,
        deviceProperties: { name, osVersionNumber, developerModeStatus },
      }) => ({
        udid: hardwareProperties.udid,
        name,
        kind: 'iphone',
        os: osVersionNumber,
        present: false,
        trusted: connectionProperties.pairingState === 'paired',
        developerMode: developerModeStatus === undefined ? undefined : developerModeStatus === 'enabled',
      }),
    );
}
