import { once } from 'node:events';
import type { Socket } from 'node:net';
import type { FoundDevice } from '../../preload/contract/connect.ts';
import { APP_KEYS, appsIn } from '../driver/inventory.ts';
import { messageOf } from '../refusal.ts';
import { refused } from '../webdriver/wire.ts';
import { loadAppium } from './appium.ts';
import type { Handset } from './handset.ts';

type Library = typeof import('appium-ios-device');
type UsbmuxModule = typeof import('appium-ios-device/build/lib/usbmux/index.js');

let loading: Promise<Library & Pick<UsbmuxModule, 'getDefaultSocket'>> | undefined;

function library(): NonNullable<typeof loading> {
  loading ??= loadAppium(async () => {
    const { utilities, services } = await import('appium-ios-device');
    const { Usbmux, getDefaultSocket } = await import('appium-ios-device/build/lib/usbmux/index.js');
    listCabledOnly(Usbmux);
    return { utilities, services, getDefaultSocket };
  });
  return loading;
}

/**
 * usbmuxd also lists a phone that syncs over Wi-Fi, where WebDriverAgent does not listen. The library takes the first
 * entry with the UDID and has no option against that, but each of its connections starts from this one list.
 */
function listCabledOnly({ prototype }: UsbmuxModule['Usbmux']): void {
  const { listDevices } = prototype;
  prototype.listDevices = async function (timeout): ReturnType<typeof listDevices> {
    return (await listDevices.call(this, timeout)).filter(({ Properties }) => Properties.ConnectionType !== 'Network');
  };
}

/** Each request takes a connection to usbmuxd. The library's own have no error listener, so an unplug could crash us. */
async function ask<T>(request: (utilities: Library['utilities'], socket: Socket) => Promise<T>): Promise<T> {
  const { utilities, getDefaultSocket } = await library();
  const socket = await getDefaultSocket();
  socket.on('error', () => socket.destroy());
  return request(utilities, socket);
}

/** Fails where usbmuxd does not run. */
export function cabledUdids(): Promise<string[]> {
  return ask((utilities, socket) => utilities.getConnectedDevices(socket));
}

export async function describeCabled(udid: string): Promise<FoundDevice> {
  const [name, os, trusted] = await Promise.all([
    ask((utilities, socket) => utilities.getDeviceName(udid, socket)).catch(() => 'iPhone'),
    ask((utilities, socket) => utilities.getOSVersion(udid, socket)).catch(() => undefined),
    ask(async (utilities, socket) => (await utilities.startLockdownSession(udid, socket)).close()).then(
      () => true,
      () => false,
    ),
  ]);
  return { udid, name, kind: 'iphone', os, present: true, trusted };
}

/** Every connection goes through usbmuxd, so no port opens on this computer. */
export function cabledHandset(found: FoundDevice): Handset {
  const { udid } = found;
  return {
    found,
    ports: { wda: 8100, mjpeg: 9100 },
    // One failed question is no unplug. Two are: on Linux, usbmuxd exits with the last phone.
    isAttached: async () =>
      (
        await cabledUdids()
          .catch(cabledUdids)
          .catch((): string[] => [])
      ).includes(udid),
    async dial(port: number, signal: AbortSignal): Promise<Socket> {
      const socket = await ask((utilities, own) => utilities.connectPort(udid, port, own)).catch((error: unknown) => {
        throw messageOf(error).includes('refused') ? refused() : error;
      });
      if (signal.aborted) socket.destroy();
      signal.throwIfAborted();
      // The library leaves it paused. Nothing arrives before the first request.
      return socket.resume();
    },
    async listApps(): ReturnType<Handset['listApps']> {
      const proxy = await (await library()).services.startInstallationProxyService(udid);
      return appsIn(await proxy.listApplications({ returnAttributes: APP_KEYS }).finally(() => proxy.close()));
    },
    async followLog(onLine: (line: string) => void, signal: AbortSignal): Promise<void> {
      const syslog = await (await library()).services.startSyslogService(udid);
      const socket = syslog._socketClient.on('error', () => socket.destroy());
      syslog.start(onLine);
      await once(socket, 'close', { signal }).finally(() => socket.destroy());
    },
  };
}
