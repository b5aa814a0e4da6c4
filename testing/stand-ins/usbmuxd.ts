import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import support from '@appium/support';
import type { PracticePhone } from '../../src/main/practice/practice-phone.ts';

const { plist } = support;
const PORTS = { lockdown: 62078, syslog: 50001, installation: 50002 };
const RESULT = { ok: 0, noDevice: 2, refused: 3 };
const DEVICE_IDS = { USB: 1, Network: 2 };
const SELF_SIGNED = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout -';

type Message = Record<string, string | number>;

export interface CabledPhone {
  udid: string;
  name: string;
  apps: object;
  phone: PracticePhone;
  runsWda(): boolean;
}

/** The Info.plist records of a practice phone's apps, by bundle id. */
export function appRecordsOf(phone: PracticePhone) {
  return Object.fromEntries(
    phone
      .apps()
      .map(({ bundleId, name, executable }) => [
        bundleId,
        { CFBundleIdentifier: bundleId, CFBundleDisplayName: name, CFBundleExecutable: executable },
      ]),
  );
}

/** Speaks usbmuxd's protocol on a socket file, with one iPhone behind it whose WDA ports lead to a practice phone. */
export async function startUsbmuxd(path: string, { udid, name, apps, phone, runsWda }: CabledPhone) {
  const pem = execFileSync('openssl', SELF_SIGNED.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] });
  const pairRecord = { HostID: 'host', SystemBUID: 'buid', HostPrivateKey: pem, HostCertificate: pem };
  const state = { plugged: true, trusted: true, syncsOverWifi: false };
  const tunnels = new Set<Socket>();

  function lockdown(socket: Socket) {
    const stop = onPlist(socket, ({ Request, Key, Service }) => {
      const Value = { DeviceName: name, ProductVersion: '17.5' }[Key as string] ?? '';
      const Port = Service === 'com.apple.syslog_relay' ? PORTS.syslog : PORTS.installation;
      sendPlist(socket, { Request, Value, Port, SessionID: 'session' });
      if (Request !== 'StartSession') return;
      stop();
      lockdown(new TLSSocket(socket, { isServer: true, key: pem, cert: pem }).on('error', () => socket.destroy()));
    });
  }

  function serviceAt(port: number, isCable: boolean): ((socket: Socket) => unknown) | undefined {
    if (port === PORTS.lockdown) return lockdown;
    if (port === PORTS.syslog)
      return (socket) =>
        socket.resume().once(
          'close',
          phone.onLog((line) => socket.write(`${line}\n\0`)),
        );
    if (port === PORTS.installation)
      return (socket) =>
        onPlist(socket, () => {
          sendPlist(socket, { CurrentList: Object.values(apps) });
          sendPlist(socket, { Status: 'Complete' });
        });
    // WDA listens on the phone's loopback, which only the cable leads to.
    const url = isCable && runsWda() && { 8100: phone.wdaUrl, 9100: phone.mjpegUrl }[port];
    if (!url) return undefined;
    return (socket) => {
      const far = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => socket.destroy());
      socket.once('close', () => far.destroy());
      socket.pipe(far).pipe(socket);
    };
  }

  const entry = (ConnectionType: keyof typeof DEVICE_IDS) => ({
    Properties: { DeviceID: DEVICE_IDS[ConnectionType], SerialNumber: udid, ConnectionType },
  });
  const entries = () => [...(state.syncsOverWifi ? [entry('Network')] : []), ...(state.plugged ? [entry('USB')] : [])];

  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    const stop = onFrames(
      socket,
      (bytes) => bytes.readUInt32LE(0),
      (frame) => {
        const reply = (message: object) => {
          const body = Buffer.from(plist.createPlist(message, false));
          const header = Buffer.from(frame.subarray(0, 16));
          header.writeUInt32LE(16 + body.length);
          socket.write(Buffer.concat([header, body]));
        };
        const { MessageType, PortNumber, DeviceID } = plist.parsePlist(frame.subarray(16)) as Message;
        if (MessageType === 'ListDevices') return reply({ DeviceList: entries() });
        if (MessageType === 'ReadPairRecord')
          return reply(
            state.trusted ? { PairRecordData: plist.createBinaryPlist(pairRecord) } : { Number: RESULT.noDevice },
          );
        // The port travels in network byte order.
        const port = ((Number(PortNumber) & 0xff) << 8) | (Number(PortNumber) >> 8);
        const isListed = entries().some(({ Properties }) => Properties.DeviceID === DeviceID);
        const service = isListed && serviceAt(port, DeviceID === DEVICE_IDS.USB);
        reply({
          MessageType: 'Result',
          Number: service ? RESULT.ok : isListed ? RESULT.refused : RESULT.noDevice,
        });
        if (!service) return;
        stop();
        tunnels.add(socket.once('close', () => tunnels.delete(socket)));
        service(socket);
      },
    );
  });
  await once(server.listen(path), 'listening');

  const unplug = () => {
    state.plugged = false;
    for (const socket of tunnels) socket.destroy();
  };
  return {
    state,
    unplug,
    close: () => {
      unplug();
      server.close();
    },
  };
}

/** Returns the function that stops listening. */
function onFrames(socket: Socket, lengthOf: (bytes: Buffer) => number, onFrame: (frame: Buffer) => void) {
  let bytes = Buffer.alloc(0);
  const take = (chunk: Buffer) => {
    bytes = Buffer.concat([bytes, chunk]);
    while (bytes.length >= 4 && bytes.length >= lengthOf(bytes)) {
      const frame = bytes.subarray(0, lengthOf(bytes));
      bytes = bytes.subarray(frame.length);
      onFrame(frame);
    }
  };
  socket.on('data', take);
  return () => void socket.off('data', take);
}

function onPlist(socket: Socket, onMessage: (message: Message) => void) {
  return onFrames(
    socket,
    (bytes) => 4 + bytes.readUInt32BE(0),
    (frame) => onMessage(plist.parsePlist(frame.subarray(4)) as Message),
  );
}

function sendPlist(socket: Socket, message: object) {
  const body = Buffer.from(plist.createPlist(message, false));
  const length = Buffer.alloc(4);
  length.writeUInt32BE(body.length);
  socket.write(Buffer.concat([length, body]));
}
