import { entropyToMnemonic } from '@scure/bip39';
import { wordlist as english } from '@scure/bip39/wordlists/english.js';
import { wordlist as japanese } from '@scure/bip39/wordlists/japanese.js';
import { wordlist as spanish } from '@scure/bip39/wordlists/spanish.js';
import fc from 'fast-check';
import { composeIBAN } from 'ibantools';
import { luhnChecksumDigit } from 'stdnum/lib/cjs/util/checksum.js';
import { expect, test } from 'vitest';
import { linesOf, node, screenOf, type TestNode, text } from '../../../testing/trees.ts';
import { asViewed } from '../session/output/snapshots.ts';
import { Redactor } from './redactor.ts';
import { TypedSecrets } from './typed-secrets.ts';

const seeded = { seed: 26, numRuns: 100 };
const fresh = () => new Redactor(undefined, new TypedSecrets());
const redactor = fresh();
const inFours = (whole: string) => whole.match(/.{1,4}/g)!;
const stacked = (texts: string[]) => texts.map((each, at) => text(each, { at: [20, 60 + 15 * at, 200, 14] }));
const shown = (nodes: TestNode[]) => linesOf(fresh().screen(screenOf(nodes))).join('\n');
const labels = (texts: string[]) =>
  fresh()
    .screen(screenOf(stacked(texts)))
    .rows.map(({ label }) => label);

const iban = fc
  .oneof(
    fc.tuple(fc.constant('DE'), fc.stringMatching(/^\d{18}$/)),
    fc.tuple(fc.constant('GB'), fc.stringMatching(/^[A-Z]{4}\d{14}$/)),
    fc.tuple(fc.constant('NL'), fc.stringMatching(/^[A-Z]{4}\d{10}$/)),
  )
  .map(([countryCode, bban]) => composeIBAN({ countryCode, bban })!);
const card = fc.stringMatching(/^[45]\d{14}$/).map((start) => start + luhnChecksumDigit(start));
const phrase = fc
  .tuple(fc.uint8Array({ minLength: 16, maxLength: 16 }), fc.constantFrom(english, spanish, japanese))
  .map(([entropy, list]) => entropyToMnemonic(entropy, list).normalize().split(/\s/))
  .filter((words) => words.every(({ length }) => length > 1));

test('an IBAN is hidden however it is grouped, and the words after it stay', () => {
  fc.assert(
    fc.property(iban, fc.constantFrom('', ' ', '-', '\u00a0'), fc.boolean(), (number, gap, isLower) => {
      const written = inFours(isLower ? number.toLowerCase() : number).join(gap);
      expect(redactor.text(`Pay ${written} by May`)).toBe('Pay [redacted] by May');
    }),
    seeded,
  );
});

test('a recovery phrase is hidden in one text, or a word to an element, numbered or not', () => {
  fc.assert(
    fc.property(phrase, fc.boolean(), (words, isNumbered) => {
      const items = words.map((word, at) => (isNumbered ? `${at + 1}. ${word}` : word));
      expect(redactor.text(`It is: ${items.join(' ')} (the end)`)).toMatch(/^It is: (1\. )?\[redacted\] \(the end\)$/);
      expect(new Set(labels([...items, 'Copy']))).toEqual(new Set(['[redacted]', 'Copy']));
    }),
    seeded,
  );
});

test('a repeated word is no phrase, unless the checksum says so', () => {
  expect(labels(Array(14).fill('Follow'))).not.toContain('[redacted]');
  expect(redactor.texts(['again '.repeat(13), `${'abandon '.repeat(11)}about`])).toEqual([
    'again '.repeat(13),
    '[redacted]',
  ]);
});

test('a card number or an IBAN that is split over elements is hidden in rows, pictures and OCR', () => {
  fc.assert(
    fc.property(fc.oneof(card, iban), (number) => {
      const texts = ['Pay with', ...inFours(number), '12/29'];
      const safe = texts.map((each) => (['Pay with', '12/29'].includes(each) ? each : '[redacted]'));
      expect(new Set(labels(texts))).toEqual(new Set(safe));
      expect(redactor.masks(screenOf(stacked(texts)))).toHaveLength(texts.length - 2);
      expect(redactor.recognized(texts)).toEqual(safe);
    }),
    seeded,
  );
  const boxes = inFours('4111111111111111').map((value, at) =>
    node('TextField', { label: `Part ${at}`, value, at: [80 * at, 100, 70, 40] }),
  );
  expect(shown(boxes)).not.toContain('111');
  expect(labels(['4111', '1111', '1111', '1112'])).not.toContain('[redacted]');
});

