import type { PhoneView } from '../../preload/contract/phone.ts';

export interface PhoneIdentity extends Pick<PhoneView, 'id' | 'name' | 'title' | 'simulated'> {
  /** It is in the settings, not just on the command line. */
  saved: boolean;
  /** Its UDID or URL. The practice phone has neither. */
  address?: string;
}
