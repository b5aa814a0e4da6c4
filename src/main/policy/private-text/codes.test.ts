import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covered } from '../spans.ts';
import { codesIn } from './codes.ts';

const seeded = { seed: 26, numRuns: 500 };
const hidden = (text: string) =>
  covered(
    text,
    codesIn(text).map((span) => ({ ...span, mark: '§' })),
  );

/** Written by a model, one for each of the gate's languages. */
const MESSAGES = {
  ar: 'رمز التحقق الخاص بك هو §',
  ca: 'El teu codi de verificació és §.',
  cs: 'Váš ověřovací kód je §.',
  da: 'Din engangskode er §.',
  de: 'Ihr Bestätigungscode lautet §.',
  el: 'Ο κωδικός επαλήθευσης είναι §.',
  en: 'Your code is §. It lasts 10 minutes.',
  es: 'Tu código de seguridad es §.',
  fi: 'Vahvistuskoodisi on §.',
  fr: 'Votre code de connexion est §.',
  he: 'קוד האימות שלך הוא §',
  hi: 'आपका सत्यापन कोड § है।',
  hr: 'Vaš kôd za provjeru je §.',
  hu: 'Az ellenőrző kódod: §',
  id: 'Kode verifikasi Anda adalah §.',
  it: 'Il tuo codice di verifica è §.',
  ja: '認証コードは§です。',
  ko: '인증번호 [§]를 입력하세요.',
  ms: 'Kod pengesahan anda ialah §.',
  nl: 'Je verificatiecode is §.',
  no: 'Engangskoden din er §.',
  pl: 'Twój kod weryfikacyjny to §.',
  pt: 'Seu código de verificação é §.',
  ro: 'Codul tău de verificare este §.',
  ru: '§ — ваш код для входа.',
  sk: 'Váš overovací kód je §.',
  sv: 'Din engångskod är §.',
  th: 'รหัสยืนยันของคุณคือ §',
  tr: 'Doğrulama kodunuz: §',
  uk: 'Ваш код підтвердження: §',
  vi: 'Mã xác minh của bạn là §.',
  zh: '【商店】您的验证码是§，5分钟内有效。',
};

test('a code of 4 to 8 digits is hidden in every language, and nothing else is', () => {
  const code = fc.stringMatching(/^\d{4,8}$/).filter((digits) => !/^(19|20)\d\d$/.test(digits));
  fc.assert(
    fc.property(code, (digits) => {
      for (const message of Object.values(MESSAGES)) expect(hidden(message.replace('§', digits))).toBe(message);
    }),
    { ...seeded, numRuns: 40 },
  );
});

test('an order number, a time and a price stay beside a code', () => {
  const order = fc.stringMatching(/^[1-9]\d{4,7}$/);
  const others = fc.oneof(
    order.map((number) => `order ${number}`),
    order.map((number) => `order no. ${number}`),
    order.map((number) => `#${number}`),
    fc.nat(99_999).map((amount) => `$${amount}`),
    fc.nat(99_999).map((amount) => `${amount}.00 EUR`),
    fc.tuple(fc.nat(23), fc.integer({ min: 10, max: 59 })).map((time) => time.join(':')),
  );
  fc.assert(
    fc.property(fc.array(others, { minLength: 1, maxLength: 3 }), fc.boolean(), (items, isFirst) => {
      const about = items.join(', ');
      const message = isFirst ? `§ is your one-time code for ${about}.` : `The one-time code for ${about} is §.`;
      expect(hidden(message.replace('§', '048291'))).toBe(message);
    }),
    seeded,
  );
});

test.each([
  ['Use 482 913 to verify your account', 'Use § to verify your account'],
  ['Your code: 482-913, or tap chat.example/v/482913', 'Your code: §, or tap chat.example/v/§'],
  ['Your bank code is 4829', 'Your bank code is §'],
  ['Ihr Postbank Code: 4829', 'Ihr Postbank Code: §'],
  ['Your Zipcar code is 4829', 'Your Zipcar code is §'],
  ['Sign-in code: K7Q2ZD', 'Sign-in code: §'],
  ['The one-time code for your card: 4829', 'The one-time code for your card: §'],
  ['Here is the code for your account: 482913', 'Here is the code for your account: §'],
  ['Use this code to verify your account 482913', 'Use this code to verify your account §'],
  ['Your verification code is #482913', 'Your verification code is #§'],
  ['验证码482913,5分钟内有效', '验证码§,5分钟内有效'],
  ['رمز التحقق: ٤٨٢٩١٣', 'رمز التحقق: §'],
])('%s reads %s', (text, safe) => expect(hidden(text)).toBe(safe));

test.each([
  'Your order 482913 has shipped',
  'ZIP code 94107',
  'Error code 5003',
  'Fehlercode 5003',
  'Código postal 28013',
  'Use promo code SAVE2026',
  'Code of Conduct, 2024',
  'Your code is [code-1], sent 2026',
  '电话号码 55501234',
])('%s stays', (text) => expect(hidden(text)).toBe(text));
