import { isTable, parseJson } from './plain-data.ts';

export const CAPABILITIES_FORM = 'Write the capabilities as a JSON object, such as {"appium:platformVersion": "18.2"}.';

/** Nothing unless the text is a JSON object. */
export function parseCapabilities(text: string): Record<string, unknown> | undefined {
  const value = parseJson(text);
  return isTable(value) ? value : undefined;
}
