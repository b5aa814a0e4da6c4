import { type Command, get, post } from '../webdriver/link.ts';
import type { Questions } from '../webdriver/reader.ts';

/** One of the XCUITest driver's own commands. The name is never an agent's text. */
export function mobile(name: string, args: object = {}): Command {
  return post('/execute/sync', { script: `mobile: ${name}`, args: [args] });
}

export const QUESTIONS: Questions = {
  // `GET /source` takes no attributes to exclude.
  source: (excludedAttributes) => mobile('source', { format: 'xml', excludedAttributes }),
  windowSize: get('/window/rect'),
  screen: mobile('deviceScreenInfo'),
  isLocked: mobile('isLocked'),
  frontApp: mobile('activeAppInfo'),
  alertButtons: mobile('alert', { action: 'getButtons' }),
};
