import { expect, test } from 'vitest';
import { formatMoney, parseMoney } from './money.ts';

test.each([
  ['$1,299.99', '$1299.99'],
  ['1.299,99\u00a0€', '€1299.99'],
  ['EUR 1\u202f299,99', '€1299.99'],
  ['CHF 1’250.–', '1250 CHF'],
  ['149 kr.', '149 kr'],
  ['＄４４', '$44'],
  ['$\u200e24⁹⁹', '$24.99'],
  ['12万2000円', '122000 円'],
  ['₹1,50,000', '₹150000'],
  ['Ksh 500', '500 Ksh'],
])('%s is %s, which reads back the same', (text, amount) => {
  expect(formatMoney(parseMoney(text)!)).toBe(amount);
  expect(parseMoney(amount)).toEqual(parseMoney(text));
});

test.each(['30', '$', '$30 or $40', 'about $30', '$1.500', '$30k', '30k', '$-'])('%s is no limit', (text) =>
  expect(parseMoney(text)).toBeUndefined(),
);