test('a token in a link is hidden under any name, and the rest of the link stays', () => {
  const token = fc.stringMatching(/^([a-z]\d[A-Z][a-zA-Z\d]){6,10}$/);
  const links = ['https://a.example/go?t=§&lang=en', 'a.example/d/§/edit', 'https://a.example/#access_token=§'];
  fc.assert(
    fc.property(token, fc.constantFrom(...links), (value, link) => {
      expect(redactor.text(`Open ${link.replace('§', value)} now`)).toBe(`Open ${link.replace('§', '[redacted]')} now`);
    }),
    seeded,
  );
});

test.each([
  ['SSN ', '536-90-4399'],
  ['', 'AB 12 34 56 C'],
  ['', '12345678Z'],
  ['', 'RSSMRA85T10A562S'],
  ['', '529.982.247-25'],
  ['', '811228-9874'],
  ['', '131052-308T'],
  ['', '2341 2341 2346'],
  ['PESEL: ', '44051401359'],
  ['My social security number is ', '536904399'],
  ['https://a.example/reset-password/', '9f86d081884c7d659a2f'],
  ['https://a.example/in?token=', 'abcdef'],
  ['https://a.example/?x=1#/reset/', '9f86d081884c7d659a2f'],
  ['https://mail.example/r?u=', 'https%3A%2F%2Fa.example%2Fin%3Ftoken%3Dabcdef'],
  ['https://sam:', 'hunter2', '@localhost/'],
])('%s%s is hidden', (lead, number, rest = '') => {
  expect(redactor.text(lead + number + rest)).toBe(`${lead}[redacted]${rest}`);
});

test.each([
  'Order 536904399',
  'Call 555-010-0123',
  'Order 112-3456789',
  'https://mail.example/r?u=https%3A%2F%2Fa.example%2Fnews%3Fpage%3D2',
  'https://git.example/a/b/commit/9f86d081884c7d659a2feaa0c55ad015a3bf4f1b',
  'https://shop.example/Blue-Cotton-Shirt-2026-Edition?code=SUMMER&page=2',
  'DE00 1234 is a model',
])('%s stays', (ordinary) => expect(redactor.text(ordinary)).toBe(ordinary));

test('a name in one element says what the number in the next one is', () => {
  expect(labels(['BSN', '111222333', 'Order', '444555666'])).toEqual(['BSN', '[redacted]', 'Order', '444555666']);
  expect(labels(['Your verification code', '482913', 'Order', '555123']).join()).toMatch(/,\[code-1\],Order,555123$/);
});

test('a card’s facts lose what is private only beside its neighbours', () => {
  const raw = screenOf(stacked(['Your verification code', '482913']));
  expect(asViewed('Sent: 482913', { raw, view: fresh().screen(raw) })).toBe('Sent: [code-1]');
});

test('each code has one name on every read, and none outside a screen', () => {
  const texts = ['Your code is 482913', 'Bank, Your code is 482913, 9:41', 'Your code is 7741'];
  const own = fresh();
  for (let reads = 0; reads < 2; reads++)
    expect(own.screen(screenOf(stacked(texts))).rows.map(({ label }) => /\[.*\]/.exec(label!)?.[0])).toEqual([
      '[code-1]',
      '[code-1]',
      '[code-2]',
    ]);
  expect(own.text(texts[0]!)).toBe('Your code is [redacted]');
});

test('what an agent gets back of its own words is the same whatever the secrets are', () => {
  const pin = fc.stringMatching(/^\d{4}$/);
  fc.assert(
    fc.property(fc.array(pin, { minLength: 1 }), fc.nat(), (guesses, pick) => {
      const knowing = fresh();
      knowing.secrets.remember(guesses[pick % guesses.length]!);
      const said = guesses.join(' or ');
      const entry = { actor: said, tool: said, summary: said, arguments: { [said]: [said] }, step: { file: said } };
      const failed = { ...entry, error: { code: 'element_not_found', message: said } };
      expect(knowing.entryForAgents(failed)).toEqual(redactor.entryForAgents(failed));
      expect(knowing.entry(failed).summary).toContain('[secret]');
    }),
    seeded,
  );
});
