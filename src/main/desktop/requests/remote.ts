import { z } from 'zod';
import type { Host } from '../../host/host.ts';
import { RemoteSetup } from '../../remote/remote-setup.ts';
import { findTailscale } from '../../remote/tailscale.ts';
import { request } from '../ipc.ts';

const text = z.string().max(200);
const named = z.strictObject({ name: text });
const change = z.strictObject({ key: z.enum(['origin', 'notify_url']), value: z.string().max(2000).optional() });

export function remoteRequests({ remote, owner }: Host) {
  const setup = new RemoteSetup(remote, owner.settings, owner.changes);
  return {
    getRemote: () => remote.view(),
    changeRemote: request(change, ({ key, value }) => setup.change(key, value)),
    findTailscale,
    serveThroughTailscale: () => setup.throughTailscale(),
    testAddress: () => setup.testAddress(),
    testNotice: () => setup.testNotice(),
    startPairing: () => remote.pairing.start(),
    confirmPairing: request(z.strictObject({ number: text }), ({ number }) => void remote.pairing.confirm(number)),
    cancelPairing: () => remote.pairing.cancel(),
    revokeDevice: request(named, ({ name }) => remote.revoke(name)),
    restoreDevice: request(named, ({ name }) => remote.restore(name)),
  };
}
