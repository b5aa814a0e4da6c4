// What a web page's links and buttons do with no edit before them: act at once, or only lead somewhere.
import { isLevelWith } from '../../../preload/contract/geometry.ts';
import { closest, isField, type NodeText, type UiNode } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { isHeadingLevel } from '../../screen/values.ts';
import { isOneWord } from '../words/clauses.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { dialogAround } from './dialogs.ts';
import { onlyLooksUp } from './fields.ts';
import {
  formAround,
  formatsText,
  isBox,
  isSiteLink,
  isSiteWide,
  landmarkAround,
  neighboursOf,
  opensChoices,
  pageAround,
  rowsIn,
  TALLEST_ITEM,
} from './layout.ts';
import { editsItsForm, hasNamedSave, hasOwnSubmit, isLooseSave, isSaveButton } from './web-forms.ts';

const LARGEST_ICON = 48;
const DIALOG_CORNER = 24;
/** These turn a page, unfold something or open a menu. */
const POINTS_THE_WAY = /^[<>«»‹›←→▸▾▶▼⌄…⋮⋯·.#¶?☰\s]+$/u;
/** An icon font's character, or none, may be drawn as a cross. */
const MAY_BE_CROSS = /^(?:[×✕✖✗╳⨯❌🗙\p{Co}]\uFE0F?)?$/u;
const COUNT = /\s*\(?\p{Nd}+(?: \p{L}+)?\)?$/u;
const BARE_COUNT = /\p{Nd}\)?$/u;
const FEWEST_OTHER_FOLDERS = 2;

export const isCommand = (row: Row): boolean =>
  ['Link', 'Button', 'MenuItem'].includes(row.kind) && pageAround(row) !== undefined && !opensChoices(row);

/** Whether its name is of a change that takes no form, such as Pin or Disable. */
export function saysItActs(row: Row, screen: Screen, words: Vocabulary): boolean {
  if (!isCommand(row) || isSiteLink(row) || !words.actsAtOnce(row.label ?? '')) return false;
  return !formatsText(row, screen) && !editsItsForm(row, screen, words);
}

/** A bare verb or icon among what can be done to an item. Elsewhere the same may be a place, as Archive is. */
export function actsOnItem(row: Row, screen: Screen, words: Vocabulary): boolean {
  if (!isCommand(row) || isSiteWide(row)) return false;
  const mayAct = isIcon(row) ? !isOnlyPicture(row, screen, words) : namesAnAct(row.label ?? '', words);
  if (!mayAct || formatsText(row, screen) || editsItsForm(row, screen, words)) return false;
  const page = pageAround(row);
  const item = closest(row.nodes[0]?.parent, ({ parent }) => parent === page || !isSmall(parent));
  const around = item && isSmall(item) ? rowsIn(item, screen) : [];
  return around.some((other) => managesItem(other, words)) || screen.rows.some((other) => isTwin(row, other));
}

/** Where no control says that it saves, one that says nothing may be the one. Beside a Save, it may be Send. */
export function mayBeNamelessSave(row: Row, screen: Screen, words: Vocabulary): boolean {
  if (!isCommand(row) || !isIcon(row) || isOnlyPicture(row, screen, words)) return false;
  if (neighboursOf(row, screen).some((other) => isLooseSave(other, words))) return true;
  return !hasOwnSubmit(row, screen, words) && !hasNamedSave(screen, words);
}

/** The only control beside a dialog's title, as an icon in its far corner. Where the dialog has a Save, that is its ×. */
export function closesDialog(row: Row, screen: Screen, words: Vocabulary): boolean {
  const dialog =
    isCommand(row) && isIcon(row) && MAY_BE_CROSS.test(row.label ?? '') && landmarkAround(row, 'web dialog');
  if (!dialog) return false;
  const { x, y, width } = dialog.rect;
  const isInCorner = row.rect.y - y <= DIALOG_CORNER && x + width - row.rect.x - row.rect.width <= DIALOG_CORNER;
  const others = rowsIn(dialog, screen).filter((other) => other !== row && other.interactive);
  const isAlone = !others.some(({ rect }) => isLevelWith(row.rect, rect));
  return isInCorner && isAlone && others.some((other) => isSaveButton(other, words));
}

const isSmall = (node: UiNode | undefined): boolean => node !== undefined && node.rect.height <= TALLEST_ITEM;

function isIcon({ label = '', rect }: Row): boolean {
  const isWordless = !/[\p{L}\p{N}]/u.test(label) && !POINTS_THE_WAY.test(label);
  return isWordless && Math.max(rect.width, rect.height) <= LARGEST_ICON;
}

function namesAnAct(label: string, words: Vocabulary): boolean {
  const purposes = words.purposes(label);
  const isVerb = purposes.has('acts') || purposes.has('commits') || purposes.has('agrees');
  return isVerb && isOneWord(label) && !words.isOnly('needsInput', label) && !words.changesView(label);
}

function managesItem(row: Row, words: Vocabulary): boolean {
  if (!isCommand(row)) return false;
  return words.opensWith('edits', row.label) || words.control(row).some(({ effect }) => effect === 'delete');
}

