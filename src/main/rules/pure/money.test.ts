import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney, largestAmount, parseMoney } from './money.ts';

function read(shown: string[], inFields: string[] = []) {
  const reading = largestAmount({ shown, inFields });
  return 'largest' in reading ? formatMoney(reading.largest) : reading.doubt;
}

test.each([
  [['Camp Mug', '$25.00', 'Pay $25.00'], '$25'],
  [['Subtotal $6.00', 'Total $44.50', '2 items'], '$44.50'],
  [['$1,299.99'], '$1299.99'],
  [['1.299,99\u00a0€', 'EUR 3'], '€1299.99'],
  [['1\u202f299,99 €'], '€1299.99'],
  [['$1.500'], '$1500'],
  [['CHF 1’250.00'], '1250 CHF'],
  [['149 kr'], '149 kr'],
  [['＄４４'], '$44'],
  [['$\u200e44', '-$5.00'], '$44'],
  [['Was $40, now $20.'], '$40'],
  [['$4 delivery by 9:41 on 26.12.2026, card 4242, iOS 18.2'], '$4'],
])('%j reads as %s', (shown, amount) => expect(read(shown)).toBe(amount));

test.each([
  [['Place Order'], [], 'no amount'],
  [['Pay'], ['$1'], 'no amount'],
  [['$5 off', '$', '440'], [], 'stands apart'],
  [['$5', '$٤٤٠'], [], 'stands apart'],
  [['$5', '€4'], [], 'two currencies'],
  [['$5', 'CA$20'], [], 'two currencies'],
  [['$5', '$20 CAD'], [], 'two currencies'],
  [['$2k'], [], 'not written in full'],
  [['$1.5 million'], [], 'not written in full'],
  [['¥3万'], [], 'not written in full'],
  [['$1,2…'], [], 'not written in full'],
  [['$5 off', 'Total 44.00'], [], 'without a currency'],
  [['Fee $1'], ['400'], 'without a currency'],
])('%j with fields %j is in doubt: %s', (shown, inFields, doubt) => expect(read(shown, inFields)).toContain(doubt));

test.each(['30', '$', '$30 or $40', 'about $30', '$1.500', '$30k', '$-'])('%s is no limit', (text) =>
  expect(parseMoney(text)).toBeUndefined(),
);

test('a price as any locale writes it is never read as less than it is', () => {
  const locales = [
    'en-US',
    'en-IN',
    'de-DE',
    'de-CH',
    'fr-FR',
    'sv-SE',
    'pl-PL',
    'pt-BR',
    'ja-JP',
    'ar-EG',
    'hi-IN',
    'he-IL',
  ];
  const currencies = ['USD', 'EUR', 'GBP', 'JPY', 'SEK', 'INR', 'KWD'];
  let readings = 0;
  const price = fc.tuple(fc.constantFrom(...locales), fc.constantFrom(...currencies), fc.nat(10_000_000));
  fc.assert(
    fc.property(price, fc.constantFrom('', 'Pay ', '2 × '), ([locale, currency, whole], before) => {
      const text = before + new Intl.NumberFormat(locale, { style: 'currency', currency }).format(whole);
      const reading = largestAmount({ shown: [text], inFields: [] });
      if ('doubt' in reading) return;
      readings++;
      expect(reading.largest.hundredths, text).toBeGreaterThanOrEqual(whole * 100);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(readings).toBeGreaterThan(700);
});
