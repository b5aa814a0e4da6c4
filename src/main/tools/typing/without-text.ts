import { mapTexts } from '../../flows/inputs.ts';

/** Text that has not reached a field may be meant for a secure one, so only its length is kept. */
export function withoutText(given: unknown): Record<string, unknown> {
  const measured = (text: string): string => `(${text.length} characters)`;
  const json = JSON.stringify(given ?? {}, (key, value) =>
    ['text', 'inputs', 'source'].includes(key) ? mapTexts(value, measured) : value,
  );
  const kept: unknown = JSON.parse(json);
  return typeof kept === 'object' && !Array.isArray(kept) ? { ...kept } : { given: kept };
}