/** Each item of a list has the same control in the same column. */
function isTwin(row: Row, { kind, label, rect, anchor }: Row): boolean {
  const isAlike = kind === row.kind && label === row.label && anchor.depth === row.anchor.depth;
  return isAlike && rect.x === row.rect.x && rect.y !== row.rect.y;
}

/** An avatar or a file's icon starts its line, and leads where the name after it does. One in a heading is its anchor. */
function isOnlyPicture(icon: Row, screen: Screen, words: Vocabulary): boolean {
  if (icon.kind !== 'Link') return false;
  if (closest(icon.anchor, isHeadingLevel)) return true;
  const [first, next] = screen.rows.filter((row) => isCommand(row) && !row.minor && isLevelWith(icon.rect, row.rect));
  return first === icon && next?.kind === 'Link' && !isIcon(next) && !managesItem(next, words);
}

/** Reply or Change Password has nothing to send until something is entered, and so only brings up its form. */
export function bringsUpForm(row: Row, screen: Screen, words: Vocabulary): boolean {
  if (!isCommand(row) || !words.isOnly('needsInput', row.label) || dialogAround(row, screen, words)) return false;
  const [isLink, form] = [row.kind === 'Link', formAround(row)];
  if (form && !(isLink && rowsIn(form, screen).some(({ kind }) => kind === 'Button'))) return false;
  if (maySendTextAbove(row, screen, words)) return false;
  const holdsInput = (other: Row): boolean =>
    isEditor(other) ? !isLink || Boolean(other.value) : isField(other) && Boolean(other.secure || other.value);
  const isDraft = (input: Row | undefined): boolean => !input || isEditor(input) || !onlyLooksUp(input, screen, words);
  // A page fills some fields itself, such as a pager's, and a link elsewhere is not for those.
  const isOthers = (input: Row): boolean =>
    isLink && !isEditor(input) && !input.secure && ![undefined, form].includes(formAround(input));
  const filled = screen.rows.filter((other) => holdsInput(other) && !isOthers(other));
  return ![...filled, ...(screen.edits ?? []).map((edit) => edit.row)].some(isDraft);
}

/** A page may show a draft as plain text. Where each post has its Reply, or a mail its Forward, only a preview is one. */
function maySendTextAbove(row: Row, screen: Screen, words: Vocabulary): boolean {
  if (isSiteWide(row) || !words.opensWith('postsText', row.label)) return false;
  const texts = screen.rows.slice(0, row.position).filter((other) => !other.minor && !other.interactive && other.label);
  if (texts.some(({ label }) => words.opensWith('previews', label))) return true;
  const last = texts.at(-1);
  const isPosted = (other: Row): boolean =>
    isTwin(row, other) || (isCommand(other) && words.isOnly('forwards', other.label));
  return last !== undefined && !closest(last.anchor, isHeadingLevel) && !screen.rows.some(isPosted);
}

/** "Toggle panel: Publish" folds the part of the page that has that name. */
export const togglesPanel = (row: Row, words: Vocabulary): boolean =>
  isCommand(row) && /:/.test(row.label ?? '') && words.changesView(row.label ?? '');

/** One for rich text may have no kind. */
function isEditor({ kind, value, anchor }: Row): boolean {
  return kind === 'TextView' || (kind === 'Other' && Boolean(value) && !isHeadingLevel(anchor));
}

/** While items are ticked, the number in "Trash (3)" may be of those, so it is also read without it. */
export function withoutCountOfTicked(row: Row, screen: Screen, words: Vocabulary): NodeText[] {
  const label = row.label?.replace(COUNT, '');
  const isCounted = label !== row.label && isCommand(row) && words.isOnly('folders', label);
  return isCounted && hasTickedItems(screen) ? [{ kind: row.kind, label }] : [];
}

function hasTickedItems({ rows }: Screen): boolean {
  return rows.some((row) => (isBox(row) ? row.value !== '0' : row.selected || /\bselected\b/i.test(row.label ?? '')));
}

/** Trash or Spam is a place if it is listed with Inbox and Drafts, or has a bare number while nothing is ticked. */
export function isFolderLink(row: Row, screen: Screen, words: Vocabulary): boolean {
  const isFolder = ({ kind, label = '' }: Row): boolean =>
    kind === 'Link' && words.isOnly('folders', label.replace(COUNT, ''));
  if (!pageAround(row) || !isFolder(row)) return false;
  if (BARE_COUNT.test(row.label ?? '') && !hasTickedItems(screen)) return true;
  if (screen.rows.some((other) => !other.interactive && words.isOnly('needsChoice', other.label))) return false;
  const isOtherFolder = (other: Row): boolean =>
    other.rect.x === row.rect.x && other.label !== row.label && isFolder(other) && words.control(other).length === 0;
  const folders = screen.rows.filter(isOtherFolder);
  const isListedWith = ({ position }: Row): boolean =>
    screen.rows
      .slice(Math.min(position, row.position), Math.max(position, row.position))
      .every((other) => other.minor || isFolder(other) || !/\p{L}/u.test(other.label ?? ''));
  return folders.length >= FEWEST_OTHER_FOLDERS && folders.some(isListedWith);
}
