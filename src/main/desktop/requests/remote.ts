import { z } from 'zod';
import type { RemoteRequests } from '../../../preload/contract/remote.ts';
import type { Remote } from '../../remote/remote.ts';
import { type Handlers, noPayload } from '../ipc.ts';

const text = z.string().max(200);

export function remoteHandlers(remote: Remote | undefined): Handlers<keyof RemoteRequests> {
  const required = (): Remote => {
    if (remote) return remote;
    throw new Error('Set remote.origin first, and start Tapwarden again.');
  };
  return {
    getRemote: { payload: noPayload, run: () => remote?.view() },
    startPairing: { payload: noPayload, run: () => required().startPairing() },
    confirmPairing: {
      payload: z.strictObject({ number: text }),
      run: ({ number }) => void required().pairing.confirm(number),
    },
    cancelPairing: { payload: noPayload, run: () => required().pairing.cancel() },
    revokeDevice: { payload: z.strictObject({ name: text }), run: ({ name }) => required().revoke(name) },
  };
}
