import { z } from 'zod';
import type { Remote } from '../../remote/remote.ts';
import { request } from '../ipc.ts';

const text = z.string().max(200);

export function remoteRequests(remote: Remote | undefined) {
  const required = (): Remote => {
    if (remote) return remote;
    throw new Error('Set remote.origin first, and start Tapwarden again.');
  };
  return {
    getRemote: () => remote?.view(),
    startPairing: () => required().startPairing(),
    confirmPairing: request(z.strictObject({ number: text }), ({ number }) => void required().pairing.confirm(number)),
    cancelPairing: () => required().pairing.cancel(),
    revokeDevice: request(z.strictObject({ name: text }), ({ name }) => required().revoke(name)),
  };
}
