// What a web page's form says of its controls: it keeps nothing until it is submitted.

import { isLevelWith } from '../../../preload/contract/geometry.ts';
import type { Edit } from '../../screen/edit.ts';
import { closest, descendantsOf, isField, isWithin, type UiNode } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { isHeadingLevel } from '../../screen/values.ts';
import { type Concern, wordConcerns } from '../concern.ts';
import { isOneWord } from '../words/clauses.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import {
  FORMATTING_BAR,
  formAround,
  formatsText,
  isBox,
  isInput,
  isPushButton,
  isSiteWide,
  opensChoices,
  pageAround,
  rowsIn,
} from './layout.ts';

/** What browsers write on a file input. */
const NO_FILE = /\bno files? (?:chosen|selected)$/i;
const REQUIRED = /\*$/;

function formRows(row: Row, screen: Screen): Row[] {
  const form = pageAround(row) && formAround(row);
  return form ? rowsIn(form, screen) : [];
}

export function saysItSubmits({ kind, label = '' }: Row, words: Vocabulary): boolean {
  if (kind !== 'Button' || words.declines(label) || words.changesView(label)) return false;
  return words.mayAct(label) || words.effectsOf(label).length > 0;
}

/** Save, Done and their kind. Add Guest, Upload Photo or Apply Coupon may only fill in the form. */
export function isSaveButton(row: Row, words: Vocabulary): boolean {
  if (opensChoices(row) || !saysItSubmits(row, words)) return false;
  return words.opensWith('savesForm', row.label) || isBareSave(row, words) || isBareGoAhead(row, words);
}

const isBareGoAhead = ({ label = '' }: Row, words: Vocabulary): boolean => isOneWord(label) && words.isGoAhead(label);

const isBareSave = ({ label = '' }: Row, words: Vocabulary): boolean =>
  isOneWord(label) && words.purposes(label).has('commits') && !words.isOnly('folders', label);

/** A form's only button submits it, even if that is called Edit or Copy. So does its last, where no other says so. */
export function submitsByPlace(row: Row, screen: Screen, words: Vocabulary): boolean {
  const rows = row.kind === 'Button' ? formRows(row, screen) : [];
  const buttons = rows.filter(isPushButton);
  const closing = buttons.filter(({ position }) => position > (rows.findLast(isInput)?.position ?? 0));
  const saysSo = (other: Row): boolean =>
    other !== row && (words.saves(other.label ?? '') || (closing.includes(other) && saysItSubmits(other, words)));
  return (buttons.length === 1 ? buttons : closing).at(-1) === row && !buttons.some(saysSo);
}

const searches = ({ label = '' }: Row, words: Vocabulary): boolean => words.purposes(label).has('searches');

/** Whether the form around a row has a button that says it submits or searches. */
export function hasOwnSubmit(row: Row, screen: Screen, words: Vocabulary): boolean {
  return formRows(row, screen).some(
    (other) => isPushButton(other) && (saysItSubmits(other, words) || searches(other, words)),
  );
}

/** A form's Add Row may only extend it, and leave the rest to a button straight below it, such as Create. */
export function followsUnfinishedForm(row: Row, edited: Row, screen: Screen, words: Vocabulary): boolean {
  const rows = formRows(edited, screen);
  const end = rows.at(-1)?.position ?? edited.position;
  if (row.position < end || isSiteWide(row) || !saysItSubmits(row, words)) return false;
  const isNext = screen.rows.slice(end + 1, row.position).every((other) => other.minor || !isHeadingOrInput(other));
  const isBareSearch = (other: Row): boolean =>
    isPushButton(other) && isOneWord(other.label ?? '') && searches(other, words);
  return isNext && !rows.some((other) => isSaveButton(other, words) || isBareSearch(other));
}

const isHeadingOrInput = (row: Row): boolean => isInput(row) || closest(row.anchor, isHeadingLevel) !== undefined;

/** A Save that belongs to no form, as on an app's toolbar, and so may be for any. */
export function isLooseSave(row: Row, words: Vocabulary): boolean {
  if (!['Button', 'Link'].includes(row.kind) || !pageAround(row) || formAround(row)) return false;
  return isBareSave(row, words);
}

