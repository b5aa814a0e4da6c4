export const REMEDIES = {
  xcode: 'Install Xcode from the App Store, open it once, and run `sudo xcode-select -s /Applications/Xcode.app`.',
  noMac: 'Building needs a Mac. Start a signed WebDriverAgent on the phone another way, and Tapwarden attaches to it.',
  team: 'Add your Apple account under Xcode › Settings › Accounts, and set signing.team to its ten-character team id.',
  bundleId: 'Set signing.bundle_id to an id of your own, such as com.yourname.wda.',
  expired: 'Free signing lasts 7 days. Delete WebDriverAgentRunner from the phone, then start it again to sign afresh.',
  trust: 'Unlock the phone, plug it in again, and tap Trust.',
  developerMode: 'Turn on Settings › Privacy & Security › Developer Mode on the phone, and let it restart.',
  automation: 'Turn on Settings › Developer › Enable UI Automation on the phone, and enter its passcode when it asks.',
  certificate: 'After the first install, trust your certificate under Settings › General › VPN & Device Management.',
  vpn: 'Turn off any VPN, on this computer and on the phone. It can break Xcode’s tunnel to the phone.',
  freeLimit: 'A free account allows 3 apps on a phone and 10 new bundle ids a week. Delete one such app, or wait.',
  platform: 'Install this iOS version under Xcode › Settings › Components, or update Xcode.',
  unlock: 'Unlock the phone by hand, and keep it awake until WebDriverAgent runs.',
};

/** Why WebDriverAgent does not run. */
export class LaunchFault extends Error {
  constructor(
    what: string,
    readonly remedy: string,
    /** Trying again would fail the same way, and might ask for the passcode each time. */
    readonly needsPerson: boolean,
    /** The words of Xcode, which can name the owner's account. */
    readonly output?: string,
  ) {
    super(what);
  }
}

/** The most exact come first, since one cause often drags a second complaint after it. */
const KNOWN: [sign: RegExp, what: string, remedy: string][] = [
  [/requires Xcode|Xcode license/i, 'Xcode is not set up', REMEDIES.xcode],
  [/maximum (number of apps|App ID limit)/i, 'The free account is at its limit', REMEDIES.freeLimit],
  [/iOS [\d.]+ is not installed/i, 'Xcode lacks support for this iOS', REMEDIES.platform],
  [
    /register(ing)? bundle identifier|cannot be registered/i,
    'Signing failed: the bundle id is taken',
    REMEDIES.bundleId,
  ],
  [/(profile|certificate).* expired/i, 'The signature has expired', REMEDIES.expired],
  [
    /Certificate is not trusted|not been explicitly trusted/i,
    'The phone does not trust the developer certificate',
    REMEDIES.certificate,
  ],
  [
    /requires a development team|No Accounts?\b|No signing certificate|No profiles for/i,
    'Signing failed',
    REMEDIES.team,
  ],
  [/Developer Mode (is )?disabled|enable Developer Mode/i, 'Developer Mode is off', REMEDIES.developerMode],
  [/enabling automation mode|Not authorized for performing UI/i, 'UI Automation is off', REMEDIES.automation],
  [/not paired|pairing .*(denied|pending)/i, 'The phone does not trust this computer', REMEDIES.trust],
  [
    /Unlock .* to Continue|passcode protected|device ?(is |was )?locked|unlock (your|the) device|be,? unlocked|0xE80000E2/i,
    'The phone is locked',
    REMEDIES.unlock,
  ],
  [/tunnel .*(fail|time|interrupt|invalid)|establish.* tunnel/i, 'Xcode’s tunnel to the phone failed', REMEDIES.vpn],
  // Xcode says this of a phone that is locked, unpaired or out of Developer Mode too.
  [/developer disk image/i, 'Xcode lacks support for this iOS', REMEDIES.platform],
];

export function knownFaultIn(output: string[]): LaunchFault | undefined {
  for (const [sign, what, remedy] of KNOWN) {
    const line = output.find((each) => sign.test(each));
    if (line) return new LaunchFault(what, remedy, true, line.trim());
  }
  return undefined;
}

export function faultIn(output: string[], what: string): LaunchFault {
  const line = output.findLast((each) => /error/i.test(each)) ?? output.findLast((each) => each.trim());
  return knownFaultIn(output) ?? new LaunchFault(what, 'Run `tapwarden doctor`.', false, line?.trim());
}
