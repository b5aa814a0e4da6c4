import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const FLAG = { present: 0x01, verified: 0x04, hasCredential: 0x40 };

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest();
const encoded = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64url');

export interface Ceremony {
  origin?: string;
  verifiesUser?: boolean;
}

/** One ES256 passkey in software. Like a synced one it counts no signatures, so only the challenge can stop a replay. */
export function softwarePasskey(ownOrigin: string) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(16);
  const credential = { id: encoded(id), rawId: encoded(id), type: 'public-key', clientExtensionResults: {} };

  function signedParts(type: string, challenge: string, { origin = ownOrigin, verifiesUser = true }: Ceremony) {
    const flags =
      FLAG.present | (verifiesUser ? FLAG.verified : 0) | (type === 'webauthn.create' ? FLAG.hasCredential : 0);
    return {
      client: Buffer.from(JSON.stringify({ type, challenge, origin })),
      header: Buffer.concat([sha256(new URL(origin).hostname), Buffer.from([flags, 0, 0, 0, 0])]),
    };
  }

  return {
    register(challenge: string, ceremony: Ceremony = {}) {
      const { client, header } = signedParts('webauthn.create', challenge, ceremony);
      const { x, y } = publicKey.export({ format: 'jwk' });
      const coseKey = new Map<number, number | Uint8Array>([
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, Buffer.from(x!, 'base64url')],
        [-3, Buffer.from(y!, 'base64url')],
      ]);
      const authData = Buffer.concat([
        header,
        Buffer.alloc(16),
        Buffer.from([0, id.length]),
        id,
        isoCBOR.encode(coseKey),
      ]);
      const attestation = new Map<string, string | Uint8Array | Map<string, string>>([
        ['fmt', 'none'],
        ['attStmt', new Map()],
        ['authData', authData],
      ]);
      const response = { clientDataJSON: encoded(client), attestationObject: encoded(isoCBOR.encode(attestation)) };
      return { ...credential, response };
    },
    sign(challenge: string, ceremony: Ceremony = {}) {
      const { client, header } = signedParts('webauthn.get', challenge, ceremony);
      const signature = encoded(sign('sha256', Buffer.concat([header, sha256(client)]), privateKey));
      return {
        ...credential,
        response: { clientDataJSON: encoded(client), authenticatorData: encoded(header), signature },
      };
    },
  };
}
