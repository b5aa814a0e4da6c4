import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';

/** A loopback port that can be closed, connections and all, and opened again under the same number. */
export class Listener {
  private readonly sockets: Set<Socket> = new Set();
  private port = 0;

  constructor(private readonly server: Server) {
    server.on('connection', (socket: Socket) => {
      this.sockets.add(socket);
      socket.on('error', () => socket.destroy());
      socket.on('close', () => this.sockets.delete(socket));
    });
  }

  get url(): string {
    return `http://${LOOPBACK}:${this.port}`;
  }

  async open(): Promise<void> {
    await once(this.server.listen(this.port, LOOPBACK), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }

  disconnectAll(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  async close(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), 'close');
    this.disconnectAll();
    await closed;
  }
}
