import {
  contains,
  grown,
  isLevelWith,
  overlapsMostly,
  type Point,
  type Rect,
} from '../../preload/contract/geometry.ts';
import { rowsThatMayBeAt } from '../screen/hit-test.ts';
import { isKeypadDelete } from '../screen/keypad.ts';
import { closest, descendantsOf, isBar, isControl, isField, isWithin, type NodeText } from '../screen/node.ts';
import { isListed, type Row } from '../screen/row.ts';
import { listedRows, type Screen } from '../screen/screen.ts';
import { isCommentBox, isSearch, isSiteSearch } from './changes/fields.ts';
import { formatsText, isItemTitle, isOneOfFolders, isSiteLink, opensChoices, pageAround } from './changes/layout.ts';
import { bringsUpForm, isFolderLink, togglesPanel, withoutCountOfTicked } from './changes/web-actions.ts';
import { changedChoiceConcerns, isBlankList, mayBeSubmitOf, resetsForm, waitsForButton } from './changes/web-forms.ts';
import { type Concern, concern, settingConcern, wordConcerns } from './concern.ts';
import { slideConcerns } from './swipe-concerns.ts';
import type { Vocabulary } from './words/vocabulary.ts';

/** iOS gives a touch that just misses a control to that control. */
const TOUCH_SLOP = 10;
/** A wrapper no bigger than this may be a drawn button; a bigger one is a region. */
const BUTTON_LIKE = { height: 100, descendants: 6 };
/** A composer is small, and its buttons are on its line or in a bar just below. */
const COMPOSER = { height: 200, reachBelow: 48 };

const UNNAMED_BESIDE_DRAFT = concern(
  'unnamed_beside_draft',
  'send',
  'a control with no name, beside a draft, may send it',
);

export function controlConcerns(control: NodeText, words: Vocabulary): Concern[] {
  const slides = [control.label, control.identifier].some((text) => text && words.isSlideControl(text));
  return [
    ...wordConcerns('control_label', words.control(control), 'the control'),
    ...(slides ? slideConcerns(control, words, 'the control is slid to confirm something') : []),
    ...pasteConcerns(control, words),
    ...languageConcerns([control], words),
  ];
}

/** A label that the gate cannot read could say anything. */
export function languageConcerns(controls: NodeText[], words: Vocabulary): Concern[] {
  if (!controls.some((control) => words.cannotRead(control))) return [];
  const because = `the app’s language seems to be ${words.unknownLanguage}, which the gate has no words for`;
  return [settingConcern('unknown_language', 'confirm_unknown_language', because)];
}

/** It asks even after the agent set the clipboard, since the owner may have copied something since. */
export function pasteConcerns(control: NodeText, words: Vocabulary): Concern[] {
  const because = 'the control pastes the clipboard, which may hold anything';
  return words.pastes(control) ? [concern('paste', 'access', because, 'permission')] : [];
}

/** The rows that a finger at this point could set off. */
export function touchedRows(screen: Screen, at: Point): Row[] {
  const near = screen.rows.filter((row) => row.nodes.some((node) => contains(grown(node.rect, TOUCH_SLOP), at)));
  const under = near.filter((row) => row.nodes.some((node) => contains(node.rect, at)));
  const drawn = under.filter(isListed);
  const controls = drawn.filter((row) => row.interactive && row.kind !== 'Cell');
  if (controls.some((row) => row.label)) {
    // A named control speaks for itself; the cell or region around it does not take the touch.
    return drawn.filter((row) => row.kind !== 'Cell' || !controls.some((control) => holds(row, control)));
  }
  return [
    ...drawn,
    ...under.filter((row) => row.minor && !row.hidden && isButtonLike(row)),
    // `visible` is sometimes wrong, so it clears a control only when something else is drawn in its place.
    ...under.filter((row) => row.hidden && !row.minor && drawn.every((other) => holds(other, row))),
    ...near.filter((row) => row.interactive && row.kind !== 'Cell' && !row.hidden && !under.includes(row)),
  ];
}

/**
 * A cover hides the control beneath it whether or not it lets touches through. Only a control of another size
 * is trusted to keep the touch: that is a page or a sheet over the control, not an overlay made for it.
 */
function coveredRows(screen: Screen, at: Point, touched: Row[]): Row[] {
  const isUnder = (row: Row): boolean => row.nodes.some((node) => contains(node.rect, at));
  const controls = touched.filter((row) => !row.hidden && row.interactive && isUnder(row));
  const keepsTouchFrom = (row: Row): boolean =>
    controls.some(
      (control) => !holds(control, row) && !control.nodes.some(({ rect }) => overlapsMostly(rect, row.rect)),
    );
  return screen.rows.filter(
    (row) => row.hidden && !row.minor && isUnder(row) && !touched.includes(row) && !keepsTouchFrom(row),
  );
}

