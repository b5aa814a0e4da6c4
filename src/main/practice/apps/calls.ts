import { BUNDLE } from '../model/app.ts';
import type { App, Phone, Ui } from '../model/phone.ts';
import { page } from '../ui/page.ts';
import { buttonBlock, group, note, row } from '../ui/rows.ts';
import { colour } from '../ui/theme.ts';
import type { View } from '../ui/view.ts';

const FAVOURITES: string[] = ['Dana', 'Sam', 'Priya'];

export function callsApp(phone: Phone): App {
  function favourites(ui: Ui): View[] {
    const rows = FAVOURITES.map((name) => row({ title: `Call ${name}`, tint: colour.blue, onTap: () => call(name) }));
    return page(ui, { title: 'Favourites', large: true, blocks: [group(rows)] });
  }

  function call(callee: string): void {
    phone.record('called', callee);
    const hangUp = buttonBlock('End', 'end', () => phone.replace(favourites, 'pop'), colour.red);
    const who = (ui: Ui): View[] =>
      page(ui, {
        title: 'Calling…',
        blocks: [
          note(ui, callee.slice(0, 60), { size: 34, weight: 600, colour: colour.text, align: 'center' }),
          hangUp,
        ],
      });
    phone.replace(who, 'push');
  }

  return {
    bundleId: BUNDLE.calls,
    name: 'Phone',
    icon: { glyph: 'phone', fill: ['#65f27d', '#0cbd2a'] },
    root: favourites,
    schemes: ['tel', 'telprompt', 'facetime', 'facetime-audio'],
    onUrl: (url) => call(url.host + url.pathname),
  };
}
