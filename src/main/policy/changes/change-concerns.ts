// What a press may commit though no risky word is on it. The screen's state and layout tell, more than the label.
import type { Alert } from '../../driver/driver.ts';
import type { Edit } from '../../screen/edit.ts';
import { belongsToKeyboard } from '../../screen/keyboard-bar.ts';
import { keypadOf } from '../../screen/keypad.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { type Concern, type ConcernId, concern, wordConcerns } from '../concern.ts';
import { clauseOf, isOneWord } from '../words/clauses.ts';
import { asksAQuestion } from '../words/purposes.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { declinesIn, dialogAround, isMenu, onlyAcknowledges } from './dialogs.ts';
import { fieldsInUse, isSignInForm, isSiteSearch, onlyLooksUp } from './fields.ts';
import { closesItem, isHarmlessRow, leadsOn } from './harmless.ts';
import {
  formAround,
  formatsText,
  hasChevron,
  isBox,
  isButton,
  isIn,
  isInButtonStrip,
  isInput,
  isItemTitle,
  isOnFormattingBar,
  isPushButton,
  isSiteLink,
  neighboursOf,
  opensChoices,
  pageAround,
  rowsIn,
} from './layout.ts';
import { actsOnItem, bringsUpForm, closesDialog, mayBeNamelessSave, saysItActs } from './web-actions.ts';
import {
  followsUnfinishedForm,
  hasNamedSave,
  hasNothingToSave,
  hasOwnSubmit,
  isBlankList,
  isLooseSave,
  leavesSavingToForm,
  leavesSavingToPage,
  resetsForm,
  savesItself,
  standsAmongFields,
  standsWithBold,
  submitsByPlace,
  uploadsNothing,
  waitsForButton,
} from './web-forms.ts';
import { finishesCommand } from './web-menus.ts';

const LONGEST_OK = 2;

/** Any page may have one form for searching and one for signing out. */
const FORMS_OF_A_SITE = 3;

const change = (id: ConcernId, because: string): Concern[] => [concern(id, 'change', because, 'change')];
const account = (key: string, because: string): Concern[] => [concern('account_details', 'account', { key, because })];

const SAYS_SO = change('commit_label', 'the control says that it saves or switches something');
const AMONG_ACTIONS = change('commit_place', 'the control stands among the actions on an item');
const FINISHES_COMMAND = change('commit_place', 'the choice finishes the command that its menu names');
const SAVES_ITSELF = change('commit_place', 'the box has no button to save it, so it may be saved at once');
const SIGNS_UP = account('new', 'the control makes an account');
const CHANGES_DETAILS = account('details', 'it may change contact or security details');

/** For a row whose label names no effect. */
export function pressChanges(row: Row, screen: Screen, words: Vocabulary): Concern[] {
  if (isInput(row)) return isBox(row) ? boxChanges(row, screen, words) : [];
  if (isBlankList(row, screen, words) || closesDialog(row, screen, words)) return [];
  const concerns = controlChanges(row, screen, words);
  return concerns.length === 0 && finishesCommand(row, screen, words) ? FINISHES_COMMAND : concerns;
}

/** A box takes effect at once, unless it waits for its form's button. */
function boxChanges(box: Row, screen: Screen, words: Vocabulary): Concern[] {
  if (words.purposes(box.label ?? '').has('commits') && !waitsForButton(box, screen, words)) return SAYS_SO;
  return savesItself(box, screen, words) ? SAVES_ITSELF : [];
}