function coveredConcerns(row: Row, screen: Screen, at: Point, words: Vocabulary): Concern[] {
  const maySend =
    row.kind === 'Button' && isUnnamed(row, words) && draftFields(screen).some(({ rect }) => isBeside(row.rect, rect));
  return [
    ...textsAt(row, at).flatMap((text) => controlConcerns(text, words)),
    ...(maySend ? [UNNAMED_BESIDE_DRAFT] : []),
  ].map((each) =>
    each.id === 'unknown_language'
      ? each
      : {
          ...each,
          key: `covered ${each.key}`,
          because: `the touch may pass through a cover, under which ${each.because}`,
        },
  );
}

/** What the texts of a row say, unless its place shows that they are only a name. */
export function rowConcerns(row: Row, texts: NodeText[], screen: Screen, words: Vocabulary): Concern[] {
  const readings = [...texts, ...withoutCountOfTicked(row, screen, words)];
  const concerns = readings.flatMap((text) => controlConcerns(text, words));
  if (concerns.length === 0 || isItemTitle(row, screen)) return [];
  if (resetsForm(row, screen, words)) return [];
  const onlyLeadsOn = isFolderLink(row, screen, words) || bringsUpForm(row, screen, words) || togglesPanel(row, words);
  if (onlyLeadsOn && !words.hasOwnersWord(row.label)) return concerns.filter(({ id }) => id !== 'control_label');
  // Some sites save a box at once even in a form. With money or an account, that is not worth the risk.
  if (waitsForButton(row, screen, words))
    return concerns.filter(({ id, effect }) => id !== 'control_label' || effect === 'pay' || effect === 'account');
  // Quoting and listing are kinds of markup there.
  if (formatsText(row, screen)) return concerns.filter(({ effect }) => effect !== 'social' && effect !== 'pay');
  // "Order firewood" among other lists is a list, and "Donate" in a site's footer a page.
  // "Delete Account" with a chevron may still be the last step.
  const isName = ({ id, effect }: Concern): boolean =>
    id === 'control_label' && ['pay', 'send', 'social'].includes(effect);
  return isOneOfFolders(row, screen) || isSiteLink(row) ? concerns.filter((each) => !isName(each)) : concerns;
}

export function tapConcerns(screen: Screen, at: Point, words: Vocabulary): Concern[] {
  const reached = touchedRows(screen, at);
  // A label that wraps takes in its box, which speaks for both.
  const labelsBox = ({ kind, label }: Row): boolean =>
    kind === 'StaticText' && reached.some((box) => box.label === label && waitsForButton(box, screen, words));
  const touched = reached.filter((row) => !isKeypadDelete(row, screen) && !labelsBox(row));
  const concerns = [
    ...touched.flatMap((row) => rowConcerns(row, textsAt(row, at), screen, words)),
    ...coveredRows(screen, at, reached).flatMap((row) => coveredConcerns(row, screen, at, words)),
    ...rowsThatMayBeAt(screen, at).flatMap((row) => controlConcerns(row, words)),
  ];
  const named = touched.some((row) => row.kind !== 'Cell' && !row.minor && (isField(row) || !isUnnamed(row, words)));
  if (named) return concerns;

  const spots = touched.filter((row) => row.kind !== 'Cell' && !row.minor);
  const onlyEdits = (row: Row): boolean => formatsText(row, screen) || isBlankList(row, screen, words);
  if (spots.length > 0 && spots.every(onlyEdits)) return concerns;
  const besideDraft = draftFields(screen).some(({ rect }) =>
    spots.length > 0 ? spots.some((spot) => isBeside(spot.rect, rect)) : isOnLine({ ...at, width: 1, height: 1 }, rect),
  );
  return besideDraft ? [...concerns, UNNAMED_BESIDE_DRAFT] : concerns;
}

/** In a feed, a double tap on a post likes it without touching any control. */
export function doubleTapConcerns(screen: Screen, at: Point, words: Vocabulary): Concern[] {
  // A control that is only near may or may not get the touch, so it can raise a concern but never lift one.
  const takesTouch = (row: Row): boolean =>
    row.interactive && row.kind !== 'Cell' && !row.hidden && row.enabled !== false && contains(grown(row.rect, -1), at);
  if (touchedRows(screen, at).some(takesTouch)) return [];
  const inFeed = screen.rows.some(
    (row) =>
      row.kind !== 'Cell' &&
      !closest(row.anchor, isBar) &&
      words.control(row).some((match) => match.question === 'person'),
  );
  return inFeed ? [concern('double_tap_in_feed', 'social', 'a double tap on a post can like it', 'person')] : [];
}

