import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { PageState } from '../src/preload/contract/remote.ts';
import { type Ceremony, softwarePasskey } from './authenticator.ts';
import type { Rig } from './rig.ts';

export const ORIGIN = 'https://desk.example.test';
export const REMOTE = { origin: ORIGIN, port: 0 };

/** What the approval page does, over plain HTTP to the loopback port, as a proxy would pass it on. */
export function browserAt(port: number) {
  const passkey = softwarePasskey(ORIGIN);
  let cookie = '';

  async function send(path: string, body?: object | string, headers: Record<string, string | undefined> = {}) {
    const all = { host: new URL(ORIGIN).host, origin: body === undefined ? undefined : ORIGIN, cookie, ...headers };
    const outgoing = request({
      host: '127.0.0.1',
      port,
      path,
      agent: false,
      method: body === undefined ? 'GET' : 'POST',
      headers: Object.fromEntries(Object.entries(all).filter(([, value]) => value)),
    });
    outgoing.end(typeof body === 'object' ? JSON.stringify(body) : body);
    const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage];
    cookie = incoming.headers['set-cookie']?.[0]?.split(';')[0] ?? cookie;
    const bytes = await buffer(incoming);
    const json = incoming.headers['content-type'] === 'application/json' ? JSON.parse(bytes.toString()) : undefined;
    return { status: incoming.statusCode, headers: incoming.headers, bytes, json };
  }

  const claim = (link: string, name: string) => send('/api/pair', { code: link.split('#pair=')[1], name });
  const sign = async (id: string, ceremony?: Ceremony) =>
    passkey.sign((await send('/api/challenge', { id })).json.challenge, ceremony);
  return {
    passkey,
    send,
    claim,
    sign,
    /** Answers with the number to type at the desk. */
    async register(link: string, name: string): Promise<string> {
      const { challenge } = (await claim(link, name)).json;
      return (await send('/api/passkey', { passkey: passkey.register(challenge) })).json.number;
    },
    state: async (): Promise<PageState> => (await send('/api/state')).json,
    approve: async (id: string) => send('/api/approve', { id, signature: await sign(id) }),
  };
}

export function startPairing({ host }: Rig): string {
  host.remote.pairing.start();
  return host.remote.view().pairing!.code!.link;
}

export async function pairedWith(rig: Rig, name = 'iPad') {
  const remote = rig.host.remote;
  const browser = browserAt(remote.port!);
  remote.pairing.confirm(await browser.register(startPairing(rig), name));
  return browser;
}
