import { MONEY_APPS } from './money-apps.ts';

/** Apps that hold payment data or credentials, by name. A final `*` covers a maker's editions and extensions. */
export const BLOCKED_BY_DEFAULT: Record<string, string> = {
  'com.apple.Passbook': 'Wallet',
  'com.apple.PassbookUIService': 'Wallet’s sheets',
  'com.apple.stocks': 'Stocks',
  'com.apple.Passwords': 'Passwords',
  'com.1password.1password': '1Password',
  'com.agilebits.onepassword*': '1Password 7',
  'com.8bit.bitwarden*': 'Bitwarden',
  'com.lastpass.*': 'LastPass',
  'com.dashlane.dashlanephonefinal': 'Dashlane',
  'me.proton.pass.ios': 'Proton Pass',
  'com.keepassium.ios*': 'KeePassium',
  'com.markmcguill.strongbox*': 'Strongbox',
  'in.sinew.Walletx': 'Enpass',
  'com.nordpass.ios.app.password.manager': 'NordPass',
  'me.mssun.passforios': 'Pass for iOS',
  'com.google.Authenticator': 'Google Authenticator',
  'com.microsoft.azureauthenticator': 'Microsoft Authenticator',
  'com.bitwarden.authenticator': 'Bitwarden Authenticator',
  'com.authy': 'Authy',
  'com.duosecurity.DuoMobile': 'Duo Mobile',
  'com.okta.mobile': 'Okta Verify',
  'com.twofas.org*': '2FAS',
  'io.ente.auth': 'Ente Auth',
  ...MONEY_APPS,
};

export const DEFAULT_BLOCKLIST: string[] = Object.keys(BLOCKED_BY_DEFAULT);
