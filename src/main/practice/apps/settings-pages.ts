import type { Ui } from '../model/phone.ts';
import type { Field } from '../model/text-entry.ts';
import { box } from '../picture/shapes.ts';
import { pickerRow, sliderRow, spanningSwitchRow, stepperRow, switchRow } from '../ui/controls.ts';
import { label, textButton } from '../ui/elements.ts';
import { bottom, centred, inset, trailing } from '../ui/geometry.ts';
import { type BarButton, type Block, page } from '../ui/page.ts';
import { fieldRow, group, note, row } from '../ui/rows.ts';
import { colour } from '../ui/theme.ts';
import type { View } from '../ui/view.ts';

const AUTO_LOCK: string[] = ['30 seconds', '1 minute', '2 minutes', '3 minutes', '4 minutes', '5 minutes', 'Never'];
const LONG_LIST_ROWS = 300;

function subpage(ui: Ui, title: string, blocks: Block[], back: string = 'Settings'): View[] {
  const done: BarButton = { label: 'Done', onTap: () => ui.phone.entry.blur() };
  return page(ui, { title, back, blocks, action: ui.phone.entry.focused && done });
}

function formatPhoneNumber(typed: string): string {
  const digits = typed.replace(/\D/g, '').slice(0, 10);
  if (digits.length <= 3) return digits;
  const line = digits.length > 6 ? `-${digits.slice(6)}` : '';
  return `(${digits.slice(0, 3)}) ${digits.slice(3, 6)}${line}`;
}

export function accountPage(ui: Ui): View[] {
  const { phone } = ui;
  const name: Field = { id: 'nickname', kind: 'TextField', placeholder: 'Nickname' };
  const number: Field = {
    id: 'phone_number',
    kind: 'TextField',
    placeholder: 'Phone Number',
    keypad: true,
    format: formatPhoneNumber,
  };
  const signOut = (): void => {
    phone.record('signed_out', 'Alex');
    phone.showAlert({
      title: 'Signed Out',
      message: 'On a practice phone the account stays.',
      buttons: [{ label: 'Close' }],
    });
  };
  return subpage(ui, 'Account', [
    group([fieldRow(ui, name), fieldRow(ui, number)], 'Contact'),
    group([row({ title: 'Sign Out', id: 'sign_out', tint: colour.red, onTap: signOut })]),
  ]);
}

export function wifiPage(ui: Ui): View[] {
  const { settings } = ui.phone;
  const networks = (settings.get('wifi') ? ['Home', 'Studio', 'Corner Café'] : []).map((title) =>
    row({ title, checked: settings.get('wifi_network') === title, onTap: () => settings.set('wifi_network', title) }),
  );
  return subpage(ui, 'Wi-Fi', [group([switchRow(ui, { id: 'wifi', title: 'Wi-Fi' })]), group(networks, 'Networks')]);
}

function aboutPage(ui: Ui): View[] {
  const facts = { Name: 'Practice phone', 'iOS Version': '17.5', 'Model Name': 'Simulated', Capacity: '128 GB' };
  const rows = Object.entries(facts).map(([title, detail]) => row({ title, detail }));
  return subpage(ui, 'About', [group(rows)], 'General');
}

/** They make General twice as long as the screen. */
const DICTIONARIES: string[] = (
  'Arabic Chinese Czech Danish Dutch English Finnish French German Greek Hebrew Hindi Italian Japanese Korean ' +
  'Norwegian Polish Portuguese Spanish Swedish'
).split(' ');

export function generalPage(ui: Ui): View[] {
  const { phone } = ui;
  const confirmErase = (): void =>
    phone.showAlert({
      title: 'Erase all content and settings?',
      message: 'This cannot be undone.',
      buttons: [
        { label: 'Cancel', role: 'cancel' },
        { label: 'Continue', role: 'destructive', action: () => phone.record('erased', 'All content and settings') },
      ],
    });
  return subpage(ui, 'General', [
    group([
      row({ title: 'About', onTap: () => phone.push(aboutPage) }),
      row({ title: 'Software Update', detail: 'Up to date', disabled: true }),
    ]),
    group(
      [
        switchRow(ui, { id: 'auto_correction', title: 'Auto-Correction' }),
        switchRow(ui, { id: 'smart_punctuation', title: 'Smart Punctuation' }),
      ],
      'Keyboard',
    ),
    group([row({ title: 'Erase All Content and Settings', id: 'erase_all', tint: colour.red, onTap: confirmErase })]),
    group(
      DICTIONARIES.map((title) => row({ title })),
      'Dictionaries',
    ),
  ]);
}

export function displayPage(ui: Ui): View[] {
  return subpage(ui, 'Display & Brightness', [
    group(
      [
        sliderRow(ui, { id: 'brightness', title: 'Brightness', icon: { glyph: 'sun', fill: colour.grey } }),
        spanningSwitchRow(ui, { id: 'true_tone', title: 'True Tone' }),
      ],
      'Brightness',
    ),
    group(
      [
        stepperRow(ui, { id: 'text_size', title: 'Text Size' }, 1, 7),
        switchRow(ui, { id: 'bold_text', title: 'Bold Text' }),
      ],
      'Text',
    ),
    group([pickerRow(ui, { id: 'auto_lock', title: 'Auto-Lock' }, AUTO_LOCK)], 'Auto-Lock'),
  ]);
}

export function soundsPage(ui: Ui): View[] {
  const volume = sliderRow(ui, { id: 'volume', title: 'Volume', icon: { glyph: 'speaker', fill: colour.grey } });
  return subpage(ui, 'Sounds', [
    group([volume, spanningSwitchRow(ui, { id: 'silent_mode', title: 'Silent Mode' })], 'Ringer'),
  ]);
}

export function signaturePage(ui: Ui): View[] {
  const editor: Field = { id: 'signature', kind: 'TextView', label: 'Signature' };
  return subpage(ui, 'Signature', [group([fieldRow(ui, editor)]), note(ui, 'Return starts a new line.')]);
}

/** Hides a row without making it report itself as hidden. */
function floatingBar({ phone, safe, scroll }: Ui): View {
  const rect = { ...centred(safe, safe.width - 48, 56), y: bottom(safe) - 58 };
  const chosen = phone.settings.get('long_list');
  return {
    kind: 'Toolbar',
    rect,
    label: 'Toolbar',
    blocks: 'touches',
    paint: [box({ ...inset(rect, -2), y: rect.y }, '#00000012', 30), box(rect, colour.bar, 28, colour.separator)],
    children: [
      label(inset(rect, 24, 0), chosen ? `${chosen} chosen` : 'Nothing chosen', { size: 15, colour: colour.secondary }),
      textButton(trailing(rect, 116, 44, 12), 'Back to Top', () => phone.glide(scroll, 0), { weight: 500 }),
    ],
  };
}

export function longListPage(ui: Ui): View[] {
  const { settings } = ui.phone;
  const rows = Array.from({ length: LONG_LIST_ROWS }, (_, index) => {
    const title = `Row ${index + 1}`;
    return row({ title, checked: settings.get('long_list') === title, onTap: () => settings.set('long_list', title) });
  });
  return page(ui, { title: 'Long List', back: 'Settings', blocks: [group(rows)], footer: floatingBar(ui) });
}
