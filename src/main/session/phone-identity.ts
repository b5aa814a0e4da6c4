export interface PhoneIdentity {
  /** What it is. A name can pass to another phone, and this cannot. */
  id: string;
  name: string;
  title: string;
  simulated: boolean;
  /** It is in the settings, not just on the command line. */
  saved: boolean;
  /** Its UDID or URL. The practice phone has neither. */
  address?: string;
}
