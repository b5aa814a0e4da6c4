import type { GlyphName } from '../picture/glyphs.ts';
import type { Fill } from '../picture/shapes.ts';

export const BUNDLE = {
  home: 'com.apple.springboard',
  settings: 'com.apple.Preferences',
  messages: 'com.apple.MobileSMS',
  safari: 'com.apple.mobilesafari',
  calls: 'com.apple.mobilephone',
  wallet: 'com.apple.Passbook',
  feed: 'com.example.feed',
  shop: 'com.example.shop',
  game: 'com.example.game',
  runner: 'com.facebook.WebDriverAgentRunner.xctrunner',
  recording: 'recording',
} as const;

export interface Icon {
  glyph: GlyphName;
  fill: Fill;
}

export interface AlertButton {
  label: string;
  role?: 'cancel' | 'destructive';
  action?: () => void;
}

export interface Alert {
  title: string;
  message?: string;
  buttons: AlertButton[];
  /** An action sheet, which rises from the bottom. */
  sheet?: boolean;
  /** The sheet is shown as since iOS 26: in a popover, without its Cancel. */
  popover?: boolean;
}

export interface Banner {
  title: string;
  text: string;
  bundleId: string;
}
