import { contains, type Point } from '../../preload/contract/geometry.ts';
import { type Input, touchPointsOf } from '../driver/input.ts';
import { afterTyping } from '../screen/keystrokes.ts';
import { isField } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import { listedRows, type Screen } from '../screen/screen.ts';
import { isAddressBar, isOnWebPage } from '../screen/site.ts';
import { addressesIn, hostOpenedBy } from '../sites/addresses.ts';
import { hostOf, UNKNOWN_SITE } from '../sites/hosts.ts';
import type { Stakes } from './stakes.ts';
import { mayPressReturn, touchedRows } from './touch-concerns.ts';
import type { Typing } from './typed-text.ts';
import type { Vocabulary } from './words/vocabulary.ts';

/** A host that could get text of the agent's choosing, and how. */
export interface Destination {
  host: string;
  by: 'opening' | 'typing' | 'link';
}

type Deed = Pick<Stakes, 'screen' | 'inputs' | 'typing' | 'target'>;

/** A page with this many controls of one character each has drawn a keyboard of its own. */
const FEWEST_DRAWN_KEYS = 10;

/** Every host that the inputs could hand text to. Following a page's links and searching reach none. */
export function destinationsOf(deed: Deed, words: Vocabulary): Destination[] {
  const { screen, inputs } = deed;
  const touched = touchPointsOf(...inputs).flatMap((at) => touchedRows(screen, at));
  const pastes = touched.some((row) => words.pastes(row));
  const to = (by: Destination['by'], hosts: (string | undefined)[]): Destination[] =>
    hosts.flatMap((host) => (host ? { host, by } : []));
  return [
    ...to('opening', hostsOpenedBy(deed)),
    // A suggestion, or the keyboard's own Go, opens what the bar holds as well as Return does.
    ...to('opening', inputs.some((input) => mayLeaveBar(input, screen, words)) ? hostsInBars(screen) : []),
    ...to('opening', pastes && screen.site && !typesOnPage(deed) ? [UNKNOWN_SITE] : []),
    ...to('opening', linksWithData(touched.filter(isNativeLink).map(({ label = '' }) => label))),
    ...to('typing', (pastes || types(deed)) && typesOnPage(deed) ? [screen.site] : []),
    ...to('typing', usesPagesKeys(deed, touched) ? [screen.site] : []),
    ...to('link', linksWrittenBy(deed)),
  ];
}

/** The hosts that a link, or the keys that go into an address bar, would open. */
export function hostsOpenedBy(deed: Deed): string[] {
  const { screen, inputs, typing } = deed;
  // The bar's old address is selected, so typing replaces it. What it really holds is judged at Return.
  const typed = typing && receiversOf(deed).some((field) => mayOpenAddress(field, screen)) ? linesOf(typing) : [];
  return [
    ...inputs.flatMap((input) => (input.type === 'url' ? (hostOf(input.url) ?? []) : [])),
    ...typed.flatMap((line) => hostOpenedBy(line) ?? []),
    ...(inputs.some((input) => input.type === 'keys' && /[\n\r]/.test(input.text)) ? hostsInBars(screen) : []),
  ];
}

/** Whether keys would reach the page. A browser draws a page's `prompt` outside it. */
export function typesOnPage(deed: Pick<Deed, 'screen' | 'target' | 'typing'>): boolean {
  const { screen } = deed;
  if (!screen.site) return false;
  const fields = receiversOf(deed);
  const isPages = ({ anchor }: Row): boolean =>
    isOnWebPage(anchor) || (!isAddressBar(anchor) && (screen.site !== UNKNOWN_SITE || screen.alert !== undefined));
  return fields.length === 0 || fields.some(isPages);
}

/** The field that a typing call aims at, or else the one with the focus. None, if the phone does not say. */
function receiversOf({ screen, target, typing }: Pick<Deed, 'screen' | 'target' | 'typing'>): Row[] {
  const isAimed = target && (isField(target) || (typing && isAddressBar(target.anchor)));
  return isAimed ? [target] : screen.rows.filter((row) => row.focused);
}

