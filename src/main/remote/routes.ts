import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server';
import { z } from 'zod';
import { LONGEST_NOTE } from '../../preload/contract/approval.ts';
import { LONGEST_DEVICE_NAME, type PageState } from '../../preload/contract/remote.ts';
import { messageOf } from '../refusal.ts';
import { curlyQuoted } from '../screen/text.ts';
import { noWith } from '../session/approval/approver.ts';
import { cardFor } from '../session/approval/card.ts';
import type { Device, DeviceStore } from './device-store.ts';
import { assertOwnSite, cookieHeader, cookieIn, RateLimit, readJson, SAFETY_HEADERS } from './guard.ts';
import { HttpError } from './http-error.ts';
import { pageFile } from './page-files.ts';
import type { Pairing } from './pairing.ts';
import type { RemoteApprover } from './remote-approver.ts';
import type { SignedApprovals } from './signed-approvals.ts';

const PER_MINUTE = { device: 600, strangers: 120 };

const deviceName = z
  .string()
  .trim()
  .min(1)
  .max(LONGEST_DEVICE_NAME)
  .regex(/^[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]*$/u);
const claim = z.object({ code: z.string(), name: deviceName });
const aboutRequest = z.object({ id: z.string() });
const denial = aboutRequest.extend({ note: z.string().max(LONGEST_NOTE).default('') });
// SimpleWebAuthn checks what is in these.
const registration = z.object({ passkey: z.custom<RegistrationResponseJSON>() });
const approval = aboutRequest.extend({ signature: z.custom<AuthenticationResponseJSON>() });

interface Reply {
  type: string;
  body: string | Uint8Array;
  cookie?: string;
}

/** All that a browser can reach. There is no way from here to resume, or to change a rule or a setting. */
export interface Reachable {
  devices: Pick<DeviceStore, 'find' | 'noteUse'>;
  pairing: Pick<Pairing, 'claim' | 'register' | 'awaitingMatch'>;
  approver: Pick<RemoteApprover, 'shown' | 'answer'>;
  mark: string;
  approvals: SignedApprovals;
  stateFor(device: string): PageState;
  halt(device: string): void;
}

export class Routes {
  private readonly rate = new RateLimit();

  constructor(
    private readonly origin: string,
    private readonly reachable: Reachable,
    private readonly warn: (message: string) => void,
  ) {}

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const { type, body, cookie } = await this.reply(request);
      if (cookie) response.setHeader('set-cookie', cookieHeader(cookie, this.origin));
      response.writeHead(200, { ...SAFETY_HEADERS, 'content-type': type }).end(body);
    } catch (error) {
      const isKnown = error instanceof HttpError;
      if (!isKnown && !request.errored) this.warn(`The approval page failed: ${messageOf(error)}`);
      const { status, message } = isKnown ? error : new HttpError(500, 'Tapwarden could not do that.');
      const { type, body } = json({ error: message });
      // The rest of a refused body is not read.
      response.writeHead(status, { ...SAFETY_HEADERS, 'content-type': type, connection: 'close' }).end(body);
    }
  }

  private async reply(request: IncomingMessage): Promise<Reply> {
    assertOwnSite(request, this.origin);
    const { devices, pairing, mark } = this.reachable;
    const path = request.url?.split('?')[0] ?? '';
    const route = `${request.method} ${path}`;
    const cookie = cookieIn(request, this.origin);
    const awaitingMatch = pairing.awaitingMatch(cookie);
    const known = devices.find(cookie)?.id ?? (awaitingMatch && 'pairing');
    if (!known) this.rate.count('strangers', PER_MINUTE.strangers);
    else if (route !== 'POST /api/halt') this.rate.count(known, PER_MINUTE.device);

    if (request.method === 'GET' && !path.startsWith('/api/')) return pageFile(path);
    if (route === 'GET /api/mark') return json({ mark });
    if (route === 'GET /api/state' && awaitingMatch) return json(awaitingMatch);
    const body = request.method === 'POST' ? await readJson(request) : undefined;
    if (route === 'POST /api/pair') {
      const { code, name } = parsed(claim, body);
      // A new cookie would cut the browser off, even if this pairing were never finished.
      const paired = devices.find(cookie);
      if (paired) throw new HttpError(409, `This browser is already paired, as ${curlyQuoted(paired.name)}.`);
      const { cookie: issued, options } = await pairing.claim(code, name);
      return { ...json(options), cookie: issued };
    }
    if (route === 'POST /api/passkey') return json(await pairing.register(cookie, parsed(registration, body).passkey));

    // Looked up again, since it may have been revoked while its body arrived.
    const device = devices.find(cookie);
    if (!device) throw new HttpError(401, 'This browser is not paired.');
    devices.noteUse(device);
    return this.replyToDevice(device, route, body);
  }

  private async replyToDevice(device: Device, route: string, body: unknown): Promise<Reply> {
    const { approver, approvals, stateFor, halt } = this.reachable;
    const pictured = /^GET \/api\/pictures\/([\w-]+)$/.exec(route)?.[1];
    const picture = pictured && cardFor(approver.shown(pictured).request).picture;
    if (picture) return { type: 'image/jpeg', body: picture.image };
    switch (route) {
      case 'GET /api/state':
        return json(stateFor(device.name));
      case 'POST /api/challenge':
        return json(await approvals.challenge(device, parsed(aboutRequest, body).id));
      case 'POST /api/approve': {
        const { id, signature } = parsed(approval, body);
        await approvals.approve(device, id, signature);
        return json({});
      }
      case 'POST /api/deny': {
        const { id, note } = parsed(denial, body);
        approver.answer(id, noWith(note), device.name);
        return json({});
      }
      case 'POST /api/halt':
        halt(device.name);
        return json({});
      default:
        throw new HttpError(404, 'There is no such route.');
    }
  }
}

function json(value: object): Reply {
  return { type: 'application/json', body: JSON.stringify(value) };
}

function parsed<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw new HttpError(400, `Check the ${String(result.error.issues[0]?.path[0] ?? 'body')}.`);
}
