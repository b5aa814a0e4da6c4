import { BUNDLE, type Icon } from '../model/app.ts';
import type { App, Phone, Screen, Ui } from '../model/phone.ts';
import { glyph } from '../picture/shapes.ts';
import type { SettingValue } from '../types.ts';
import { spanningSwitchRow, switchRow } from '../ui/controls.ts';
import { avatar, label } from '../ui/elements.ts';
import { at, leading, type Rect, trailing } from '../ui/geometry.ts';
import { type Block, gap, page } from '../ui/page.ts';
import { group, note, type Row, row, searchBar } from '../ui/rows.ts';
import { colour } from '../ui/theme.ts';
import type { View } from '../ui/view.ts';
import {
  accountPage,
  displayPage,
  generalPage,
  longListPage,
  signaturePage,
  soundsPage,
  wifiPage,
} from './settings-pages.ts';
import { PIN, passcodePage } from './settings-passcode.ts';

const SEARCH = 'settings_search';
const DEFAULTS: Record<string, SettingValue> = {
  airplane_mode: false,
  wifi: true,
  wifi_network: 'Home',
  bluetooth: true,
  auto_correction: true,
  smart_punctuation: false,
  brightness: 0.5,
  true_tone: true,
  text_size: 4,
  bold_text: false,
  auto_lock: '1 minute',
  volume: 0.5,
  silent_mode: false,
};

interface Entry {
  title: string;
  row: Row;
}

function accountRow({ phone }: Ui): Row {
  const place = (rect: Rect): View[] => {
    const line = (y: number): Rect => at(rect.x + 88, rect.y + y, rect.width - 120, 24);
    const children = [
      avatar(leading(rect, 58, 58), 'Alex'),
      label(line(17), 'Alex', { size: 21 }),
      label(line(39), 'Account and contact details', { size: 13 }),
    ];
    const paint = [glyph(trailing(rect, 15, 15, 13), 'forward', colour.faint, 3.2)];
    return [
      { kind: 'Cell', rect, id: 'account', label: 'Alex', paint, children, onTap: () => phone.push(accountPage) },
    ];
  };
  return { height: 78, place };
}

function sections(ui: Ui): Entry[][] {
  const { phone } = ui;
  const link = (title: string, icon: Icon, screen: Screen, detail?: string): Entry => {
    const onTap = (): void => {
      if (screen === passcodePage) phone.entry.set(PIN, '');
      phone.push(screen);
    };
    return { title, row: row({ title, icon, detail, onTap }) };
  };
  const toggle = (shape: typeof switchRow, id: string, title: string, icon: Icon): Entry => ({
    title,
    row: shape(ui, { id, title, icon }),
  });
  const network = phone.settings.get('wifi') ? String(phone.settings.get('wifi_network')) : 'Off';
  const hotspot = 'Personal Hotspot';
  return [
    [
      toggle(switchRow, 'airplane_mode', 'Airplane Mode', { glyph: 'plane', fill: colour.orange }),
      link('Wi-Fi', { glyph: 'wifi', fill: colour.blue }, wifiPage, network),
      toggle(spanningSwitchRow, 'bluetooth', 'Bluetooth', { glyph: 'bluetooth', fill: colour.blue }),
      { title: hotspot, row: row({ title: hotspot, icon: { glyph: 'globe', fill: '#a9e3b8' }, disabled: true }) },
    ],
    [
      link('General', { glyph: 'gear', fill: colour.grey }, generalPage),
      link('Display & Brightness', { glyph: 'sun', fill: colour.blue }, displayPage),
      link('Sounds', { glyph: 'speaker', fill: colour.pink }, soundsPage),
      link('Passcode', { glyph: 'lock', fill: colour.red }, passcodePage),
    ],
    [
      link('Signature', { glyph: 'pencil', fill: colour.indigo }, signaturePage),
      link('Long List', { glyph: 'list', fill: colour.teal }, longListPage),
    ],
  ];
}

function listing(ui: Ui): Block[] {
  const query = ui.phone.entry.searchedValue(SEARCH).trim().toLowerCase();
  const entries = sections(ui);
  const grouped = (section: Entry[]): Block => group(section.map((entry) => entry.row));
  if (!query) return [group([accountRow(ui)]), ...entries.map(grouped)];
  const found = entries.flat().filter(({ title }) => title.toLowerCase().includes(query));
  return found.length > 0
    ? [grouped(found)]
    : [gap(60), note(ui, 'No Results', { size: 22, weight: 600, align: 'center' })];
}

export function settingsApp(phone: Phone): App {
  for (const [id, value] of Object.entries(DEFAULTS)) phone.settings.set(id, value);
  return {
    bundleId: BUNDLE.settings,
    name: 'Settings',
    icon: { glyph: 'gear', fill: ['#b4b6bd', '#6f7179'] },
    root: (ui) => page(ui, { title: 'Settings', large: true, blocks: [searchBar(ui, SEARCH), ...listing(ui)] }),
    schemes: ['app-prefs', 'prefs'],
    onLaunch: () => phone.entry.set(SEARCH, ''),
  };
}
