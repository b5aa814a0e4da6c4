import { expect, test } from 'vitest';
import { node, screenOf, text } from '../../../../testing/trees.ts';
import { landingOf } from './landing.ts';

const page = (...more: ReturnType<typeof node>[]) =>
  screenOf([
    text('Your account'),
    text('Orders and returns'),
    node('Button', 'Help'),
    node('Button', 'Terms'),
    ...more,
  ]);
const form = page(node('TextField', 'Email'));

test.each([
  ['gives way to other content', [text('Signed in')], 'page'],
  ['gives way to a spinner', [node('ActivityIndicator', 'In progress')], undefined],
  ['gives way to another form', [node('TextField', 'Code')], undefined],
  ['stays as it was', [node('TextField', 'Email')], undefined],
])('Return in a form that %s', (_, content, landing) => {
  const aim = { row: form.rows.find(({ label }) => label === 'Email'), scrolls: false, keepsFocus: false };
  expect(landingOf(aim, form, page(...content))).toBe(landing);
});
