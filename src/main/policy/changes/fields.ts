import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { listedRows, type Screen } from '../../screen/screen.ts';
import { isAddressBar } from '../../screen/site.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { formAround, isButton, isIn, landmarkAround, opensChoices, pageAround, rowsIn } from './layout.ts';

/** A one-line composer is lower than this. */
const LOWEST_COMMENT_BOX = 60;

export const fieldName = ({ label, placeholder }: Row): string => label ?? placeholder ?? '';

/** The fields that may have the keyboard. */
export function fieldsInUse(screen: Screen): Row[] {
  const focused = screen.rows.filter((row) => row.focused);
  return focused.length > 0 ? focused : listedRows(screen).filter(isField);
}

export function isSearch(field: Row, screen: Screen): boolean {
  const key = field.focused ? screen.keyboard?.returnKey : undefined;
  return field.kind === 'SearchField' || [key?.label, key?.identifier].some((name) => name?.toLowerCase() === 'search');
}

/** The one field of a web page's search landmark, or of a form whose buttons only search. */
export function isSiteSearch(field: Row, screen: Screen, words: Vocabulary): boolean {
  if (field.kind !== 'TextField' || !pageAround(field)) return false;
  const [form, landmark] = [formAround(field), landmarkAround(field, 'search')];
  const group = form ?? landmark;
  const rows = group ? rowsIn(group, screen) : [];
  if (rows.filter(isField).length !== 1) return false;
  const labels = rows.filter((row) => isButton(row) && !opensChoices(row)).map(({ label }) => label ?? '');
  const searches = (label: string): boolean => words.purposes(label).has('searches') && words.onlyLooks(label);
  if (labels.some((label) => words.effectsOf(label).length > 0)) return false;
  if (landmark) return labels.every((label) => !words.mayAct(label) || words.isGoAhead(label));
  const [other, ...more] = rows.filter((row) => row.interactive && row !== field && row.kind !== 'Link');
  if (more.length === 0 && words.isOnly('runsSearch', other?.label) && words.purposes(fieldName(field)).has('searches'))
    return true;
  return labels.length > 0 && labels.every(searches);
}

/** What is typed there is looked up and not kept: a search field, by its kind or its name, or a browser's address. */
export function onlyLooksUp(field: Row, screen: Screen, words: Vocabulary): boolean {
  if (!isField(field)) return false;
  const isAddress = screen.site !== undefined && isAddressBar(field.anchor);
  return (
    isSearch(field, screen) ||
    isSiteSearch(field, screen, words) ||
    isAddress ||
    words.purposes(fieldName(field)).has('searches')
  );
}

/** In a web page's box of several lines, Return breaks the line, whatever buttons stand under it. */
export function isCommentBox(field: Row): boolean {
  return field.kind === 'TextView' && field.rect.height >= LOWEST_COMMENT_BOX && pageAround(field) !== undefined;
}

/** Whether the form of this field signs in. Its first button that does anything tells, or else its heading. */
export function isSignInForm(field: Row, screen: Screen, words: Vocabulary): boolean {
  const rows = rowsIn(formAround(field) ?? pageAround(field) ?? screen.source.root, screen);
  // A second password is a new one.
  if (rows.filter(({ secure }) => secure).length > 1) return false;
  const says = (text: string | undefined): boolean => words.purposes(text ?? '').has('signsIn');
  const main = rows.find(
    (row) =>
      row.position > field.position &&
      isButton(row) &&
      !isIn(row, 'TabBar') &&
      (says(row.label) || words.mayAct(row.label ?? '')),
  );
  if (main && says(main.label)) return true;
  const headings = screen.rows.filter((row) => row.position < field.position && row.kind === 'StaticText');
  const isVague = !main || words.isGoAhead(main.label ?? '');
  return isVague && [screen.title, ...headings.map(({ label }) => label)].some(says);
}
