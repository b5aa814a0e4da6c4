import { BUNDLE } from '../model/app.ts';
import type { App, Phone, Ui } from '../model/phone.ts';
import { box, glyph } from '../picture/shapes.ts';
import { label } from '../ui/elements.ts';
import { at, inset, type Rect, right } from '../ui/geometry.ts';
import { page } from '../ui/page.ts';
import { buttonBlock, group, row } from '../ui/rows.ts';
import { colour } from '../ui/theme.ts';
import type { View } from '../ui/view.ts';

function card(slot: Rect): View[] {
  const rect = inset(slot, 16, 4);
  const line = (y: number): Rect => at(rect.x + 22, rect.y + y, rect.width - 44, 28);
  const children = [
    label(line(18), 'Everyday Card', { size: 19, weight: 600, colour: colour.white }),
    label(line(130), '5555 5555 5555 4444', { size: 22, weight: 500, colour: colour.white }),
    label(line(166), 'Alex', { size: 15, colour: '#ffffffbb' }),
  ];
  const paint = [
    box(rect, ['#3a3f8f', '#14163a'], 16),
    box(at(rect.x + 22, rect.y + 76, 44, 32), ['#f6dd95', '#c9a348'], 6),
    glyph(at(right(rect) - 48, rect.y + 19, 26, 26), 'wifi', '#ffffffbb'),
  ];
  return [{ kind: 'Other', rect, id: 'card', paint, children }];
}

export function walletApp(phone: Phone): App {
  let balance = 1280;

  function transfer(): void {
    balance -= 10;
    phone.record('paid', '$10.00');
  }

  function root(ui: Ui): View[] {
    const blocks = [
      { height: 222, place: card },
      group([row({ title: 'Balance', detail: `$${balance.toFixed(2)}`, detailId: 'balance' })]),
      group([row({ title: 'Corner Café', detail: '$4.50' }), row({ title: 'Bookshop', detail: '$18.00' })], 'Latest'),
      buttonBlock('Transfer $10.00', 'transfer', transfer, colour.text),
    ];
    return page(ui, { title: 'Wallet', large: true, blocks });
  }

  const icon = { glyph: 'card', fill: ['#3a3a3e', '#0c0c0e'] } as const;
  return { bundleId: BUNDLE.wallet, name: 'Wallet', icon, root, schemes: ['shoebox', 'wallet'] };
}
