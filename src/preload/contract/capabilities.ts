export const CAPABILITIES_FORM = 'Write the capabilities as a JSON object, such as {"appium:platformVersion": "18.2"}.';

/** Nothing unless the text is a JSON object. */
export function parseCapabilities(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}
