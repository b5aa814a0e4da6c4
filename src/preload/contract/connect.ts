export interface FoundDevice {
  udid: string;
  name: string;
  kind: 'simulator' | 'iphone';
  /** The iOS version. */
  os?: string;
  /** A simulator that is booted, or an iPhone that is plugged in. */
  present: boolean;
  /** Absent where nothing could tell. */
  trusted?: boolean;
  developerMode?: boolean;
}

export interface Check {
  title: string;
  /** `unknown` cannot be read from this computer, and `note` stands in nobody's way. */
  result: 'passed' | 'failed' | 'unknown' | 'note';
  detail?: string;
  /** What to do about any result but `passed`. */
  remedy?: string;
}

/** What this computer can reach, and what is left to set up. */
export interface Survey {
  computer: Check[];
  devices: (FoundDevice & { checks: Check[] })[];
}

export interface ClientConfig {
  title: string;
  /** What to do with the text. */
  where: string;
  text: string;
}
