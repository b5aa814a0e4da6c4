import { randomBytes, randomInt } from 'node:crypto';
import {
  generateRegistrationOptions,
  type PublicKeyCredentialCreationOptionsJSON,
  type RegistrationResponseJSON,
  verifyRegistrationResponse,
} from '@simplewebauthn/server';
import { encode } from 'uqr';
import { type AwaitingMatch, isLocalOnly, type PairingView } from '../../preload/contract/remote.ts';
import { isSameToken } from '../random-token.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { AllAgents } from '../session/access/all-agents.ts';
import { Age } from '../waiting.ts';
import { deviceAct, type RecordAct } from './device-log.ts';
import type { Device, DeviceStore } from './device-store.ts';
import { HttpError } from './http-error.ts';

const LIFE_MS = 3 * 60_000;

type Stage =
  | { name: 'code'; code: string }
  | { name: 'passkey'; device: string; cookie: string; challenge: Buffer }
  | { name: 'number'; device: string; cookie: string; passkey: Device['passkey']; number: string };

/**
 * One pairing at a time, with agents held throughout. The desk shows a code; a browser spends it, makes a passkey and
 * shows a number; typing that number at the desk proves that the browser is the one in the owner's hand.
 */
export class Pairing {
  private current: { stage: Stage; age: Age; expiresAt: number; timer: NodeJS.Timeout } | undefined;

  constructor(
    private readonly origin: string,
    private readonly devices: Pick<DeviceStore, 'add'>,
    private readonly agents: Pick<AllAgents, 'isHeld'>,
    private readonly record: RecordAct,
    private readonly onPaired: () => void,
  ) {}

  start(): void {
    this.cancel();
    this.agents.isHeld = true;
    this.current = {
      stage: { name: 'code', code: randomBytes(16).toString('base64url') },
      age: new Age(),
      expiresAt: Date.now() + LIFE_MS,
      timer: setTimeout(() => this.expire(), LIFE_MS).unref(),
    };
    this.record(deviceAct('Started pairing a device'));
  }

  view(): PairingView | undefined {
    const { stage, current } = this;
    if (!stage || !current) return undefined;
    const { expiresAt } = current;
    if (stage.name !== 'code') return { expiresAt, device: stage.name === 'number' ? stage.device : undefined };
    // A browser does not send a fragment, so the code reaches no proxy's log.
    const link = `${this.origin}/#pair=${stage.code}`;
    const modules = isLocalOnly(this.origin) ? undefined : encode(link, { border: 4 }).data;
    return { expiresAt, code: { link, modules } };
  }

  /** Spends the code. The cookie opens nothing until the pairing is confirmed. */
  async claim(
    code: string,
    device: string,
  ): Promise<{ cookie: string; options: PublicKeyCredentialCreationOptionsJSON }> {
    const { stage, current } = this;
    if (!current || stage?.name !== 'code' || !isSameToken(code, stage.code)) throw spent();
    const [cookie, challenge] = [randomBytes(32).toString('base64url'), randomBytes(32)];
    current.stage = { name: 'passkey', device, cookie, challenge };
    const options = await generateRegistrationOptions({
      rpName: 'Tapwarden',
      rpID: new URL(this.origin).hostname,
      userName: device,
      challenge: new Uint8Array(challenge),
      authenticatorSelection: { residentKey: 'preferred', userVerification: 'required' },
    });
    return { cookie, options };
  }

  async register(cookie: string, response: RegistrationResponseJSON): Promise<AwaitingMatch> {
    const stage = this.stageOf(cookie);
    if (stage?.name !== 'passkey') throw spent();
    const checked = await verifyRegistrationResponse({
      response,
      expectedChallenge: stage.challenge.toString('base64url'),
      expectedOrigin: this.origin,
      expectedRPID: new URL(this.origin).hostname,
      requireUserVerification: true,
    }).catch(() => undefined);
    if (!checked?.verified) throw new HttpError(403, 'The passkey was not accepted. The device needs a screen lock.');
    if (!this.current || this.stage !== stage) throw spent();
    const { id, publicKey } = checked.registrationInfo.credential;
    const passkey = { id, publicKey: Buffer.from(publicKey).toString('base64url') };
    const number = String(randomInt(1000, 10_000));
    this.current.stage = { name: 'number', device: stage.device, cookie, passkey, number };
    return { number };
  }

  awaitingMatch(cookie: string): AwaitingMatch | undefined {
    const stage = this.stageOf(cookie);
    return stage?.name === 'number' ? { number: stage.number } : undefined;
  }

  /** Answers with the device's name. There is one try. */
  confirm(number: string): string {
    const { stage } = this;
    if (stage?.name !== 'number') throw new Error('No device is waiting to be paired. Start again.');
    if (number.replace(/\s/g, '') !== stage.number) {
      this.end(`Did not pair ${curlyQuoted(stage.device)}: the number did not match`, stage.device);
      throw new Error('That is not the number on the device that used the code, so nothing was paired. Start again.');
    }
    const name = this.devices.add(stage.device, stage.cookie, stage.passkey);
    this.end(`Paired ${curlyQuoted(name)}`, name);
    this.onPaired();
    return name;
  }

  cancel(): void {
    this.end('Cancelled pairing a device');
  }

  /** Timers stand still while a laptop sleeps, so its age is asked as well. */
  private get stage(): Stage | undefined {
    if (this.current && this.current.age.ms >= LIFE_MS) this.expire();
    return this.current?.stage;
  }

  private stageOf(cookie: string): Stage | undefined {
    const { stage } = this;
    return stage && stage.name !== 'code' && isSameToken(cookie, stage.cookie) ? stage : undefined;
  }

  private expire(): void {
    this.end('Pairing a device ran out of time');
  }

  private end(summary: string, device?: string): void {
    if (!this.current) return;
    clearTimeout(this.current.timer);
    this.current = undefined;
    this.agents.isHeld = false;
    this.record(deviceAct(summary, device));
  }
}

function spent(): HttpError {
  return new HttpError(403, 'This code has been used or has expired. Start again at the desk.');
}
