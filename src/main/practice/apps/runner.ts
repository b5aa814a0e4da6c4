import { BUNDLE } from '../model/app.ts';
import type { App } from '../model/phone.ts';
import { box } from '../picture/shapes.ts';
import { decoration, label } from '../ui/elements.ts';
import { colour } from '../ui/theme.ts';

/** WebDriverAgent's own app, which has to be in front for the pasteboard to work. */
export function runnerApp(): App {
  return {
    bundleId: BUNDLE.runner,
    name: 'WebDriverAgentRunner-Runner',
    icon: { glyph: 'gear', fill: colour.grey },
    dark: true,
    root: ({ window }) => [
      decoration(window, box(window, '#111114')),
      label(window, 'Automation Running', { size: 22, weight: 600, colour: colour.grey, align: 'center' }),
    ],
  };
}
