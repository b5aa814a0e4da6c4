import type { Ui } from '../model/phone.ts';
import type { Field } from '../model/text-entry.ts';
import { disc, glyph, text } from '../picture/shapes.ts';
import { textButton } from '../ui/elements.ts';
import { at, centred, leading, type Rect } from '../ui/geometry.ts';
import { type Block, stack, totalHeight } from '../ui/page.ts';
import { buttonBlock, fieldRow, group, note, row } from '../ui/rows.ts';
import { colour } from '../ui/theme.ts';
import type { Drag, View } from '../ui/view.ts';
import type { ShopStore } from './shop-store.ts';

const SLIDE_SHARE = 0.5;

/** Holds fields together with the button that their Return key presses. */
function form(id: string, blocks: Block[]): Block {
  return { height: totalHeight(blocks), place: (rect) => [{ kind: 'Other', rect, id, children: stack(blocks, rect) }] };
}

function slideToPay(pay: () => void): Block {
  const place = ({ x, y, width }: Rect): View[] => {
    const rect = at(x + 16, y + 14, width - 32, 56);
    const knob = leading(rect, 48, 48, 4);
    const onDrag = ({ dx, sideways }: Drag): boolean => {
      if (sideways && dx >= rect.width * SLIDE_SHARE) pay();
      return sideways;
    };
    const paint = [
      disc(rect, colour.fill),
      disc(knob, colour.white),
      glyph(centred(knob, 20), 'forward', colour.blue, 3),
      text(rect, 'slide to pay', { colour: '#6d6d72', align: 'center' }),
    ];
    return [{ kind: 'Other', rect, id: 'slide_to_pay', label: 'slide to pay', paint, onDrag }];
  };
  return { height: 70, place };
}

export function checkoutBlocks(ui: Ui, store: ShopStore, pay: () => void): Block[] {
  const field = (id: string, placeholder: string): Field => ({
    id,
    kind: 'TextField',
    placeholder,
    returnKey: 'go',
    onReturn: pay,
  });
  return [
    group([
      row({ title: store.inCart.name, icon: store.inCart.icon }),
      row({ title: 'Total', detail: store.total, detailId: 'total' }),
    ]),
    form('details_form', [
      group([fieldRow(ui, field('card_number', 'Card number')), fieldRow(ui, field('promo_code', 'Promo code'))]),
      buttonBlock(`Pay ${store.total}`, 'pay_button', pay),
    ]),
    slideToPay(pay),
  ];
}

function signInForm(ui: Ui): Block[] {
  const { entry, settings } = ui.phone;
  const revealed = settings.get('shop_password_shown') === true;
  const signIn = (): void => {
    const complete = entry.value('email') !== '' && entry.value('password') !== '';
    settings.set('shop_sign_in_failed', !complete);
    if (complete) settings.set('shop_user', entry.value('email'));
    entry.blur();
  };
  const password: Field = {
    id: 'password',
    kind: revealed ? 'TextField' : 'SecureTextField',
    placeholder: 'Password',
    returnKey: 'go',
    onReturn: signIn,
  };
  const email: Field = { id: 'email', kind: 'TextField', placeholder: 'Email', onReturn: () => entry.focus(password) };
  const reveal = (rect: Rect): View =>
    textButton(rect, revealed ? 'Hide' : 'Show', () => settings.set('shop_password_shown', !revealed), { size: 15 });
  const hint = settings.get('shop_sign_in_failed')
    ? note(ui, 'Enter an email address and a password.', { colour: colour.red }, 'sign_in_error')
    : note(ui, 'Any address and password will do.');
  return [
    form('sign_in_form', [
      group([fieldRow(ui, email), fieldRow(ui, password, reveal)]),
      hint,
      buttonBlock('Sign In', 'sign_in', signIn),
    ]),
  ];
}

export function accountBlocks(ui: Ui): Block[] {
  const { phone } = ui;
  const user = phone.settings.get('shop_user');
  if (user === undefined) return signInForm(ui);
  const signOut = (): void => {
    phone.settings.delete('shop_user');
    phone.entry.set('password', '');
    phone.record('signed_out', String(user));
  };
  return [
    group([row({ title: 'Signed in', detail: String(user), detailId: 'signed_in_as' })]),
    group([row({ title: 'Sign Out', id: 'sign_out', tint: colour.red, onTap: signOut })]),
  ];
}