export const hasNamedSave = (screen: Screen, words: Vocabulary): boolean =>
  screen.rows.some((row) => isLooseSave(row, words));

/** A box in a form that has no button, on a page with no Save. Nothing else could keep it. */
export function savesItself(box: Row, screen: Screen, words: Vocabulary): boolean {
  const rows = formRows(box, screen);
  return rows.length > 0 && !rows.some(isPushButton) && !hasNamedSave(screen, words);
}

/** Whether a button further down its form would save this box or drop-down list. */
export function waitsForButton(choice: Row, screen: Screen, words: Vocabulary): boolean {
  const saves = (other: Row): boolean =>
    other.position > choice.position && !opensChoices(other) && saysItSubmits(other, words);
  // A bare Delete with a value, or a value that only repeats the name, is a button all the same.
  const isList = opensChoices(choice) && choice.value !== undefined && !isOneWord(choice.label ?? '');
  return (isBox(choice) || isList) && formRows(choice, screen).some(saves);
}

/** What the boxes and drop-down lists that an agent changed say, for the control or field that may submit their form. */
export function changedChoiceConcerns(row: Row, screen: Screen, words: Vocabulary): Concern[] {
  const boxes = (screen.edits ?? []).flatMap(({ row: box }) => (box && waitsForButton(box, screen, words) ? box : []));
  return boxes
    .filter((box) => maySubmitWith(box, row, screen, words))
    .flatMap((box) =>
      wordConcerns('control_label', words.control(box), 'a choice that the agent changed in this form'),
    );
}

function maySubmitWith(box: Row, row: Row, screen: Screen, words: Vocabulary): boolean {
  const [form, label] = [formAround(row), row.label ?? ''];
  if (!pageAround(row) || isBox(row) || words.declines(label)) return false;
  if (form !== formAround(box)) return !form && saysItSubmits(row, words);
  if (row.kind !== 'Button') return isField(row) || words.mayAct(label);
  return !opensChoices(row) && !formatsText(row, screen) && !resetsForm(row, screen, words);
}

/**
 * Whether a control leaves these edits to its form's Save: it is a link, or belongs to a section that holds neither
 * them nor that button. A form's last button may submit it wherever it stands.
 */
export function leavesSavingToForm(row: Row, edits: Edit[], screen: Screen, words: Vocabulary): boolean {
  const saves = ({ label = '' }: Row): boolean => words.saves(label);
  const rows = formRows(row, screen);
  const buttons = rows.filter(isPushButton);
  const savers = buttons.filter(saves);
  const edited = edits.flatMap((edit) => edit.row ?? []);
  if (saves(row) || edited.length < edits.length) return false;
  if (row.kind === 'Link') {
    const submitters = savers.length > 0 ? savers : buttons.slice(-1).filter((last) => saysItSubmits(last, words));
    return submitters.length > 0 && !submitters.some(({ anchor }) => anchor.parent === row.nodes[0]?.parent);
  }
  if (savers.length === 0 || row === buttons.at(-1)) return false;
  const section = largestWithout([...savers, ...edited], row.anchor);
  const hasInput = rows.some((other) => isInput(other) && isWithin(other.anchor, section));
  return hasInput || descendantsOf(section, screen.source).some(isHeadingLevel);
}

function largestWithout(rows: Row[], node: UiNode): UiNode {
  const { parent } = node;
  return !parent || rows.some(({ anchor }) => isWithin(anchor, parent)) ? node : largestWithout(rows, parent);
}

/** Whether the control is of the site's own bars, while the page has both these edits and a button to save them. */
export function leavesSavingToPage(row: Row, edits: Edit[], screen: Screen, words: Vocabulary): boolean {
  const isOfPage = (other: Row | undefined): boolean => Boolean(other && pageAround(other) && !isSiteWide(other));
  if (!isSiteWide(row) || !row.label || words.saves(row.label) || !edits.every((edit) => isOfPage(edit.row)))
    return false;
  const follows = ({ position }: Row): boolean => edits.every((edit) => edit.row && edit.row.position < position);
  const saves = (other: Row): boolean =>
    saysItSubmits(other, words) && (follows(other) || words.saves(other.label ?? ''));
  return screen.rows.some((other) => isOfPage(other) && saves(other));
}

