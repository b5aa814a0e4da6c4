import { type Banner, BUNDLE } from '../model/app.ts';
import type { Phone, Ui } from '../model/phone.ts';
import { box, disc, glyph, type Shape, text } from '../picture/shapes.ts';
import { decoration, iconShapes, label } from './elements.ts';
import { at, bottom, centred, inset, leading, type Rect } from './geometry.ts';
import { colour } from './theme.ts';
import type { View } from './view.ts';

export const CLOCK_AREA: Rect = at(22, 14, 76, 22);

export function clockText({ liveliness }: Phone): string {
  if (liveliness.clock === false) return '9:41';
  const now = new Date();
  const parts = liveliness.clock ? [now.getMinutes(), now.getSeconds()] : [now.getMinutes()];
  return [now.getHours() % 12 || 12, ...parts.map((part) => String(part).padStart(2, '0'))].join(':');
}

export function wallpaper(window: Rect): View {
  const { width, height } = window;
  return decoration(
    window,
    box(window, ['#1d2b6b', '#4a47b0', '#b262b4', '#f59a86']),
    disc(at(width * 0.35, height * 0.36, 560, 560), ['#ffffff26', '#ffffff00']),
    disc(at(-300, height * 0.56, 620, 620), ['#2a1f7a45', '#2a1f7a00']),
  );
}

function statusBar({ phone, window: { width } }: Ui, ink: string): Shape[] {
  const bars = [4, 6.5, 9, 11.5].map((height, index) =>
    box(at(width - 96 + index * 4.8, 31 - height, 3.2, height), ink, 1),
  );
  const battery = at(width - 47, 19.5, 24, 12);
  return [
    text(CLOCK_AREA, clockText(phone), { weight: 600, colour: ink, align: 'center' }),
    ...(phone.settings.get('airplane_mode') ? [glyph(at(width - 96, 16, 18, 18), 'plane', ink)] : bars),
    ...(phone.settings.get('wifi') ? [glyph(at(width - 72, 15.5, 18, 18), 'wifi', ink, 2.8)] : []),
    box(battery, '#00000000', 3.8, `${ink}70`),
    box({ ...inset(battery, 2), width: 17 }, ink, 2),
    box(at(width - 22, 23.5, 1.5, 4), `${ink}70`, 1),
  ];
}

/** The status bar and the home indicator, which belong to no app. */
export function systemChrome(ui: Ui): Shape[] {
  const { phone, window } = ui;
  const { app } = phone.front;
  const ink = app.dark ? colour.white : colour.text;
  const indicator = disc({ ...centred(window, 138, 5), y: window.height - 13 }, ink);
  return [
    ...(phone.landscape ? [] : statusBar(ui, ink)),
    ...(app.bundleId === BUNDLE.home && !phone.locked ? [] : [indicator]),
  ];
}

export function lockScreen({ phone, window, safe }: Ui): View[] {
  const line = (y: number, height: number): Rect => at(0, y, window.width, height);
  const padlock = centred(line(safe.y + 20, 30), 28);
  return [
    wallpaper(window),
    { kind: 'Image', rect: padlock, label: 'Locked', paint: [glyph(padlock, 'lock', colour.white)] },
    label(line(safe.y + 66, 110), clockText(phone), { size: 88, weight: 600, colour: '#ffffffe6', align: 'center' }),
    label(line(bottom(safe) - 36, 22), 'Swipe up to open', { size: 15, colour: colour.white, align: 'center' }),
  ];
}

export function bannerView({ phone, window, safe }: Ui, banner: Banner): View {
  const rect = { ...centred(window, 374, 70), y: safe.y + 4 };
  const app = phone.apps.get(banner.bundleId);
  const line = (y: number): Rect => at(rect.x + 62, rect.y + y, rect.width - 110, 20);
  return {
    kind: 'Other',
    rect,
    id: 'NotificationShortLookView',
    label: [app?.name.toUpperCase(), 'now', banner.title, banner.text].filter(Boolean).join(', '),
    paint: [
      box({ ...inset(rect, -2), y: rect.y }, '#00000014', 24),
      box(rect, '#f7f7f9', 22, '#00000014'),
      ...(app ? iconShapes(leading(rect, 38, 38, 14), app.icon) : []),
      text(line(15), banner.title, { size: 15, weight: 600 }),
      text(line(35), banner.text, { size: 15 }),
      text({ ...line(15), width: rect.width - 78 }, 'now', { size: 13, colour: colour.secondary, align: 'right' }),
    ],
    onTap: () => {
      phone.banner = undefined;
      if (app && !phone.locked) phone.open(app.bundleId);
    },
    onDrag: () => {
      phone.banner = undefined;
      return true;
    },
  };
}
