import { intersection } from '../../../preload/contract/geometry.ts';
import type { Alert } from '../../driver/driver.ts';
import { closest, isAlertOrSheet, isBar, isWithin, type UiNode } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { clauseOf } from '../words/clauses.ts';
import { asksAQuestion, repeatsVerb } from '../words/purposes.ts';
import type { Vocabulary, WordMatch } from '../words/vocabulary.ts';
import { formAround, isButton, pageAround, rowsIn } from './layout.ts';

/** A box with more controls than this is a page or a menu. */
const MOST_BUTTONS = 4;
const MOST_ROWS = 30;
/** In words. */
const LONGEST_MENU_TITLE = 5;

/** The dialog that an app or a web page has drawn around a control. The phone reports none of these as an alert. */
export function dialogAround(row: Row, screen: Screen, words: Vocabulary): Alert | undefined {
  const isOneOfButtons = (each: Row): boolean => isButton(each) || (each.kind === 'Link' && isAnswer(each, words));
  if (!isOneOfButtons(row) || closest(row.anchor, isBar)) return undefined;
  const page = pageAround(row);
  for (let box = row.nodes[0]?.parent; box && box !== page; box = box.parent) {
    const rows = rowsIn(box, screen);
    if (rows.length > MOST_ROWS) return undefined;
    const buttons = rows.filter(isOneOfButtons);
    if (buttons.length > MOST_BUTTONS) return undefined;
    const prose = rows.filter(({ kind }) => kind === 'StaticText').flatMap(({ label }) => label ?? []);
    const text = [...(box.parent || !screen.title ? [] : [screen.title]), ...prose].join('\n');
    const labels = buttons.map(({ label }) => label ?? '');
    const canDecline = labels.some((label) => words.declines(label));
    // A part of a page can fill the screen too, and one with several forms is no dialog.
    const hasOneForm = new Set(buttons.flatMap((button) => formAround(button) ?? [])).size <= 1;
    const isModal =
      isAlertOrSheet(box) ||
      /(?:^|[ ,])(?:alert)?dialog$/.test(box.label ?? '') ||
      (hasOneForm && hidesPage(box, page, screen));
    const isDialog = asksAQuestion(text) ? canDecline || isModal : canDecline && isModal && text !== '';
    if (isDialog) return { text, buttons: labels };
  }
  return undefined;
}

/**
 * Whether a button leaves things as they are. One that usually does may be the yes to this question:
 * Cancel under "Cancel the transfer?", or Close under "Discard your changes?".
 */
export function declinesIn({ text, buttons }: Alert, label: string, words: Vocabulary): boolean {
  if (!words.declines(label)) return false;
  if (!words.backsOut(label)) return true;
  const others = buttons.filter((other) => other !== label);
  const [title = '', ...body] = text.split('\n');
  const questions = [title, ...body].flatMap((line) => line.split(/(?<=[.?!。？]) /)).filter(asksAQuestion);
  const isYes = (other: string): boolean =>
    !words.declines(other) &&
    (words.purposes(other).has('agrees') || words.effectsOf(other).length > 0 || repeatsVerb(other, label));
  if (questions.length === 0 || others.some(isYes)) return true;

  if ([title, ...questions].some((question) => repeatsVerb(question, label))) return false;
  const onlyNoesAreLeft = others.length > 0 && others.every((other) => words.declines(other));
  if (words.purposes(label).has('cancels'))
    return !(onlyNoesAreLeft && others.every((other) => words.saysNoFirmly(other)));
  const loses = words.alertText(questions.join('\n')).some(({ effect }) => effect === 'delete');
  return !(onlyNoesAreLeft || (loses && !others.some((other) => repeatsVerb(text, other))));
}

/** What a button agrees to. On a notice that access is needed, one that leads to Settings grants none. */
export function offeredBy(text: string, label: string, words: Vocabulary): WordMatch[] {
  const onlyLeadsOn = !asksAQuestion(text) && words.onlyLooks(label);
  return words.alertText(text).filter(({ effect }) => !(onlyLeadsOn && effect === 'access'));
}

/** Several things to choose from, under no more than a title. A confirmation offers one, or explains itself. */
export function isMenu({ text, buttons }: Alert, words: Vocabulary): boolean {
  const choices = buttons.filter((label) => !words.declines(label));
  const isTitle = clauseOf(text).size <= LONGEST_MENU_TITLE && !/[\n.!。]/.test(text);
  return isTitle && choices.length > 1 && !choices.some((label) => words.isGoAhead(label));
}

/** OK on a notice, where there is nothing to say no to. */
export function onlyAcknowledges({ text, buttons }: Alert, label: string, words: Vocabulary): boolean {
  const purposes = words.purposes(label);
  const isBare = !purposes.has('commits') && (purposes.has('agrees') || (purposes.has('goesOn') && buttons.length < 2));
  return isBare && !asksAQuestion(text) && !buttons.some((other) => words.declines(other));
}

function isAnswer({ label = '' }: Row, words: Vocabulary): boolean {
  return words.declines(label) || words.mayAct(label);
}

/** While a modal box is up, all else on its page calls itself invisible. */
function hidesPage(box: UiNode, page: UiNode | undefined, screen: Screen): boolean {
  const outside = page ? rowsIn(page, screen).filter((row) => !isWithin(row.anchor, box)) : [];
  return outside.every(({ hidden }) => hidden) && outside.some(({ rect }) => intersection(rect, box.rect));
}
