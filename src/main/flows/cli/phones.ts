import { type HostOptions, settingsFor } from '../../host/host.ts';
import { leasedNames, namesToShare } from '../../phones/phones.ts';

/** The phones that a suite is shared over, and which of them are a lab's. */
export function phonesOfSuite(names: string[], options: HostOptions): { phones: string[]; leased: string[] } {
  const { instances } = settingsFor(options).values;
  return { phones: namesToShare(names, options, instances), leased: leasedNames(options, instances) };
}
