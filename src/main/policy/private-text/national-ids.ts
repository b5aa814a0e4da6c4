import { validate as belgian } from 'stdnum/lib/cjs/be/nn.js';
import { validate as cpf } from 'stdnum/lib/cjs/br/cpf.js';
import { validate as ahv } from 'stdnum/lib/cjs/ch/ssn.js';
import { validate as chinese } from 'stdnum/lib/cjs/cn/ric.js';
import { validate as birthNumber } from 'stdnum/lib/cjs/cz/rc.js';
import { validate as cpr } from 'stdnum/lib/cjs/dk/cpr.js';
import { validate as dni } from 'stdnum/lib/cjs/es/dni.js';
import { validate as nie } from 'stdnum/lib/cjs/es/nie.js';
import { validate as hetu } from 'stdnum/lib/cjs/fi/hetu.js';
import { validate as aadhaar } from 'stdnum/lib/cjs/in/aadhaar.js';
import { validate as personnummer } from 'stdnum/lib/cjs/se/personnummer.js';
import { type Span, spanOf } from '../spans.ts';

const alone = (form: string): RegExp =>
  new RegExp(String.raw`(?<![A-Za-z\d#+]|\d[-./ ])(?:${form})(?![A-Za-z\d]|[-./]\d)`, 'g');

/** Forms that say what they are. One that an order number could share must also pass its check. */
const FORMS: [country: string, form: RegExp, check?: (id: string) => { isValid: boolean }][] = [
  ['US', alone(String.raw`\d{3}([-‑– ])\d\d\1\d{4}`)],
  ['GB', alone(String.raw`[A-CEGHJ-TW-Z]{2} \d\d \d\d \d\d [A-D]|[A-CEGHJ-PR-TW-Z]{2}\d{6}[A-D]`)],
  ['IT', alone(String.raw`[A-Z]{3} ?[A-Z]{3} ?\d\d[A-EHLMPR-T]\d\d ?[A-Z]\d{3}[A-Z]`)],
  ['MX', alone(String.raw`[A-Z]{4}\d{6}[HMX][A-Z]{5}[A-Z\d]\d`)],
  ['SG', alone(String.raw`[STFGM]\d{7}[A-Z]`)],
  ['HK', alone(String.raw`[A-Z]{1,2}\d{6} ?\([\dA]\)`)],
  ['IN', alone(String.raw`[A-Z]{3}P[A-Z]\d{4}[A-Z]`)],
  ['IN', alone(String.raw`[2-9]\d{3} \d{4} \d{4}`), aadhaar],
  ['BE', alone(String.raw`\d\d\.\d\d\.\d\d-\d{3}\.\d\d`), belgian],
  ['BR', alone(String.raw`\d{3}\.\d{3}\.\d{3}-\d\d`), cpf],
  ['CH', alone(String.raw`756\.\d{4}\.\d{4}\.\d\d`), ahv],
  ['CN', alone(String.raw`\d{17}[Xx]`), chinese],
  ['CZ', alone(String.raw`\d{6}/\d{4}`), birthNumber],
  ['DK', alone(String.raw`\d{6}-\d{4}`), cpr],
  ['ES', alone(String.raw`\d\d\.?\d{3}\.?\d{3}-?[A-Z]`), (id) => dni(id.replace(/\W/g, ''))],
  ['ES', alone(String.raw`[XYZ]-?\d{7}-?[A-Z]`), (id) => nie(id.replace(/\W/g, ''))],
  ['FI', alone(String.raw`\d{6}[-+A]\d{3}[\dA-Y]`), hetu],
  ['SE', alone(String.raw`(?:19|20)?\d{6}[-+]\d{4}`), personnummer],
];

/** Other countries write theirs as plain digits, which only a name tells from any other number. */
const ABBREVIATIONS = /\b(?:SSN|SIN|NINO|BSN|PESEL|OIB|AMKA|CPF|CPR|DNI|NIF|NIE|RUT|TFN|NRIC|NIK|CCCD|TCKN|CNP|TAJ)\b/;
const NAMES = new RegExp(
  [
    'social (?:security|insurance)|national (?:id|insurance)|identity (?:card|number)|tax (?:file|id)|passport (?:no|number)|aadhaa?r',
    'steuer-?id|steuerliche identifikationsnummer|ausweisnummer|burgerservicenummer|sécurité sociale|seguridad social',
    'personnummer|fødselsnummer|henkilötunnus|rodné číslo|személyi|kimlik (?:no|numara)|mykad|căn cước',
    'снилс|(?<!\\p{L})(?:инн|іпн)(?!\\p{L})|рнокпп|αμκα|αφμ|תעודת זהות|ת["״.]ז|رقم الهوية|الرقم القومي|आधार',
    'บัตรประชาชน|身份证|身分證|身份證|マイナンバー|個人番号|주민등록번호',
  ].join('|'),
  'iu',
);
const NUMBER = /(?<![A-Za-z\d])[A-Z]{0,2}\d(?:[-. ]?\d){7,12}(?:-?[A-Z])?(?![A-Za-z\d])/g;
const DATE = /^\d{4}[-.]\d\d[-.]\d\d$|^\d\d[-.]\d\d[-.]\d{4}$/;
/** In characters: room for "number is". */
const NAME_REACH = 45;

export function namesAnId(text: string): boolean {
  return ABBREVIATIONS.test(text) || NAMES.test(text);
}

export function nationalIdsIn(text: string): Span[] {
  const byForm = FORMS.flatMap(([, form, check]) =>
    [...text.matchAll(form)].filter(([id]) => check?.(id).isValid ?? true),
  );
  const byName = [...text.matchAll(NUMBER)].filter(({ index, 0: number }) => {
    const lead = text.slice(Math.max(0, index - NAME_REACH), index).split(/\d|[!?] |\p{Ll}{3}\. /u);
    return !DATE.test(number) && namesAnId(lead.at(-1) ?? '');
  });
  return [...byForm, ...byName].map(spanOf);
}
