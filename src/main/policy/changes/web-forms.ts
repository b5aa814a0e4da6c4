// What a web page's form says of its controls: it keeps nothing until it is submitted.
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { formAround, formatsText, landmarkAround, opensChoices, pageAround, rowsIn } from './layout.ts';

/** What browsers write on a file input. */
const NO_FILE = /\bno files? (?:chosen|selected)$/i;

const isSiteWide = (row: Row): boolean =>
  ['banner', 'navigation', 'content information'].some((role) => landmarkAround(row, role));

function formRows(row: Row, screen: Screen): Row[] {
  const form = pageAround(row) && formAround(row);
  return form ? rowsIn(form, screen) : [];
}

function saysItSubmits({ kind, label = '' }: Row, words: Vocabulary): boolean {
  return kind === 'Button' && !words.declines(label) && (words.mayAct(label) || words.effectsOf(label).length > 0);
}

/** Whether a button further down its form would save this box. */
export function waitsForButton(box: Row, screen: Screen, words: Vocabulary): boolean {
  return formRows(box, screen).some((other) => other.position > box.position && saysItSubmits(other, words));
}

/** A bare Reset straight after the button that saves only puts the fields back. Anywhere else it may reset anything. */
export function resetsForm(row: Row, screen: Screen, words: Vocabulary): boolean {
  if (row.kind !== 'Button' || !words.isOnly('resets', row.label)) return false;
  const before = formRows(row, screen).filter((other) => other.interactive && other.position < row.position);
  const last = before.at(-1);
  return last !== undefined && saysItSubmits(last, words) && before.some(isField);
}

/** The button after a file input that holds no file, in a form with no text to send. */
export function uploadsNothing(row: Row, screen: Screen): boolean {
  const rows = formRows(row, screen);
  const last = rows.findLast((other) => other.interactive && other.position < row.position);
  return !rows.some(isField) && [last?.label, last?.anchor.value].some((text) => NO_FILE.test(text ?? ''));
}

/** Whether Return in a web page's field could press this control. Other forms and the site's links are beyond it. */
export function mayBeSubmitOf(field: Row, control: Row, screen: Screen): boolean {
  const [own, other] = [formAround(field), formAround(control)];
  if (formatsText(control, screen) || opensChoices(control)) return false;
  if (own === other) return own !== undefined || control.kind !== 'Link' || !isSiteWide(control);
  if (other || control.kind === 'Link') return false;
  return !formRows(field, screen).some((row) => row.kind === 'Button' && !opensChoices(row));
}
