// The package ships no types. These are the parts that Tapwarden uses.
declare module 'appium-ios-device' {
  type Socket = import('node:net').Socket;

  interface Service {
    _socketClient: Socket;
    close(): void;
  }

  const iosDevice: {
    utilities: {
      getConnectedDevices(socket: Socket): Promise<string[]>;
      getDeviceName(udid: string, socket: Socket): Promise<string>;
      getOSVersion(udid: string, socket: Socket): Promise<string>;
      startLockdownSession(udid: string, socket: Socket): Promise<{ close(): void }>;
      connectPort(udid: string, port: number, socket: Socket): Promise<Socket>;
    };
    services: {
      startSyslogService(udid: string): Promise<Service & { start(onLine: (line: string) => void): void }>;
      startInstallationProxyService(udid: string): Promise<{
        listApplications(options: { returnAttributes: string[] }): Promise<unknown>;
        close(): void;
      }>;
    };
  };
  export = iosDevice;
}

declare module 'appium-ios-device/build/lib/usbmux/index.js' {
  export class Usbmux {
    listDevices(timeout?: number): Promise<{ Properties: { ConnectionType?: string } }[]>;
  }
  export function getDefaultSocket(): Promise<import('node:net').Socket>;
}
