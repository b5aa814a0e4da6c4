// A web page's menu whose entries are only names, and take their verb from its title.
import { descendantsOf, isControl, isWithin, type UiNode } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { pageAround } from './layout.ts';
import { isCommand } from './web-actions.ts';
import { hasOwnSubmit } from './web-forms.ts';

/** Whether the press ends a command that its menu began, as a folder does under "Move to…". */
export function finishesCommand(row: Row, screen: Screen, words: Vocabulary): boolean {
  const label = row.label ?? '';
  if (!isCommand(row) || words.backsOut(label) || words.isBackLabel(label) || words.isOnly('asRead', label))
    return false;
  const page = pageAround(row);
  for (let menu = row.nodes[0]?.parent; menu && menu !== page; menu = menu.parent) {
    if (titlesOf(menu, row, screen).some((title) => words.isOnly('needsChoice', title)))
      return !hasOwnSubmit(row, screen, words);
  }
  return false;
}

/** Its own name, and that of the text or the opener that it starts with. */
function titlesOf(menu: UiNode, entry: Row, { source }: Screen): (string | undefined)[] {
  const inside = descendantsOf(menu, source);
  const [first, second, third] = inside.filter(({ parent }) => parent === menu);
  // The name of an opener that holds its menu runs on into the entries.
  const firstEntry = inside.find(isControl)?.label;
  const name = firstEntry ? menu.label?.split(firstEntry)[0] : menu.label;
  if (!first || isWithin(entry.anchor, first)) return [name];
  // With more beside it, a control is one of a toolbar's.
  const opensRest = second !== undefined && !third && !entry.nodes.includes(second);
  return !isControl(first) || opensRest ? [name, first.label] : [name];
}
