import { BUNDLE } from '../model/app.ts';
import type { App, Phone, Screen, Ui } from '../model/phone.ts';
import { box, disc, glyph } from '../picture/shapes.ts';
import { decoration, iconShapes, label } from '../ui/elements.ts';
import { at, centred, inset, leading, type Rect, trailing } from '../ui/geometry.ts';
import { type BarButton, type Block, gap, page, type Tab, tabBar } from '../ui/page.ts';
import { buttonBlock, group, note, type Row, row, searchBar } from '../ui/rows.ts';
import { colour } from '../ui/theme.ts';
import type { View } from '../ui/view.ts';
import { accountBlocks, checkoutBlocks } from './shop-forms.ts';
import { money, PRODUCTS, type Product, ShopStore } from './shop-store.ts';

const SEARCH = 'shop_search';

function productRow(product: Product, onTap: () => void): Row {
  const place = (rect: Rect): View[] => {
    const square = leading(rect, 52, 52);
    const line = (y: number): Rect => at(rect.x + 82, rect.y + y, rect.width - 120, 22);
    const children: View[] = [
      { kind: 'Image', rect: square, paint: iconShapes(square, product.icon) },
      label(line(15), product.name, { weight: 500 }),
      label(line(37), money(product.dollars), { size: 15, colour: colour.secondary }),
    ];
    const paint = [glyph(trailing(rect, 15, 15, 13), 'forward', colour.faint, 3.2)];
    return [{ kind: 'Cell', rect, label: product.name, paint, children, onTap }];
  };
  return { height: 74, indent: 82, place };
}

function productPage(ui: Ui, { name, dollars, icon }: Product, addToCart: () => void): View[] {
  const hero = (slot: Rect): View[] => {
    const rect = inset(slot, 16, 12);
    const paint = [box(rect, icon.fill, 18), glyph(centred(rect, 130), icon.glyph, colour.white, 1.6)];
    return [{ kind: 'Image', rect, paint }];
  };
  const facts = group([
    row({ title: 'Price', detail: money(dollars) }),
    row({ title: 'Delivery', detail: 'Tomorrow' }),
  ]);
  const blocks = [{ height: 270, place: hero }, facts, buttonBlock('Add to Cart', 'add_to_cart', addToCart)];
  return page(ui, { title: name, back: 'Shop', blocks });
}

function receiptPage(ui: Ui, total: string, done: () => void): View[] {
  const tick = (slot: Rect): View[] => {
    const badge = centred(slot, 88);
    return [decoration(badge, disc(badge, colour.green), glyph(centred(badge, 48), 'check', colour.white, 2.8))];
  };
  const words = note(ui, `You paid ${total}.`, { size: 20, colour: colour.text, align: 'center' }, 'receipt');
  const blocks = [gap(90), { height: 120, place: tick }, words, gap(20), buttonBlock('Done', 'done', done)];
  return page(ui, { title: 'Thank You', kind: 'ScrollView', blocks });
}

function askForContacts(phone: Phone): void {
  phone.showSystemAlert({
    title: '“Shop” would like to access your contacts',
    message: 'This helps you find gifts for friends.',
    buttons: [{ label: 'Don’t Allow' }, { label: 'OK', action: () => phone.record('granted', 'Shop: contacts') }],
  });
}

function sortButton(phone: Phone, store: ShopStore): BarButton {
  const sortBy = (cheapestFirst: boolean) => (): void => {
    store.cheapestFirst = cheapestFirst;
  };
  const onTap = (): void =>
    phone.showAlert({
      title: 'Sort by',
      sheet: true,
      buttons: [
        { label: 'Featured', action: sortBy(false) },
        { label: 'Lowest Price', action: sortBy(true) },
        { label: 'Cancel', role: 'cancel' },
      ],
    });
  return { label: 'Sort Order', onTap };
}

export function shopApp(phone: Phone): App {
  const store = new ShopStore(phone);
  let askedForContacts = false;
  const tabs: Tab[] = [
    { label: 'Browse', glyph: 'house', onTap: () => phone.replace(browse) },
    { label: 'Orders', glyph: 'box', onTap: () => phone.replace(orders) },
    { label: 'Cart', glyph: 'bag', onTap: () => phone.replace(checkout) },
    { label: 'Account', glyph: 'person', onTap: () => phone.replace(account) },
  ];

  function tabPage(tab: string, title: string, blocks: (ui: Ui) => Block[], action?: BarButton): Screen {
    return (ui) => page(ui, { title, large: true, action, blocks: blocks(ui), footer: tabBar(ui, tabs, tab) });
  }

  function showProduct(product: Product): void {
    const addToCart = (): void => {
      store.putInCart(product);
      phone.replace(checkout, 'push');
    };
    phone.push((ui) => productPage(ui, product, addToCart));
  }

  function catalogue(ui: Ui): Block[] {
    const query = phone.entry.searchedValue(SEARCH);
    const found = PRODUCTS.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
    if (store.cheapestFirst) found.sort((a, b) => a.dollars - b.dollars);
    const echo = `${found.length} ${found.length === 1 ? 'result' : 'results'} for “${query.slice(0, 400)}”`;
    return [
      searchBar(ui, SEARCH, 'Search products'),
      ...(query ? [gap(8), note(ui, echo, { size: 15 }, 'search_result')] : []),
      group(found.map((product) => productRow(product, () => showProduct(product)))),
    ];
  }

  function pay(): void {
    const { total } = store;
    store.pay();
    phone.replace((ui) => receiptPage(ui, total, () => phone.replace(orders, 'pop')), 'push');
  }

  const browse = tabPage('Browse', 'Shop', catalogue, sortButton(phone, store));
  const checkout = tabPage('Cart', 'Checkout', (ui) => checkoutBlocks(ui, store, pay));
  const account = tabPage('Account', 'Account', accountBlocks);
  const orders = tabPage('Orders', 'Orders', () => [
    group(store.orders.map(({ title, status }) => row({ title, detail: status, detailId: 'order_status' }))),
  ]);

  return {
    bundleId: BUNDLE.shop,
    name: 'Shop',
    icon: { glyph: 'bag', fill: ['#ffc247', '#ff8400'] },
    root: browse,
    onLaunch: () => {
      if (!askedForContacts) askForContacts(phone);
      askedForContacts = true;
    },
  };
}
