import type { AppMaker } from '../src/main/practice/apps/install.ts';
import type { App, Ui } from '../src/main/practice/model/phone.ts';
import type { Field } from '../src/main/practice/model/text-entry.ts';
import { fieldView, textButton } from '../src/main/practice/ui/elements.ts';
import { at } from '../src/main/practice/ui/geometry.ts';
import type { View } from '../src/main/practice/ui/view.ts';

export const FORMS = 'com.example.forms';

export type Page = (ui: Ui) => View[];

const line = (place: number) => at(16, 120 + 50 * place, 358, 40);
const column = (ui: Ui, fields: Field[]) => fields.map((field, place) => fieldView(ui, field, line(place)));

/** A sign-in page whose fields never report the focus, under a browser's address bar. */
export const webPage: Page = (ui) => {
  const { entry, settings } = ui.phone;
  const signIn = () => void settings.set('signed_in', `${entry.value('user')} ${entry.value('pass')}`);
  const shared = { reportsNoFocus: true, returnKey: 'go' } as const;
  const pass: Field = { ...shared, id: 'pass', kind: 'SecureTextField', label: 'Password', onReturn: signIn };
  const user: Field = { ...shared, id: 'user', kind: 'TextField', label: 'Name', onReturn: () => entry.focus(pass) };
  const children = [...column(ui, [user, pass]), textButton(line(5), 'Confirm', () => entry.focus(pass))];
  const signedIn = settings.has('signed_in') ? [{ kind: 'StaticText', label: 'Welcome', rect: line(6) }] : [];
  return [
    { kind: 'Button', id: 'URL', label: 'Address', value: 'members.example.org', rect: at(16, 60, 358, 40) },
    { kind: 'WebView', rect: at(0, 110, 390, 734), children: [...children, ...signedIn] },
  ];
};

/** Four unnamed boxes that pass the focus on. The last closes the keyboard. */
export const codePage: Page = (ui) => {
  const boxes: Field[] = [0, 1, 2, 3].map((place) => ({
    id: `box${place}`,
    kind: 'TextField',
    keypad: true,
    onEdit: (value) => value && ui.phone.entry.focus(boxes[place + 1]),
  }));
  return boxes.map((box, place) => ({ ...fieldView(ui, box, at(60 + 70 * place, 200, 56, 56)), id: undefined }));
};

export const pageOf =
  (...fields: Field[]): Page =>
  (ui) =>
    column(ui, fields);

/** Two untitled pages, each with its own field named "password". */
export const namesakePages: Page = (ui) => {
  const { settings } = ui.phone;
  const toggle = (name: string, place: number) =>
    textButton(line(place), name, () => settings.set(name, !settings.get(name)));
  const field: Field = {
    id: settings.get('Other page') ? 'second' : 'first',
    kind: settings.get('Show') ? 'TextField' : 'SecureTextField',
    placeholder: 'Key',
  };
  const page = { kind: 'StaticText', label: `The ${field.id} page`, rect: line(4) };
  return [{ ...fieldView(ui, field, line(0)), id: 'password' }, toggle('Show', 2), toggle('Other page', 3), page];
};

export const formsApp =
  (root: Page, traits: Partial<App> = {}): AppMaker =>
  () => ({ bundleId: FORMS, name: 'Forms', icon: { glyph: 'lock', fill: '#888888' }, root, ...traits });
