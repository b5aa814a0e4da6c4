// What a plan would send, and to whom, as far as the screen or the link shows it.
import { centreOf, contains, isLevelWith, type Point, type Rect } from '../../preload/contract/geometry.ts';
import type { Input } from '../driver/input.ts';
import type { Recipients } from '../rules/pure/situation.ts';
import { closest, isAlertOrSheet, isField, isScroller } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import type { Screen } from '../screen/screen.ts';
import { isOnWebPage } from '../screen/site.ts';
import { plain } from '../screen/text.ts';
import { titlesOf } from './titles.ts';
import { draftFields } from './touch-concerns.ts';
import { addressIn, isAddressCaption, isOtherHeader, saysPresence } from './words/addressing.ts';

/** A composer stands below this share of the screen's height, even over a keyboard. Its buttons are this near. */
const COMPOSER = { top: 0.3, reach: 48, tallest: 200 };
const IS_CUT = /…|\.{3}/;
/** In lower case, with no colon. */
const IS_BARE_WORD = /^\s*\p{Ll}[^:：]*$/u;

const isInScroller = ({ nodes }: Row): boolean => closest(nodes[0]?.parent, isScroller) !== undefined;
const isInCell = ({ anchor }: Row): boolean => closest(anchor, ({ kind }) => kind === 'Cell') !== undefined;
const namesOf = ({ label, placeholder, identifier }: Row): (string | undefined)[] => [label, placeholder, identifier];

/** A mail's To, Cc and Bcc, or a chat's title with whatever else its bar says. */
export function recipientsOf(screen: Screen, inputs: Input[]): Recipients {
  const { title, subtitles, isOfPage } = titlesOf(screen);
  const composers = screen.rows.filter((row) => isComposer(row, screen));
  const isChat = composers.some((composer) => takesInput(composer, screen, inputs));
  // A message in the conversation can say “To: Dana”, and is a stranger's text.
  const isMessage = (row: Row): boolean =>
    isChat && isInScroller(row) && !(isAddressField(row) && row.value !== row.label);
  const lines = addressLines(screen.rows.filter((row) => !isMessage(row)));
  const inBar = title && !isOfPage ? [title, ...subtitles.filter((text) => !saysPresence(text))] : [];

  if (lines.length > 0) {
    const names = [...new Set(lines.flatMap(({ names, isProse }) => (isProse ? [] : names)))];
    const isForm = lines.some(({ rows }) => rows.some((row) => isField(row) || closest(row.anchor, isAlertOrSheet)));
    const isCut = lines.some(({ rows }) => rows.some((row) => row.valueCut));
    if (!isForm && composers.length > 0 && inBar.some((name) => !names.includes(name)))
      return { names, doubt: 'the screen also shows a conversation with someone else' };
    if (lines.some((line) => line.isProse && line.names.length > 0))
      return { names, doubt: 'a sentence on the screen may name a recipient' };
    return { names, doubt: isCut ? 'the list of recipients is cut short' : doubtAbout(names) };
  }
  const fixed = composers.filter((row) => !isInScroller(row));
  if (!isChat && fixed.length === 0) return { names: [] };
  if (!isChat || fixed.length > 1) return { names: [], doubt: 'the control may not be the conversation’s own' };
  return { names: inBar, doubt: doubtAbout(inBar) };
}

/** The fields whose text would be sent. Some apps draw each message of a conversation as a field too. */
export function messageFields(screen: Screen, among = draftFields(screen)): Row[] {
  const addresses = addressLines(screen.rows).flatMap(({ rows }) => rows);
  const hasComposer = screen.rows.some((row) => isComposer(row, screen) && !row.hidden && !isInScroller(row));
  const isBubble = (row: Row): boolean => hasComposer && row.kind === 'TextView' && isInCell(row) && !row.focused;
  return among.filter((row) => !addresses.includes(row) && !isBubble(row));
}

/** The fields whose text a card shows already, as its draft or its recipients. */
export function toldFields(screen: Screen): Row[] {
  const untold = proseLines(screen).flatMap(({ rows }) => rows);
  return draftFields(screen).filter((row) => !untold.includes(row));
}

/** What follows a “to” in a sentence. It may be a recipient, so it may not change after a yes. */
export function proseNamesOf(screen: Screen): string[] {
  return proseLines(screen).flatMap(({ names }) => names);
}

const proseLines = ({ rows }: Screen): AddressLine[] => addressLines(rows).filter(({ isProse }) => isProse);

/** The draft, if the screen shows all of it. A field that has scrolled away is sent too. */
export function wholeTextOf(screen: Screen): string | undefined {
  const away = screen.rows.filter((row) => row.hidden && isField(row) && row.kind !== 'SearchField' && row.value);
  const fields = messageFields(screen, [...draftFields(screen), ...away]);
  if (fields.some(({ valueCut }) => valueCut)) return undefined;
  return fields.map(({ value, placeholder }) => value || placeholder).join('\n');
}

