import { expect, it } from 'vitest';
import { findPrice } from './price.ts';

it.each([
  ['Pay $1,249.00 now', '$1,249.00'],
  ['Gesamt: 1.249,00\u00a0€', '1.249,00 €'],
  ['Total R$ 59,90', 'R$ 59,90'],
  ['2 for US$5', 'US$5'],
  ['3 $4.50', '$4.50'],
  ['CHF 12.50', 'CHF 12.50'],
  ['Итого 1 990 руб.', '1 990 руб.'],
  ['合計１，２００円です', '1,200円'],
  ['12,000원 결제', '12,000원'],
  ['ادفع ٢٥ ر.س', '٢٥ ر.س'],
])('finds the price in %s', (text, price) => expect(findPrice(text)).toBe(price));

it.each(['9:41', 'Version 4.99', '20% off', '5 European cities', 'Try 3 months', '$', ''])(
  'finds none in "%s"',
  (text) => expect(findPrice(text)).toBeUndefined(),
);
