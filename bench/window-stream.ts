import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createCanvas } from '@napi-rs/canvas';

export const FRAME_SIZE = { width: 590, height: 1278 };
const FRAMES_PER_SECOND = 60;
const FRAME_COUNT = 120;

export interface PrerenderedStream {
  url: string;
  meanBytes: number;
  /** Each frame has a length of its own, which is how the page's side recognises it. */
  sent: { bytes: number; at: number }[];
  close(): void;
}

/** A scrolling list of text and coloured discs, so that every frame differs all over. */
function renderFrames(): Buffer[] {
  const canvas = createCanvas(FRAME_SIZE.width, FRAME_SIZE.height);
  const context = canvas.getContext('2d');
  context.font = '25px sans-serif';
  const lengths = new Set<number>();
  return Array.from({ length: FRAME_COUNT }, (_, frame) => {
    context.fillStyle = '#fff';
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (let row = 0; row < 30; row += 1) {
      const y = row * 66 - frame * 5;
      context.fillStyle = `hsl(${row * 37} 70% 55%)`;
      context.beginPath();
      context.arc(48, y, 22, 0, 2 * Math.PI);
      context.fill();
      context.fillStyle = '#111';
      context.fillText(`Row ${row} of a list that keeps scrolling`, 90, y + 9);
    }
    let jpeg = canvas.toBuffer('image/jpeg', 60);
    while (lengths.has(jpeg.length)) jpeg = Buffer.concat([jpeg.subarray(0, -2), Buffer.from([0xff, 0xff, 0xd9])]);
    lengths.add(jpeg.length);
    return jpeg;
  });
}

/** Serves the frames in a loop, framed as WebDriverAgent frames them. */
export async function startStream(): Promise<PrerenderedStream> {
  const frames = renderFrames();
  const sent: PrerenderedStream['sent'] = [];
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    socket.once('data', () => {
      socket.write('HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=--BoundaryString\r\n\r\n');
      sockets.add(socket);
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  let due = performance.now();
  let timer: NodeJS.Timeout;
  function sendNext(): void {
    const jpeg = frames[sent.length % frames.length] as Buffer;
    const head = `--BoundaryString\r\nContent-type: image/jpeg\r\nContent-Length: ${jpeg.length}\r\n\r\n`;
    sent.push({ bytes: jpeg.length, at: Date.now() });
    for (const socket of sockets) socket.write(Buffer.concat([Buffer.from(head), jpeg, Buffer.from('\r\n\r\n')]));
    due = Math.max(due + 1000 / FRAMES_PER_SECOND, performance.now());
    timer = setTimeout(sendNext, due - performance.now());
  }
  sendNext();

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    meanBytes: frames.reduce((sum, { length }) => sum + length, 0) / frames.length,
    sent,
    close(): void {
      clearTimeout(timer);
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
