import { HOME_SCREEN } from './input.ts';

/** Apple's own apps by their English names, with the URL schemes and hosts that open them. */
const APPLE_APPS: [name: string, bundleId: string, ...opens: string[]][] = [
  ['Home Screen', HOME_SCREEN],
  ['App Store', 'com.apple.AppStore', 'itms-apps:', 'itms-appss:', 'apps.apple.com'],
  ['Books', 'com.apple.iBooks', 'ibooks:'],
  ['Calculator', 'com.apple.calculator'],
  ['Calendar', 'com.apple.mobilecal', 'calshow:'],
  ['Camera', 'com.apple.camera'],
  ['Clock', 'com.apple.mobiletimer'],
  ['Contacts', 'com.apple.MobileAddressBook'],
  ['FaceTime', 'com.apple.facetime', 'facetime:', 'facetime-audio:'],
  ['Files', 'com.apple.DocumentsApp', 'shareddocuments:'],
  ['Find My', 'com.apple.findmy', 'findmy:'],
  ['Fitness', 'com.apple.Fitness'],
  ['Health', 'com.apple.Health', 'x-apple-health:'],
  ['Home', 'com.apple.Home'],
  ['Mail', 'com.apple.mobilemail', 'mailto:', 'message:'],
  ['Maps', 'com.apple.Maps', 'maps:', 'maps.apple.com'],
  ['Messages', 'com.apple.MobileSMS', 'sms:', 'imessage:'],
  ['Music', 'com.apple.Music', 'music:', 'music.apple.com'],
  ['News', 'com.apple.news', 'applenews:'],
  ['Notes', 'com.apple.mobilenotes', 'mobilenotes:'],
  ['Passwords', 'com.apple.Passwords', 'otpauth:', 'apple-otpauth:'],
  ['Phone', 'com.apple.mobilephone', 'tel:', 'telprompt:'],
  ['Photos', 'com.apple.mobileslideshow', 'photos-redirect:'],
  ['Podcasts', 'com.apple.podcasts', 'podcasts:', 'podcasts.apple.com'],
  ['Reminders', 'com.apple.reminders', 'x-apple-reminderkit:'],
  ['Safari', 'com.apple.mobilesafari', 'http:', 'https:'],
  ['Settings', 'com.apple.Preferences', 'prefs:', 'app-prefs:', 'app-settings:'],
  ['Shortcuts', 'com.apple.shortcuts', 'shortcuts:'],
  ['Stocks', 'com.apple.stocks', 'stocks:', 'stocks.apple.com'],
  ['Voice Memos', 'com.apple.VoiceMemos'],
  ['Wallet', 'com.apple.Passbook', 'shoebox:', 'wallet:', 'wallet.apple.com'],
  ['Weather', 'com.apple.weather'],
];

export const appleApps = APPLE_APPS.map(([name, bundleId]) => ({ bundleId, name }));

export function appleAppNamed(name: string): string | undefined {
  return APPLE_APPS.find(([own]) => own.toLowerCase() === name.trim().toLowerCase())?.[1];
}

export function appleAppName(bundleId: string): string | undefined {
  return APPLE_APPS.find(([, own]) => own.toLowerCase() === bundleId.toLowerCase())?.[0];
}

/** The app that a URL leads to, where that is known. */
export function appOpenedBy(url: URL): string | undefined {
  const opening = (key: string): string | undefined => APPLE_APPS.find(([, , ...opens]) => opens.includes(key))?.[1];
  return (
    (url.protocol.startsWith('http') ? opening(url.hostname.replace(/\.$/, '')) : undefined) ?? opening(url.protocol)
  );
}
