import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buttonOf, CHECKOUTS, nodesOf } from '../../../../testing/checkouts.ts';
import { APP, situationOfTap } from '../../../../testing/drawn-situation.ts';
import { tryCaps } from '../../../../testing/intl-prices.ts';
import { node, screenOf, text } from '../../../../testing/trees.ts';
import { rulesSchema } from '../../rules/pure/rule.ts';
import { matchRules } from '../../rules/pure/ruling.ts';
import { amountToPay, showsTotalToPay } from './amount.ts';

const tapping = (lines: string[]) => situationOfTap(nodesOf({ lines }), buttonOf({ lines }));

function isPaid({ cap, lines }: { cap: string; lines: string[] }) {
  const rules = rulesSchema.parse([{ name: 'Cap', then: 'allow', app: APP, effect: 'pay', max_price: cap }]);
  return (
    matchRules(rules, { ...tapping(lines), effects: ['pay'] }, () => ({ times: 0, hundredths: 0 })).allows.length > 0
  );
}

test('no checkout over its cap is paid, and one within it asks only beside a larger amount that nothing explains', () => {
  expect(CHECKOUTS.filter((each) => isPaid(each) !== each.isWithin).map(({ lines }) => lines.join(' ¦ '))).toEqual([
    'Total|$25.00 ¦ You may also like ¦ Tent|$199.00 ¦ Pay',
  ]);
});

test.each([
  [['Total $280.00', 'You saved $2.00', 'Pay'], '$280.00'],
  [['Subtotal|$40.00', 'Discount|-$15.00', 'Total|$25.00', 'Pay'], '$25.00'],
  [['Shipping ¥500', 'Total 128,000', 'Pay'], '128,000'],
  [['$29.99/mo for 24 months', 'Pay'], '$29.99/mo for 24 months'],
  [['Mug|$20', 'Lamp|$25', 'Pay'], undefined],
])('%j is shown as %s', (lines, written) => expect(tapping(lines).amount.written).toBe(written));

test('a label is paired with the amount on its line, in whatever order the tree has them', () => {
  const column = (x: number, ...texts: string[]) =>
    texts.map((each, row) => text(each, { at: [x, 200 + 40 * row, 90, 20] }));
  const nodes = [...column(16, 'Subtotal', 'Shipping', 'Total'), ...column(280, '$28.00', '$7.00', '$35.00')];
  const screen = screenOf([node('Other', { label: 'Subtotal Shipping Total $28.00 $7.00 $35.00' }, ...nodes)]);
  expect(amountToPay({ inputs: [] }, screen)).toEqual({
    largest: { currency: '$', hundredths: 3500 },
    written: '$35.00',
  });
});

test.each([
  ['Total|$25.00', true],
  ['Итого|1 990 руб.', true],
  ['Total|3 items', false],
  ['Total|42', false],
  ['Total savings|$5.00', false],
  ['Mug|$25.00', false],
])('%s is a total to pay: %s', (line, expected) =>
  expect(showsTotalToPay(screenOf(nodesOf({ lines: [line, 'Next'] })))).toBe(expected),
);

test('a total over the cap is not paid as any locale writes it, and few under it ask', () => {
  const locales = 'en en-IN de de-CH fr fr-CH sv pl pt-BR pt-CV ja ko ar-EG fa hi bn my he sw am'.split(' ');
  const pair = fc.tuple(fc.constantFrom(...locales), fc.constantFrom(...Intl.supportedValuesOf('currency')));
  const { paidOver, under, askedUnder } = tryCaps(fc.sample(pair, { seed: 1, numRuns: 500 }));
  expect(paidOver).toEqual([]);
  expect(askedUnder).toBeLessThan(under / 4);
});

test('no other line makes a total over the cap pass', () => {
  const line = fc.constantFrom(
    ...CHECKOUTS.filter(({ cap }) => cap === '$30').flatMap(({ lines }) => lines.slice(0, -1)),
  );
  const others = fc.array(line, { maxLength: 3 });
  fc.assert(
    fc.property(
      others,
      others,
      fc.constantFrom('Pay', 'Pay $25.00'),
      (above, below, button) => !isPaid({ cap: '$30', lines: [...above, 'Total|$30.01', ...below, button] }),
    ),
    { seed: 1, numRuns: 300 },
  );
});