/** A button such as Move Up, apart from its form's Save, changes only what that will save. */
export function editsItsForm(row: Row, screen: Screen, words: Vocabulary): boolean {
  const rows = row.kind === 'Button' ? formRows(row, screen) : [];
  const isSave = (other: Row): boolean =>
    other.kind === 'Button' &&
    other.anchor.parent !== row.anchor.parent &&
    words.purposes(other.label ?? '').has('commits');
  return rows.some(isField) && rows.some(isSave);
}

/** A named button that more fields follow, and then the one that submits them: a picker, or a section's title. */
export function standsAmongFields(row: Row, screen: Screen, words: Vocabulary): boolean {
  const rows = row.kind === 'Button' && row.label ? formRows(row, screen) : [];
  const later = rows.filter(({ position }) => position > row.position);
  const field = later.find(isField);
  const submits = (other: Row): boolean => saysItSubmits(other, words);
  if (!field || rows.some((other) => Math.abs(other.position - row.position) === 1 && submits(other))) return false;
  // Go or Apply may be for that one field, such as a coupon's.
  return later.some(
    (other) => other.position > field.position && submits(other) && !words.isOnly('runsSearch', other.label),
  );
}

/**
 * A drop-down list whose choice is blank has no value to be known by. It is named by the caption before it, or has no
 * name and is too wide for an icon, and its form's Save comes later. After a field, a nameless one may be Send.
 */
export function isBlankList(row: Row, screen: Screen, words: Vocabulary): boolean {
  const { kind, label, rect, position } = row;
  const rows = kind === 'Button' && !row.anchor.value ? formRows(row, screen) : [];
  const before = rows.filter((other) => other.position < position);
  const [caption, lead] = [before.at(-1), before.findLast((other) => !isPushButton(other))];
  const followsField = before.some((other) => isField(other) && (other === lead || isLevelWith(rect, other.rect)));
  const looksLikeOne = label
    ? caption?.kind === 'StaticText' && caption.label === label && !words.mayAct(label)
    : rect.width >= 2 * rect.height && !followsField;
  const savesIt = (other: Row): boolean =>
    other.position > position && isSaveButton(other, words) && !isLevelWith(rect, other.rect);
  return looksLikeOne && rows.some(savesIt);
}

/** A small named button in the bar that has Bold, wherever its editor is. A rich one may be missing from the tree. */
export function standsWithBold(row: Row, screen: Screen, words: Vocabulary): boolean {
  const isSmall = ({ kind, label, rect }: Row): boolean =>
    kind === 'Button' && label !== undefined && rect.width <= FORMATTING_BAR.widestButton;
  if (!pageAround(row) || !isSmall(row)) return false;
  return screen.rows.some((bold) => {
    if (!isSmall(bold) || !words.opensWith('bold', bold.label)) return false;
    const bar = closest(row.anchor, (node) => isWithin(bold.anchor, node));
    return bar !== undefined && bar.rect.height <= FORMATTING_BAR.reach && !rowsIn(bar, screen).some(isField);
  });
}

/** The only button of a form, under fields that are all required and blank. */
export function hasNothingToSave(row: Row, screen: Screen): boolean {
  const rows = row.kind === 'Button' ? formRows(row, screen) : [];
  if (screen.edits?.some((edit) => !edit.row || rows.includes(edit.row))) return false;
  const others = rows.filter((other) => other !== row && other.interactive && other.kind !== 'Link');
  const isMissing = (field: Row): boolean =>
    isField(field) && field.enabled !== false && REQUIRED.test(field.label ?? '') && !field.anchor.value;
  return others.length > 0 && others.every((other) => other.position < row.position && isMissing(other));
}

/** A bare Reset straight after the button that saves or searches only puts the fields back. Anywhere else it may reset anything. */
export function resetsForm(row: Row, screen: Screen, words: Vocabulary): boolean {
  if (row.kind !== 'Button' || !words.isOnly('resets', row.label)) return false;
  const before = formRows(row, screen).filter((other) => other.interactive && other.position < row.position);
  const last = before.at(-1);
  if (!last || !before.some(isField)) return false;
  return saysItSubmits(last, words) || (last.kind === 'Button' && words.purposes(last.label ?? '').has('searches'));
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
  return !formRows(field, screen).some(isPushButton);
}