function types({ screen, inputs, typing }: Deed): boolean {
  const isOnKey = (at: Point): boolean =>
    screen.keyboard !== undefined && contains(screen.keyboard.area, at) && !mayPressReturn(screen, at);
  return (
    Boolean(typing?.text.trim()) ||
    inputs.some((input) => (input.type === 'keys' ? /[^\n\r]/.test(input.text) : touchPointsOf(input).some(isOnKey)))
  );
}

function usesPagesKeys({ screen, inputs }: Deed, touched: Row[]): boolean {
  if (screen.site !== UNKNOWN_SITE && inputs.some(({ type }) => type === 'adjust')) return true;
  const isKey = ({ label = '', interactive, anchor }: Row): boolean =>
    interactive && /^[\p{L}\p{N}]$/u.test(label) && isOnWebPage(anchor);
  return touched.some(isKey) && new Set(screen.rows.filter(isKey).map(({ label }) => label)).size >= FEWEST_DRAWN_KEYS;
}

/** Not every browser's bar is known by name, so any field beside a page or with a Go key may be one. */
function mayOpenAddress({ anchor, secure, focused }: Row, { site, keyboard }: Screen): boolean {
  if (secure || isOnWebPage(anchor)) return false;
  const hasGoKey = focused && [keyboard?.returnKey?.identifier, keyboard?.returnKey?.label].some(isGo);
  return isAddressBar(anchor) || (site !== undefined && anchor.kind !== 'TextView' && hasGoKey);
}

const isGo = (name = ''): boolean => name.toLowerCase() === 'go';

function barsBeingEdited(screen: Screen): Row[] {
  const focused = screen.rows.filter((row) => row.focused);
  // A bar that shows a site is at rest.
  const isUnreported = focused.length === 0 && screen.keyboard && screen.site === UNKNOWN_SITE;
  return (isUnreported ? listedRows(screen).filter(isField) : focused).filter((row) => mayOpenAddress(row, screen));
}

/** Past the part that iOS shows, an `@` could name another host. */
function hostsInBars(screen: Screen): string[] {
  return barsBeingEdited(screen).flatMap(({ value = '', valueCut }) =>
    valueCut && !/^https?:\/\/[^/]+\//.test(value) ? UNKNOWN_SITE : (hostOpenedBy(value) ?? []),
  );
}

function mayLeaveBar(input: Input, screen: Screen, words: Vocabulary): boolean {
  return touchPointsOf(input).some((at) => {
    if (screen.keyboard && contains(screen.keyboard.area, at)) return mayPressReturn(screen, at);
    if (barsBeingEdited(screen).some(({ rect }) => contains(rect, at))) return false;
    return !touchedRows(screen, at).some(({ kind, label = '' }) => kind === 'Button' && words.declines(label));
  });
}

/** An app may fetch a link for its preview, and Spotlight or Paste and Go may open it. */
function linksWrittenBy(deed: Deed): string[] {
  const { screen, inputs, typing } = deed;
  const copied = inputs.flatMap((input) => (input.type === 'clipboard' ? addressesIn(input.text ?? '') : []));
  const hosts = copied.map(({ host }) => host);
  if (!typing) return hosts;
  const isReplaced = receiversOf(deed).some((field) => mayOpenAddress(field, screen));
  const [firstLine = ''] = typing.text.split('\n');
  // Later stages of a call find its own text in the field.
  const before = isReplaced || typing.before.includes(firstLine.slice(0, 100)) ? '' : typing.before;
  const held = new Set(addressesIn(before).map(({ text }) => text));
  const left = [afterTyping(before, typing.text), ...linesOf(typing)].flatMap(addressesIn);
  return [...hosts, ...linksWithData(left.map(({ text }) => text).filter((text) => !held.has(text)))];
}

function linksWithData(texts: string[]): string[] {
  return texts.flatMap(addressesIn).flatMap(({ host, carriesData }) => (carriesData ? host : []));
}

const isNativeLink = ({ kind, anchor }: Row): boolean => kind === 'Link' && !isOnWebPage(anchor);
const linesOf = ({ text }: Typing): string[] => text.split('\n').map((line) => afterTyping('', line));
