export interface PhoneIdentity {
  name: string;
  title: string;
  simulated: boolean;
  /** Its UDID or URL. The practice phone has neither. */
  address?: string;
}
