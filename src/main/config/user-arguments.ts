const CHROMIUM_SWITCH = /^--(no-sandbox|disable-gpu|ozone-platform=.*)$/;

interface Launch {
  argv: string[];
  /** `browser` in an Electron app, and unset in Node, also when Electron runs as Node. */
  type?: string;
  /** Set when Electron was given the app's folder, so never in the packaged app. */
  defaultApp?: boolean;
}

/** The words that the user wrote after `tapwarden`. Nothing else reads `process.argv`, whose shape varies. */
export function userArguments({ argv, type, defaultApp }: Launch = process): string[] {
  if (type !== 'browser') return argv.slice(2);
  const words = argv.slice(1).filter((word) => !CHROMIUM_SWITCH.test(word));
  if (!defaultApp) return words;
  const appFolder = words.findIndex((word) => !word.startsWith('-'));
  return words.slice(appFolder + 1);
}
