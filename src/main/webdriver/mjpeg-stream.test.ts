import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LARGEST_FRAME, MjpegParser } from './mjpeg-parser.ts';
import { MjpegStream } from './mjpeg-stream.ts';
import { overTcp } from './wire.ts';

const GREETING = Buffer.from(
  'HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=--BoundaryString\r\n\r\n',
);
const head = (length: number) =>
  Buffer.from(`--BoundaryString\r\nContent-type: image/jpeg\r\nContent-Length: ${length}\r\n\r\n`);
const part = (frame: Buffer) => Buffer.concat([head(frame.length), frame, Buffer.from('\r\n\r\n')]);

describe('the parser', () => {
  test('gives the same frames under any chunking, even frames that look like framing', () => {
    const piece = fc.oneof(
      fc.uint8Array({ minLength: 1, maxLength: 40 }).map((bytes) => Buffer.from(bytes)),
      fc.constantFrom(head(3), Buffer.from('\r\n\r\n'), Buffer.alloc(9000, 0xff)),
    );
    const frame = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => Buffer.concat(pieces));
    const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 20_000 })), {
      minLength: 1,
    });
    const property = fc.property(fc.array(frame, { maxLength: 5 }), sizes, (frames, cuts) => {
      const [parser, wire] = [new MjpegParser(), Buffer.concat([GREETING, ...frames.map(part)])];
      const parsed: Buffer[] = [];
      for (let at = 0, turn = 0; at < wire.length; turn++) {
        const end = at + cuts[turn % cuts.length]!;
        parsed.push(...parser.push(wire.subarray(at, end)));
        at = end;
      }
      expect(parsed.map((each) => each.toString('hex'))).toEqual(frames.map((each) => each.toString('hex')));
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });

  test('takes a frame of 16 MiB, and refuses a longer one from its header alone', () => {
    const parser = new MjpegParser();
    expect(parser.push(part(Buffer.alloc(LARGEST_FRAME))).map(({ length }) => length)).toEqual([16 * 1024 * 1024]);
    expect(() => parser.push(head(LARGEST_FRAME + 1))).toThrow('16 MiB');
  });

  test('takes no error page for a frame', () => {
    const page = Buffer.from('HTTP/1.1 404 Not Found\r\nContent-Length: 2\r\n\r\n{}');
    expect(() => new MjpegParser().push(page)).toThrow('not an MJPEG stream (HTTP 404)');
  });

  test('refuses a header that never ends', () => {
    const parser = new MjpegParser();
    expect(() => {
      for (let chunks = 0; chunks < 100; chunks++) parser.push(Buffer.alloc(100, 'a'));
    }).toThrow('not an MJPEG stream');
  });
});

describe('the stream', () => {
  async function streamFrom(serve: (socket: Socket, connection: number) => void) {
    const times: number[] = [];
    const server = createServer((socket) => {
      socket.on('error', () => undefined);
      socket.once('data', () => serve(socket, times.push(performance.now())));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stream = new MjpegStream(
      overTcp(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
      () => undefined,
    );
    stream.want(10);
    onTestFinished(() => {
      stream.close();
      server.close();
    });
    return { stream, times };
  }

  test('opens again after a frame past the limit, and keeps the newest frame', async () => {
    const frames = Buffer.concat([GREETING, part(Buffer.from('old')), part(Buffer.from('new'))]);
    const { stream, times } = await streamFrom((socket, connection) =>
      socket.write(connection === 1 ? head(LARGEST_FRAME + 1) : frames),
    );
    await vi.waitFor(() => expect(`${stream.latest?.image}`).toBe('new'), 20_000);
    expect(times).toHaveLength(2);
    expect(stream.fault).toBeUndefined();
  });

  test('names the limit while frames stay past it', async () => {
    const { stream } = await streamFrom((socket) => socket.write(head(LARGEST_FRAME + 1)));
    await vi.waitFor(() => expect(stream.fault).toContain('16 MiB'), 20_000);
  });

  test('backs off while the phone keeps hanging up', async () => {
    const { times } = await streamFrom((socket) => socket.destroy());
    await vi.waitFor(() => expect(times.length).toBeGreaterThanOrEqual(3), 20_000);
    expect(times[1]! - times[0]!).toBeGreaterThan(240);
    expect(times[2]! - times[1]!).toBeGreaterThan(490);
  });
});