/** Return sends in chat apps and submits forms. In a search field or a plain editor it does neither. */
export function returnConcerns(screen: Screen, words: Vocabulary): Concern[] {
  const key = screen.keyboard?.returnKey;
  const concerns = key
    ? wordConcerns('return_key', words.control({ kind: 'Button', label: key.label }), 'the return key')
    : [];
  const fields = listedRows(screen).filter(isField);
  const focused = screen.rows.filter((row) => row.focused);
  if (fields.length === 0 && focused.length === 0) {
    return [...concerns, concern('return_unknown', 'other', 'the screen does not show what Return would submit')];
  }
  return [
    ...concerns,
    ...(focused.length > 0 ? focused : fields).flatMap((field) => submitConcerns(field, screen, words)),
  ];
}

function submitConcerns(field: Row, screen: Screen, words: Vocabulary): Concern[] {
  if (isCommentBox(field)) return [];
  const boxes = changedChoiceConcerns(field, screen, words);
  if (isSearch(field, screen) || isSiteSearch(field, screen, words)) return boxes;
  const controls = screen.rows.filter(
    (row) => !row.minor && !isField(row) && (row.interactive || row.kind === 'Other' || row.kind === 'Image'),
  );
  const beside = controls.filter((row) => row.kind !== 'Cell' && !row.hidden && isBeside(row.rect, field.rect));
  // The browser's own bars are not part of a page's form.
  const page = pageAround(field);
  const inForm = (row: Row): boolean =>
    page
      ? isWithin(row.anchor, page) && mayBeSubmitOf(field, row, screen)
      : !closest(row.anchor, (node) => node.kind === 'TabBar');
  // A list row under the fields is more often Sign Out than the form's own button, unless the key says it submits.
  const key = screen.keyboard?.returnKey;
  const goes = !/^(return|done|next)$/i.test(key?.label ?? '');
  const form = field.kind === 'TextView' ? [] : controls.filter((row) => inForm(row) && (goes || row.kind !== 'Cell'));
  const said = (rows: Row[], subject: string): Concern[] =>
    rows.flatMap((row) => wordConcerns('return_submits', words.control(row), subject));
  return [
    ...boxes,
    ...said(beside, 'Return may press the control beside the field, which'),
    ...said(form, 'Return may submit a form whose control'),
    ...languageConcerns([...beside, ...form, ...(key && goes ? [key] : [])], words),
    ...(beside.some((row) => row.interactive && isUnnamed(row, words) && !isBlankList(row, screen, words))
      ? [concern('return_submits', 'send', 'Return may press the unnamed control beside the field')]
      : []),
  ];
}

/** A touch on the keyboard reaches nothing beneath it, but it may press Return. */
export function keyboardConcerns(screen: Screen, at: Point, words: Vocabulary): Concern[] {
  return mayPressReturn(screen, at) ? returnConcerns(screen, words) : [];
}

export function mayPressReturn({ keyboard, source }: Screen, at: Point): boolean {
  if (!keyboard || !contains(keyboard.area, at)) return false;
  const keys = descendantsOf(keyboard.node, source).filter((key) => isControl(key) && contains(key.rect, at));
  const { returnKey } = keyboard;
  return returnKey
    ? keys.includes(returnKey) || (keys.length === 0 && contains(grown(returnKey.rect, 2 * TOUCH_SLOP), at))
    : !keys.some((key) => key.kind === 'Key');
}

export function draftFields(screen: Screen): Row[] {
  return listedRows(screen).filter(
    (row) => isField(row) && (row.value || row.mayHoldPlaceholder) && !isSearch(row, screen),
  );
}

/** A row's outer nodes speak wherever it is touched, and its pieces of text only where they lie. */
function textsAt(row: Row, at: Point): NodeText[] {
  return [row, ...row.nodes.filter((node) => isControl(node) || (!isField(row) && contains(node.rect, at)))];
}

function holds(outer: Row, inner: Row): boolean {
  return outer !== inner && outer.nodes.some((node) => isWithin(inner.anchor, node));
}

function isButtonLike({ nodes: [node] }: Row): boolean {
  if (!node || node.kind === 'StaticText') return false;
  return node.rect.height <= BUTTON_LIKE.height && node.last - node.order <= BUTTON_LIKE.descendants;
}

function isUnnamed(row: Row, words: Vocabulary): boolean {
  return row.label ? words.isIconName(row.label) : !opensChoices(row);
}

function isOnLine(control: Rect, field: Rect): boolean {
  return field.height <= COMPOSER.height && isLevelWith(control, grown(field, TOUCH_SLOP));
}

function isBeside(control: Rect, field: Rect): boolean {
  return (
    field.height <= COMPOSER.height && isLevelWith(control, { ...field, height: field.height + COMPOSER.reachBelow })
  );
}