function controlChanges(row: Row, screen: Screen, words: Vocabulary): Concern[] {
  const label = row.label ?? '';
  const purposes = words.purposes(label);
  const dialog = dialogAround(row, screen, words);
  if (dialog) return dialogChanges(dialog, label, screen, words);

  if (resetsForm(row, screen, words) || hasNothingToSave(row, screen)) return [];
  if (pageAround(row) && words.changesView(label) && !submitsByPlace(row, screen, words)) return [];
  const edits = editsBefore(row, screen, words);
  const presses = isButton(row) || edits.length > 0;
  if (presses && purposes.has('signsUp') && row.kind !== 'Link') return SIGNS_UP;
  if (
    isButton(row) &&
    purposes.has('details') &&
    (purposes.has('commits') || (edits.length > 0 && words.mayAct(label)))
  )
    return CHANGES_DETAILS;
  if (edits.length > 0 && maySave(row, edits, screen, words)) return editChanges(edits, 'the control');
  if (saysItActs(row, screen, words) && !isItemTitle(row, screen)) return SAYS_SO;
  const concerns = uneditedChanges(row, screen, words);
  if (concerns.length > 0 && !isHarmlessRow(row, screen, words)) return concerns;
  return actsOnItem(row, screen, words) && !words.declines(label) && !isItemTitle(row, screen) ? AMONG_ACTIONS : [];
}

function uneditedChanges(row: Row, screen: Screen, words: Vocabulary): Concern[] {
  if (uploadsNothing(row, screen) || hangsUp(row, screen, words)) return [];
  if (words.purposes(row.label ?? '').has('commits') && namesItsAction(row, screen, words)) return SAYS_SO;
  if (closesItem(row, screen, words)) return AMONG_ACTIONS;
  if (submitsForm(row, screen, words)) return change('commit_place', 'the control submits a form');
  return picksAnother(row, screen) ? change('commit_place', 'the choice may be saved as soon as it is made') : [];
}

/** For a button of an alert, or of a dialog that an app draws. */
export function dialogChanges(dialog: Alert, label: string, screen: Screen, words: Vocabulary): Concern[] {
  if (declinesIn(dialog, label, words)) return [];
  const named = wordConcerns('alert_text', words.alertText(dialog.text), 'the dialog');
  if (asksAQuestion(dialog.text))
    return named.length > 0 ? named : change('answers_question', 'the button does not say no to the question');
  const purposes = words.purposes(label);
  if (words.onlyLooks(label) || purposes.has('signsIn')) return [];
  if (named.length > 0) return named;
  const edits = keptEdits(screen, words).filter(({ row }) => row && (!screen.alert || isIn(row, 'Alert')));
  if (edits.length > 0) return editChanges(edits, 'the button');
  if (purposes.has('signsUp')) return SIGNS_UP;
  if (purposes.has('retries')) return [];
  // A sheet with no question is a menu.
  if (screen.sheet || isMenu(dialog, words)) return purposes.has('commits') ? SAYS_SO : [];
  // A notice has many ways to say OK, all of them short, and offers no way to say no.
  const isNotice = !dialog.buttons.some((other) => words.declines(other));
  if (isNotice && !words.mayAct(label) && clauseOf(label).size <= LONGEST_OK) return [];
  return onlyAcknowledges(dialog, label, words)
    ? []
    : change('answers_question', 'the button takes up what is offered');
}

export function returnChanges(screen: Screen, words: Vocabulary): Concern[] {
  const key = screen.keyboard?.returnKey?.label ?? 'return';
  const submits = (field: Row): boolean =>
    !(field.kind === 'TextView' && /^return$/i.test(key)) &&
    !onlyLooksUp(field, screen, words) &&
    !isSignInForm(field, screen, words);
  const edits = keptEdits(screen, words);
  // In a web page any key submits the form, even one that is called Next.
  const movesOn = /^next$/i.test(key) && !fieldsInUse(screen).some(pageAround);
  if (edits.length === 0 || movesOn || !fieldsInUse(screen).some(submits)) return [];
  return editChanges(edits, 'Return');
}

/** For a spot that only OCR can read. */
export function drawnChanges(texts: string[], screen: Screen, words: Vocabulary): Concern[] {
  const edits = keptEdits(screen, words);
  if (edits.length > 0 && texts.some((text) => words.mayAct(text) && !words.declines(text)))
    return editChanges(edits, 'what is drawn there');
  return texts.some((text) => words.purposes(text).has('commits')) ? SAYS_SO : [];
}

