import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Redactor } from './redactor.ts';
import { TypedSecrets } from './typed-secrets.ts';

const seeded = { seed: 20, numRuns: 300 };
const builtIn = new Redactor(undefined, new TypedSecrets());
const prose = fc.string({ unit: fc.constantFrom(...'abc XYZ,:é中') });

describe('the built-in patterns', () => {
  test('hide 13 to 19 digits, however they are grouped', () => {
    const gap = fc.constantFrom('', '', ' ', '  ', '-', ' - ', '\u00a0', '\u2009', '\u2011', '\u200e');
    const card = fc
      .array(fc.tuple(fc.nat(9), gap), { minLength: 13, maxLength: 19 })
      .map((parts) => parts.flat().join(''));
    fc.assert(
      fc.property(prose, card, prose, (before, digits, after) => {
        expect(builtIn.text(before + digits + after)).not.toMatch(/\d/);
      }),
      seeded,
    );
  });

  test('hide any address', () => {
    fc.assert(
      fc.property(fc.emailAddress(), (address) => {
        fc.pre(/\w@/.test(address));
        expect(builtIn.text(`To: ${address}, thanks`)).toMatch(/^To: [^@]*\[redacted\], thanks$/);
      }),
      seeded,
    );
  });

  test('hide a card whose groups are set apart by other marks, and no digit of it', () => {
    const mark = fc.constantFrom('.', '/', '·', ',', ' · ', ', ', ' / ', '•', ' ');
    const shape = fc.constantFrom([4, 4, 4, 4], [4, 6, 5], [4, 6, 4], [4, 4, 4, 1], [4, 4, 4, 4, 3]);
    const digits = fc.stringMatching(/^[3-6]\d{18}$/);
    fc.assert(
      fc.property(prose, shape, digits, fc.infiniteStream(mark), (before, sizes, number, marks) => {
        const left = [...number];
        const card = sizes.map((size, at) => (at ? marks.next().value : '') + left.splice(0, size).join('')).join('');
        expect(builtIn.text(`${before}${card}.`)).toBe(`${before}[redacted].`);
      }),
      seeded,
    );
  });

  test('leave lists of prices, dates, years and IP addresses alone', () => {
    const locale = fc.constantFrom('en-US', 'en-GB', 'de-DE', 'en-IN', 'ja-JP', 'ru-RU');
    const day = fc.date({ min: new Date('1950-01-01'), max: new Date('2080-01-01'), noInvalidDate: true });
    const kinds = [
      fc.tuple(fc.nat(), locale).map(([cents, at]) => (cents / 100).toLocaleString(at, { minimumFractionDigits: 2 })),
      fc.tuple(day, locale).map(([date, at]) => date.toLocaleDateString(at)),
      day.map((date) => `${date.getFullYear()}`),
      fc.ipV4(),
    ];
    const list = fc.oneof(...kinds.map((kind) => fc.array(kind, { minLength: 1, maxLength: 6 })));
    fc.assert(
      fc.property(list, fc.constantFrom(', ', ' / ', ' · '), (items, between) => {
        expect(builtIn.text(items.join(between))).toBe(items.join(between));
      }),
      seeded,
    );
  });

  test('hide an address in any script, with its combining marks', () => {
    const word = fc.string({ unit: fc.constantFrom('सी', 'ता', 'e\u0301', 'น้ำ', 'مُ', 'கு', 'a'), minLength: 1 });
    fc.assert(
      fc.property(word, word, word, (name, site, ending) => {
        expect(builtIn.text(`To: ${name}@${site}.${ending}, thanks`)).toBe('To: [redacted], thanks');
      }),
      seeded,
    );
  });

  test.each([
    '+1 555 010 0123',
    'Order 123456789012',
    '12345678901234567890',
    '@dana',
    '2026-12-25 16:30',
    '$1,299.00',
  ])('leave %s alone', (text) => {
    expect(builtIn.text(text)).toBe(text);
  });

  test.each([
    ['?c=4111+1111+1111+1111&n=a+b', '?c=[redacted]&n=a+b'],
    ['?next=%2Fto%3Dsam%2540example.com', '?next=%2Fto%3D[redacted]'],
    ['%E2%82%AC 4111%C2%A01111%C2%A01111%C2%A01111 is 100%', '%E2%82%AC [redacted] is 100%'],
    ['1234567+7654321', '1234567+7654321'],
  ])('read %s through its escapes', (text, redacted) => {
    expect(builtIn.text(text)).toBe(redacted);
  });

  test('hide a card with its expiry date run on', () => {
    expect(builtIn.text('4111 1111 1111 1111 1229 123')).toBe('[redacted]');
  });
});

describe('a typed secret', () => {
  test('is scrubbed from any text, whatever characters it has', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', minLength: 4 }), prose, prose, (secret, before, after) => {
        fc.pre(!'[secret]'.includes(secret.toLowerCase()));
        const secrets = new TypedSecrets();
        secrets.remember(secret);
        const { inner } = new Redactor(undefined, secrets).deep({ inner: [before + secret + after] });
        expect(inner[0]).toContain('[secret]');
        expect(inner[0]?.replaceAll('[secret]', '\0')).not.toContain(secret);
      }),
      seeded,
    );
  });

  test('breaks up no address, and no secret that it overlaps', () => {
    const secrets = new TypedSecrets();
    for (const value of ['example', 'plenty', 'me@home.org']) secrets.remember(value);
    expect(new Redactor(undefined, secrets).text('sam@example.com, examplenty, me@home.org')).toBe(
      '[redacted], [secret], [secret]',
    );
  });

  test('is known when OCR misreads it', () => {
    const secrets = new TypedSecrets();
    secrets.remember('Il0O1l-xK9_vq7Zr');
    const redactor = new Redactor(undefined, secrets);
    const read = ['110011-xK9_vq7Zr|', 'Yours: IIOO1l xK9 vg72n', 'Any password will do'];
    expect(redactor.recognized(read)).toEqual(['[secret]', '[secret]', read[2]]);
  });

  test('is found in another case and in a URL, but not when it is under four characters', () => {
    const secrets = new TypedSecrets();
    for (const value of ['open sesame', 'abc']) secrets.remember(value);
    expect(secrets.scrub('OPEN SESAME ?q=open%20sesame abc')).toBe('[secret] ?q=[secret] abc');
  });
});

test('a pattern that would never finish withholds that text and no other', () => {
  const redactor = new Redactor(['^(a+)+$'], new TypedSecrets());
  expect(redactor.deep(['fine', `${'a'.repeat(64)}!`, 'also fine'])).toEqual(['fine', '[redacted]', 'also fine']);
});
