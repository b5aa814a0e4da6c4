import { NO_AUTOMATIC_HALTS, type RigOptions, startRig } from '../../../testing/rig.ts';
import type { Device } from './device.ts';
import { serveWda } from './wda-server.ts';

/** The real host and tools in front of a device. The rig's `phone` and `sent` are those of an idle practice phone. */
export async function startRigOn(device: Device, options: RigOptions = {}) {
  const wda = await serveWda(device);
  const config = { ...options.config, policy: { ...NO_AUTOMATIC_HALTS, ...options.config?.policy } };
  const rig = await startRig({ ...options, config, lab: () => ({ wda: wda.url }) });
  return { ...rig, close: () => rig.close().then(() => wda.close()) };
}