/** A search's text is no edit, unless a web page's form may take it for one, as in "Search users" and Add. */
export function keptEdits(screen: Screen, words: Vocabulary): Edit[] {
  const isKept = ({ row }: Edit): boolean =>
    !row ||
    !onlyLooksUp(row, screen, words) ||
    (row.kind !== 'SearchField' && formAround(row) !== undefined && !isSiteSearch(row, screen, words));
  return screen.edits?.filter(isKept) ?? [];
}

/** A password that is typed twice is a new one. */
function editChanges(edits: Edit[], subject: string): Concern[] {
  const setsPassword = edits.filter(({ row }) => row?.secure).length > 1;
  return setsPassword ? CHANGES_DETAILS : change('commits_edit', `${subject} may save what the agent changed`);
}

/** The edits that a control could save. A browser's own buttons save none of a page's, nor one form another's. */
function editsBefore(row: Row, screen: Screen, words: Vocabulary): Edit[] {
  return keptEdits(screen, words).filter(({ row: edited }) => {
    if (!edited || !pageAround(edited)) return true;
    const [own, other] = [formAround(row), formAround(edited)];
    if (!pageAround(row)) return false;
    return !other || own === other || (!own && maySubmitFromOutside(row, edited, screen, words));
  });
}

/** For a control that is in no form, and an edit that is in one. */
function maySubmitFromOutside(row: Row, edited: Row, screen: Screen, words: Vocabulary): boolean {
  const label = row.label ?? '';
  const isLink = row.kind === 'Link';
  const saysSo = isLooseSave(row, words) || (!isLink && words.purposes(label).has('commits'));
  if ((!isLink && words.isGoAhead(label)) || (saysSo && !opensAForm(row, screen))) return true;
  if (hasOwnSubmit(edited, screen, words)) return followsUnfinishedForm(row, edited, screen, words);
  if (isLooseSave(row, words) || mayBeNamelessSave(row, screen, words)) return true;
  return words.mayAct(label) && !isSiteLink(row) && !hasNamedSave(screen, words);
}

function maySave(row: Row, edits: Edit[], screen: Screen, words: Vocabulary): boolean {
  const label = row.label ?? '';
  if (words.purposes(label).has('signsIn') || goesOnEditing(row, edits, screen, words)) return false;
  if (leavesSavingToForm(row, edits, screen, words) || leavesSavingToPage(row, edits, screen, words)) return false;
  if (words.isGoAhead(label) && edits.every(({ row: field }) => field && isSignInForm(field, screen, words)))
    return false;
  if (row.kind === 'StaticText') return words.mayAct(label);
  if (mayBeNamelessSave(row, screen, words)) return true;
  // A link that says "done" beside an item's title is one of its tags.
  if (
    row.kind === 'Link' &&
    words.isGoAhead(label) &&
    neighboursOf(row, screen).some((each) => isItemTitle(each, screen))
  )
    return false;
  if (!row.interactive && !isButton(row) && row.kind !== 'Image') return false;
  if (submitsByPlace(row, screen, words) && words.purposes(label).has('navigates')) return true;
  return !isHarmlessRow(row, screen, words) && !(row.kind === 'Cell' && !words.mayAct(label));
}

function goesOnEditing(row: Row, edits: Edit[], screen: Screen, words: Vocabulary): boolean {
  const label = row.label ?? '';
  if (row.kind === 'Key' || edits.some((edit) => edit.row === row)) return true;
  if (words.isHideKeyboardLabel(label) && belongsToKeyboard(row.anchor, screen)) return true;
  if (opensChoices(row) && !words.mayAct(row.anchor.value ?? '')) return true;
  if (formatsText(row, screen)) return true;
  if (isOnFormattingBar(row, screen) && !words.saves(label)) return true;
  // Add a Link marks up the text, but a bare Add may post it.
  const mayPost = words.saves(label) || (words.mayAct(label) && isOneWord(label));
  if (standsWithBold(row, screen, words) && !mayPost) return true;
  if (words.mayAct(label)) return false;
  if (standsAmongFields(row, screen, words)) return true;
  const isOption = row.kind === 'MenuItem' || (formAround(row) !== undefined && isIn(row, 'MenuItem'));
  const isChooser = isOption || (row.kind === 'Button' && row.value !== undefined && !row.selected);
  const isTab = isInButtonStrip(row, screen) && edits.every((edit) => edit.row && edit.row.position > row.position);
  return isChooser || isTab || (keypadOf(screen)?.includes(row) ?? false);
}

