import { format } from 'node:util';

/** What can move a terminal's cursor, recolour it or reorder a line. Tabs and line ends cannot. */
const TERMINAL_CODES = /(?!\t|\r?\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Spells such codes out as JSON does, so a line of JSON still parses to the same value. */
export function printable(text: string): string {
  return text.replace(TERMINAL_CODES, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Text from phones, agents and files is printed in many places, so the console itself makes it printable. */
export function guardConsole(): void {
  for (const method of ['log', 'info', 'warn', 'error'] as const) {
    const print = console[method];
    console[method] = (...parts: unknown[]): void => print(printable(format(...parts)));
  }
}
