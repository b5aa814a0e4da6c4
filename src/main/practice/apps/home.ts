import { BUNDLE } from '../model/app.ts';
import type { App, Ui } from '../model/phone.ts';
import { box, text } from '../picture/shapes.ts';
import { iconShapes, label } from '../ui/elements.ts';
import { at, centred, type Rect } from '../ui/geometry.ts';
import { CLOCK_AREA, clockText, wallpaper } from '../ui/system.ts';
import { colour } from '../ui/theme.ts';
import type { View } from '../ui/view.ts';

const GRID: string[] = [BUNDLE.settings, BUNDLE.feed, BUNDLE.shop, BUNDLE.wallet, BUNDLE.game];
const DOCK: string[] = [BUNDLE.calls, BUNDLE.safari, BUNDLE.messages];
const ICON = 62;
const PITCH = 90;

function appIcon({ phone }: Ui, bundleId: string, x: number, y: number, captioned: boolean): View[] {
  const app = phone.apps.get(bundleId);
  if (!app) return [];
  const paint = iconShapes(at(x, y, ICON, ICON), app.icon);
  if (captioned) {
    const caption = at(x - 12, y + ICON + 5, ICON + 24, 15);
    paint.push(text(caption, app.name, { size: 12.5, weight: 500, colour: colour.white, align: 'center' }));
  }
  const rect = at(x, y, ICON, captioned ? ICON + 21 : ICON);
  return [{ kind: 'Icon', rect, label: app.name, traits: 'LaunchIcon', paint, onTap: () => phone.open(bundleId) }];
}

function widget(rect: Rect): View {
  const line = (y: number): Rect => at(rect.x + 20, rect.y + y, rect.width - 40, 26);
  return {
    kind: 'Other',
    rect,
    paint: [box(rect, ['#ffffff38', '#ffffff1c'], 22, '#ffffff24')],
    children: [
      label(line(17), 'Practice phone', { size: 22, weight: 700, colour: colour.white }),
      label(line(46), 'Simulated. Nothing here is real.', { size: 15, colour: '#ffffffdd' }),
    ],
  };
}

function statusBar({ phone, window, safe }: Ui): View[] {
  if (phone.landscape) return [];
  const clock: View = { kind: 'StaticText', rect: CLOCK_AREA, label: clockText(phone) };
  return [{ kind: 'StatusBar', rect: at(0, 0, window.width, safe.y), children: [clock] }];
}

function homeScreen(ui: Ui): View[] {
  const { phone, safe, window } = ui;
  const columns = phone.landscape ? GRID.length : 4;
  const area = { ...centred(window, (columns - 1) * PITCH + ICON, 90), y: safe.y + 26 };
  const icons = GRID.flatMap((bundleId, index) =>
    appIcon(ui, bundleId, area.x + (index % columns) * PITCH, area.y + 118 + Math.floor(index / columns) * 102, true),
  );
  const dock = { ...centred(window, 366, 94), y: window.height - 106 };
  const dockLeft = centred(dock, (DOCK.length - 1) * PITCH + ICON).x;
  const docked = DOCK.flatMap((bundleId, index) => appIcon(ui, bundleId, dockLeft + index * PITCH, dock.y + 16, false));
  return [
    wallpaper(window),
    { kind: 'Other', rect: window, id: 'Home screen icons', children: [widget(area), ...icons] },
    { kind: 'Other', rect: dock, label: 'Dock', paint: [box(dock, '#ffffff4a', 34)], children: docked },
    ...statusBar(ui),
  ];
}

export function homeApp(): App {
  // SpringBoard really does call itself a single space.
  return {
    bundleId: BUNDLE.home,
    name: ' ',
    icon: { glyph: 'house', fill: colour.grey },
    dark: true,
    root: homeScreen,
  };
}
