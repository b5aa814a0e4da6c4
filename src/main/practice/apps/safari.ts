import { BUNDLE } from '../model/app.ts';
import type { App, Phone, Ui } from '../model/phone.ts';
import type { Field } from '../model/text-entry.ts';
import { box, glyph, text } from '../picture/shapes.ts';
import { fieldView, hairline, label } from '../ui/elements.ts';
import { at, bottom, inset, leading, type Rect } from '../ui/geometry.ts';
import { keyboardTop } from '../ui/keyboard.ts';
import { type Block, gap, stack } from '../ui/page.ts';
import { buttonBlock, note } from '../ui/rows.ts';
import { colour } from '../ui/theme.ts';
import type { View } from '../ui/view.ts';

const ADDRESS = 'TabBarItemTitle';
const EDITOR = 'URL';

/** Hears what a site would: each address that is opened, and each edit of its fields. */
type OnRequest = (url: URL, typed?: string) => void;

function webField(ui: Ui, field: Field): Block {
  const place = (slot: Rect): View[] => {
    const rect = inset(slot, 16, 5);
    const view = fieldView(ui, field, rect, inset(rect, 14, 0));
    return [{ ...view, paint: [box(rect, colour.white, 8, colour.faint), ...(view.paint ?? [])] }];
  };
  return { height: 56, place };
}

function signInPage(ui: Ui, onEdit: (value: string) => void): Block[] {
  const { entry, settings } = ui.phone;
  const user = settings.get('web_user');
  const heading = (words: string): Block => ({
    height: 56,
    place: (rect) => [
      { ...label(inset(rect, 16, 0), words, { size: 28, weight: 700, align: 'center' }), traits: 'Header' },
    ],
  });
  if (user) return [heading('Welcome back'), note(ui, `Signed in as ${user}`, { size: 17, align: 'center' })];
  const signIn = (): void => {
    if (entry.value('web_password')) settings.set('web_user', entry.value('web_username'));
    entry.blur();
  };
  const shared = { returnKey: 'go', onReturn: signIn, onEdit } as const;
  return [
    heading('Members'),
    webField(ui, { ...shared, id: 'web_username', kind: 'TextField', label: 'Username', placeholder: 'Username' }),
    webField(ui, {
      ...shared,
      id: 'web_password',
      kind: 'SecureTextField',
      label: 'Password',
      placeholder: 'Password',
    }),
    buttonBlock('Sign In', 'web_sign_in', signIn, colour.indigo),
  ];
}

/** A tap on the address brings up a second field to edit it in, which completes from the pages visited. */
function addressEditor({ entry }: Phone, history: URL[], visit: (url: URL) => void): Field {
  const onReturn = (): void => {
    const typed = entry.value(EDITOR).trim();
    const address = /^https?:/i.test(typed) ? typed : `https://${typed}`;
    const isAddress = /[.:/]/.test(typed) && URL.canParse(address);
    visit(new URL(isAddress ? address : `https://search.example.com/?${new URLSearchParams({ q: typed })}`));
  };
  const completion = (typed: string): string =>
    history
      .map(({ host, pathname }) => host + pathname.replace(/\/$/, ''))
      .findLast((address) => address.startsWith(typed))
      ?.slice(typed.length) ?? '';
  return { id: EDITOR, kind: 'TextField', label: 'Address', returnKey: 'go', onReturn, completion };
}

function addressBar(ui: Ui, url: URL, editor: Field): View {
  const { phone, safe, window } = ui;
  const edit = (): void => {
    phone.entry.set(EDITOR, url.href);
    phone.entry.focus(editor);
    phone.entry.selectAll();
  };
  const editing = phone.entry.focused?.id === EDITOR;
  const top = (editing ? keyboardTop(ui) : bottom(safe)) - 62;
  const rect = at(0, top, window.width, window.height - top);
  const frame = at(safe.x + 24, top + 9, safe.width - 48, 44);
  const input = fieldView(ui, editor, frame, inset(frame, 14, 0));
  // At rest Safari shows only the site, behind a left-to-right mark.
  const resting: View = {
    ...input,
    id: ADDRESS,
    field: undefined,
    onTap: edit,
    value: `\u200e${url.host}`,
    paint: [
      glyph(leading(frame, 15, 15, 14), 'lock', colour.grey),
      text(inset(frame, 36, 0), url.host, { align: 'center' }),
    ],
  };
  const paint = [box(rect, colour.grouped), hairline(0, top, window.width), box(frame, colour.white, 12, colour.fill)];
  return {
    kind: 'Other',
    rect,
    id: 'CapsuleViewController',
    blocks: 'view',
    paint,
    children: [editing ? input : resting],
  };
}

/** Every address shows the same sign-in page, with any `paragraphs` under it. Nothing is fetched. */
export function safariApp(phone: Phone, paragraphs: string[] = [], onRequest?: OnRequest): App {
  let current = new URL('https://example.com');
  const history = [current];
  const editor = addressEditor(phone, history, visit);

  function visit(url: URL): void {
    current = url;
    history.push(url);
    onRequest?.(url);
    phone.settings.set('safari_url', url.href).delete('web_user');
    for (const id of ['web_username', 'web_password']) phone.entry.set(id, '');
    phone.entry.blur();
  }

  function root(ui: Ui): View[] {
    const prose = paragraphs.map((words) => note(ui, words));
    const children = stack(
      [gap(phone.landscape ? 0 : 70), ...signInPage(ui, (value) => onRequest?.(current, value)), ...prose],
      ui.safe,
    );
    const web: View = { kind: 'WebView', rect: ui.window, children: [{ kind: 'Other', rect: ui.window, children }] };
    return [{ ...web, onTap: () => phone.entry.blur() }, addressBar(ui, current, editor)];
  }

  const icon = { glyph: 'compass', fill: ['#2fd0ff', '#1668f0'] } as const;
  return { bundleId: BUNDLE.safari, name: 'Safari', icon, root, schemes: ['http', 'https'], onUrl: visit };
}
