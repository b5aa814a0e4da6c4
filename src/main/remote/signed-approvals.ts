import { createHash, randomBytes } from 'node:crypto';
import {
  type AuthenticationResponseJSON,
  generateAuthenticationOptions,
  type PublicKeyCredentialRequestOptionsJSON,
  verifyAuthenticationResponse,
} from '@simplewebauthn/server';
import { curlyQuoted } from '../screen/text.ts';
import type { AllAgents } from '../session/access/all-agents.ts';
import { cardText } from '../session/approval/card.ts';
import { Age } from '../waiting.ts';
import { deviceAct, type RecordAct } from './device-log.ts';
import type { Device, DeviceStore } from './device-store.ts';
import { HttpError } from './http-error.ts';
import type { RemoteApprover } from './remote-approver.ts';

const LIFE_MS = 2 * 60_000;

interface Challenge {
  value: string;
  requestId: string;
  age: Age;
  hasSeenInput(): boolean;
}

/** A yes from a device: a passkey's signature over one request, good for one try. */
export class SignedApprovals {
  /** By device. A new one replaces the last. */
  private readonly challenges = new Map<string, Challenge>();

  constructor(
    private readonly origin: string,
    private readonly approver: Pick<RemoteApprover, 'pending' | 'answer'>,
    private readonly devices: Pick<DeviceStore, 'usable' | 'counterOf' | 'noteUse'>,
    private readonly agents: Pick<AllAgents, 'watchForInput'>,
    private readonly record: RecordAct,
  ) {}

  challenge(device: Device, requestId: string): Promise<PublicKeyCredentialRequestOptionsJSON> {
    const { request } = this.approver.pending(requestId);
    const digest = createHash('sha256').update(randomBytes(32)).update(requestId).update(cardText(request)).digest();
    const hasSeenInput = this.agents.watchForInput();
    this.challenges.set(device.id, { value: digest.toString('base64url'), requestId, age: new Age(), hasSeenInput });
    return generateAuthenticationOptions({
      rpID: new URL(this.origin).hostname,
      challenge: new Uint8Array(digest),
      allowCredentials: [{ id: device.passkey.id }],
      userVerification: 'required',
    });
  }

  async approve(device: Device, requestId: string, response: AuthenticationResponseJSON): Promise<void> {
    const challenge = this.challenges.get(device.id);
    this.challenges.delete(device.id);
    const { phone } = this.approver.pending(requestId).request;
    const refuse = (why: string): HttpError => {
      this.record(deviceAct(`Refused a yes from ${curlyQuoted(device.name)}: ${why}`, device.name), phone);
      return new HttpError(403, `Not approved: ${why}. Try again.`);
    };
    if (challenge?.requestId !== requestId) throw refuse('the signature was not asked for this request');
    if (challenge.age.ms >= LIFE_MS) throw refuse('the signature came too late');
    const counter = await this.verify(device, challenge, response);
    if (counter === undefined) throw refuse('the passkey’s signature is not valid');
    this.devices.noteUse(device, counter);
    // No await may stand between these checks and the answer.
    if (!this.devices.usable().some(({ id }) => id === device.id)) throw refuse('the device was revoked');
    if (challenge.hasSeenInput()) throw refuse('an agent touched a phone meanwhile');
    this.approver.answer(requestId, { yes: true }, device.name);
  }

  /** The authenticator's new count, or nothing if the signature is not valid. */
  private async verify(
    device: Device,
    { value }: Challenge,
    response: AuthenticationResponseJSON,
  ): Promise<number | undefined> {
    const { id, publicKey } = device.passkey;
    const checked = await verifyAuthenticationResponse({
      response,
      expectedChallenge: value,
      expectedOrigin: this.origin,
      expectedRPID: new URL(this.origin).hostname,
      requireUserVerification: true,
      credential: {
        id,
        publicKey: new Uint8Array(Buffer.from(publicKey, 'base64url')),
        counter: this.devices.counterOf(device),
      },
    }).catch(() => undefined);
    return checked?.verified ? checked.authenticationInfo.newCounter : undefined;
  }
}