/** On a row, a link or a text the same word is as often the name of a place, such as Archive. */
function namesItsAction(row: Row, screen: Screen, words: Vocabulary): boolean {
  // By convention, a command that ends in an ellipsis asks for more before it acts.
  if (/(?:…|\.{3})$/.test(row.label ?? '')) return false;
  if (!leadsOn(row, screen)) return isButton(row) && !opensAForm(row, screen);
  if (row.kind === 'Link' && words.isOnly('places', row.label)) return false;
  const mayLeadNowhere =
    row.kind === 'Link'
      ? pageAround(row) !== undefined && !isSiteLink(row) && !bringsUpForm(row, screen, words)
      : row.kind === 'Cell' && !hasChevron(row, screen);
  return mayLeadNowhere && !words.onlyLooks(row.label ?? '') && !isOneWord(row.label ?? '');
}

/** Elsewhere a bare End may end a rental or an auction. */
function hangsUp(row: Row, screen: Screen, words: Vocabulary): boolean {
  if (!words.isOnly('hangsUp', row.label)) return false;
  return [screen.title, ...screen.rows.map(({ label }) => label)].some((text) => words.isOnly('inCall', text));
}

/** A site that does its work in forms has its other buttons only to bring one up. */
function opensAForm(row: Row, screen: Screen): boolean {
  if (!pageAround(row) || formAround(row)) return false;
  const forms = screen.rows.filter(({ kind }) => kind === 'Button').flatMap((button) => formAround(button) ?? []);
  return new Set(forms).size >= FORMS_OF_A_SITE;
}

/** The button of a web page's form that stands beside its Cancel, is all that the form has, or is first after its fields. */
function submitsForm(row: Row, screen: Screen, words: Vocabulary): boolean {
  const form = formAround(row);
  if (!form || row.kind !== 'Button' || formatsText(row, screen) || words.purposes(row.label ?? '').has('signsIn'))
    return false;
  const rows = rowsIn(form, screen);
  const next = rows.filter((other) => Math.abs(other.position - row.position) === 1 && other.interactive);
  const hasWayOut = next.some(({ label = '' }) => words.purposes(label).has('cancels'));
  if (hasWayOut) return true;
  const field = rows.findLast(isField);
  // With nothing to fill in, a form is only there to send one request, whatever its button is called.
  if (rows.every((other) => other === row || other.kind === 'StaticText')) return !opensChoices(row);
  if (!field) return rows.filter(isButton).length === 1 && words.mayAct(row.label ?? '');
  // Add or Apply does nothing with empty fields. Of a word that the gate does not know, that cannot be said.
  const first = rows.find((other) => other.position > field.position && isPushButton(other));
  return first === row && row.label !== undefined && words.purposes(row.label).size === 0;
}

/** An item of a web page's menu that shows its present value, with no form whose button would save it later. */
function picksAnother(row: Row, screen: Screen): boolean {
  const menu = row.nodes[0]?.parent;
  if (row.kind !== 'MenuItem' || !menu || !pageAround(row) || formAround(row)) return false;
  const items = rowsIn(menu, screen).filter(({ kind }) => kind === 'MenuItem');
  const shown = screen.rows.findLast((other) => !other.minor && other.position < (items[0]?.position ?? 0));
  const present = items.find(({ label }) => label && (label === shown?.label || label === shown?.value));
  return present !== undefined && present !== row;
}
