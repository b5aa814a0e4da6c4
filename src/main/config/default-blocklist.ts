/** Apps that hold payment data or credentials. A final `*` covers a maker's editions and extensions. */
export const DEFAULT_BLOCKLIST: string[] = [
  'com.apple.Passbook', // Wallet
  'com.apple.PassbookUIService', // Wallet's own sheets
  'com.apple.stocks',
  'com.apple.Passwords',
  'com.1password.1password',
  'com.agilebits.onepassword*', // 1Password 7
  'com.8bit.bitwarden*',
  'com.lastpass.*',
  'com.dashlane.dashlanephonefinal',
  'me.proton.pass.ios',
  'com.keepassium.ios*',
  'com.markmcguill.strongbox*',
  'in.sinew.Walletx', // Enpass
  'com.nordpass.ios.app.password.manager',
  'me.mssun.passforios',
  'com.google.Authenticator',
  'com.microsoft.azureauthenticator',
  'com.bitwarden.authenticator',
  'com.authy',
  'com.duosecurity.DuoMobile',
  'com.okta.mobile', // Okta Verify
  'com.twofas.org*', // 2FAS Auth and 2FAS Pass
  'io.ente.auth',
];
