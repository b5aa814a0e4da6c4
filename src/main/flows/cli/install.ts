import { existsSync } from 'node:fs';
import type { ToolCaller } from '../../cli/tool-caller.ts';
import { installApp } from '../../device/install.ts';
import { type HostOptions, settingsFor } from '../../host/host.ts';
import { wantedPhones } from '../../phones/phones.ts';

/** Opens the caller, and puts the build under test on each phone. It throws before opening if that cannot be done. */
export async function openWithBuild(
  file: string,
  { key, ...options }: HostOptions & { key?: string },
  phones: string[],
  open: () => Promise<ToolCaller>,
): Promise<ToolCaller> {
  if (key) throw new Error('--install is for the owner, and does not go with a key.');
  if (!existsSync(file)) throw new Error(`--install: ${file} does not exist.`);
  const devices = wantedPhones({ ...options, only: phones }, settingsFor(options).values.instances).map(
    ({ name, udid }) => {
      if (udid) return { name, udid };
      throw new Error(
        '--install needs a phone that is named by its UDID. A lab takes the build as the capability appium:app.',
      );
    },
  );
  const caller = await open();
  try {
    for (const { name, udid } of devices) {
      // This waits for a simulator that is still booting.
      await caller.call('phone_status', { instance: name });
      await installApp(udid, file);
    }
    return caller;
  } catch (error) {
    await caller.close();
    throw error;
  }
}
