import { countrySpecs, isValidIBAN } from 'ibantools';
import type { Span } from '../spans.ts';

const START = /(?<![a-z\d])([a-z]{2})\d\d/gi;
const CHARACTER = /[\s\p{Pd}\p{Cf}]{0,2}([a-z\d])/iuy;

/** An IBAN's country fixes its length, so it is found however it is grouped and whatever follows it. */
export function ibansIn(text: string): Span[] {
  return [...text.matchAll(START)].flatMap(({ index: start, 0: head, 1: country = '' }) => {
    const length = countrySpecs[country.toUpperCase()]?.chars ?? 0;
    let iban = head;
    CHARACTER.lastIndex = start + head.length;
    while (iban.length < length) {
      const character = CHARACTER.exec(text)?.[1];
      if (!character) return [];
      iban += character;
    }
    return length > 0 && isValidIBAN(iban.toUpperCase()) ? { start, end: CHARACTER.lastIndex } : [];
  });
}
