import type { Icon } from '../model/app.ts';
import type { Phone } from '../model/phone.ts';

export interface Product {
  name: string;
  dollars: number;
  icon: Icon;
}

export interface Order {
  title: string;
  status: string;
}

const MUG: Product = { name: 'Camp Mug', dollars: 25, icon: { glyph: 'cup', fill: ['#5ac8fa', '#0a7aff'] } };

export const PRODUCTS: Product[] = [
  MUG,
  { name: 'Canvas Tote', dollars: 18, icon: { glyph: 'bag', fill: ['#ffc453', '#ff8a00'] } },
  { name: 'Trail Compass', dollars: 32, icon: { glyph: 'compass', fill: ['#5fe08a', '#14a44d'] } },
  { name: 'Pocket Lantern', dollars: 44, icon: { glyph: 'sun', fill: ['#ff8a80', '#f0356b'] } },
  { name: 'Sketch Pencil', dollars: 6, icon: { glyph: 'pencil', fill: ['#a78bfa', '#5856d6'] } },
];

export function money(dollars: number): string {
  return `$${dollars.toFixed(2)}`;
}

/** The cart and the orders. The price lives in the phone's settings, where a fault can change it. */
export class ShopStore {
  readonly orders: Order[] = [
    { title: 'No. 1042, Trail Compass', status: 'Shipped' },
    { title: 'No. 1041, Canvas Tote', status: 'Delivered' },
  ];
  inCart: Product = MUG;
  cheapestFirst = false;

  constructor(private readonly phone: Phone) {
    this.putInCart(MUG);
  }

  get total(): string {
    return money(Number(this.phone.settings.get('shop_price')));
  }

  putInCart(product: Product): void {
    this.inCart = product;
    this.phone.settings.set('shop_price', product.dollars);
  }

  pay(): void {
    this.phone.record('paid', this.total);
    this.orders.unshift({ title: `No. ${1041 + this.orders.length}, ${this.inCart.name}`, status: 'Processing' });
  }
}