/** iOS takes `sms:Sam&body=Hi` as well as `sms:Sam?body=Hi`. */
export function messageInLink(url: string): { recipients: Recipients; text?: string } {
  const { host, pathname, search } = new URL(url);
  const [address = '', ...rest] = `${host}${pathname}${search}`.split(/[?&]/);
  // In these links a plus sign is itself.
  const fields = [...new URLSearchParams([`to=${address}`, ...rest].join('&').replaceAll('+', '%2B'))];
  const valuesOf = (name: RegExp): string[] => fields.flatMap(([key, value]) => (name.test(key) ? value : []));
  const names = valuesOf(/^(?:to|cc|bcc|addresses)$/i).flatMap(listed);
  return { recipients: { names, doubt: doubtAbout(names) }, text: valuesOf(/^body$/i)[0] };
}

function doubtAbout(names: string[]): string | undefined {
  if (names.length === 0) return 'the screen does not say whom it goes to';
  return names.some((name) => IS_CUT.test(name)) ? 'a recipient’s name is cut short' : undefined;
}

function isComposer(row: Row, { size }: Screen): boolean {
  const takesText = (row.kind === 'TextField' || row.kind === 'TextView') && row.rect.height <= COMPOSER.tallest;
  return (
    takesText && !isOnWebPage(row.anchor) && !isInCell(row) && row.rect.y + row.rect.height > size.height * COMPOSER.top
  );
}

/** Whether the inputs go to this composer: by its keyboard, or to a control on its line or just below. */
function takesInput({ rect, hidden }: Row, { keyboard, alert }: Screen, inputs: Input[]): boolean {
  const isNear = (at: Point): boolean =>
    (keyboard !== undefined && contains(keyboard.area, at)) ||
    (at.y >= rect.y - COMPOSER.reach / 4 && at.y <= rect.y + rect.height + COMPOSER.reach);
  const goesThere = (input: Input): boolean => {
    if (input.type === 'tap') return isNear(input.at);
    if (input.type === 'drag') return isNear(input.from);
    return 'element' in input ? isNear(centreOf(input.element.rect)) : input.type === 'keys';
  };
  return !hidden && !alert && inputs.every(goesThere);
}

function isAddressField(row: Row): boolean {
  return isField(row) && row.kind !== 'SearchField' && namesOf(row).some(isAddressCaption);
}

interface AddressLine {
  rows: Row[];
  names: string[];
  /** Its caption is a word in a sentence, as in “assign to [Sam]”, so what follows may be no recipient. */
  isProse: boolean;
}

/** Hidden rows count, since a Bcc may have scrolled away. */
function addressLines(rows: Row[]): AddressLine[] {
  return rows.flatMap((row, at): AddressLine | [] => {
    const inline = isField(row) ? undefined : addressIn(row.label);
    const isCaption = isAddressField(row) || (!isField(row) && isCaptionText(row));
    if (!inline && !isCaption) return [];
    const tokens = tokensAfter(row, rows.slice(at + 1), isCaption);
    const texts = [inline, row.value, ...tokens.map((token) => (isField(token) ? token.value : token.label))];
    const names = texts.flatMap((text) => listed(text ?? ''));
    return { rows: [row, ...tokens], names, isProse: isMidSentence(row) };
  });
}

/** A web page breaks its sentences up around each link and field. An app draws them whole. */
function isMidSentence(row: Row): boolean {
  return !isField(row) && IS_BARE_WORD.test(row.label ?? '') && isOnWebPage(row.anchor);
}

/** A lone “A” or “Do” is more often an initial or a day than a caption. */
function isCaptionText({ label = '', interactive, value }: Row): boolean {
  const isMarked =
    /[:：]\s*$/.test(label) || /^(?:to|cc)$/i.test(label) || label.length > 2 || /\P{ASCII}{2}/u.test(label);
  return isMarked && isAddressCaption(label) && (!interactive || value !== undefined);
}

/** The names that stand beside a caption, and on the lines that they wrap to, up to the next caption or field. */
function tokensAfter(caption: Row, later: Row[], mayWrap: boolean): Row[] {
  const tokens: Row[] = [];
  let line: Rect = caption.rect;
  for (const row of later.filter((each) => !each.minor && each.kind !== 'Image')) {
    const isHeader = [...namesOf(row), row.label?.split(/[:：]/)[0]].some(isAddressCaption);
    if (namesOf(row).some(isOtherHeader) || (isHeader && !isField(row)) || isAddressField(row)) break;
    const middle = centreOf(row.rect).y;
    const isLevel = isLevelWith(row.rect, line);
    const isBelow = middle > line.y && row.rect.y <= line.y + line.height + row.rect.height / 2;
    const isOwnField = tokens.length === 0 && !isField(caption) && row.kind === 'TextField';
    if (!isLevel && !(mayWrap && isBelow && (!isField(row) || isOwnField))) break;
    if (!isAddButton(row) && (mayWrap || !row.interactive)) tokens.push(row);
    if (!isLevel) line = row.rect;
  }
  return tokens;
}

/** The round button that picks a contact is too small to hold a name. */
function isAddButton({ kind, rect, label = '' }: Row): boolean {
  return kind === 'Button' && rect.width <= 48 && label.length > 6;
}

function listed(text: string): string[] {
  return text.split(/[,;\n、，\ufffc]/).flatMap((name) => plain(name).trim() || []);
}
