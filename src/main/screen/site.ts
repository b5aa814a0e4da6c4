import { centreOf, contains, type Rect } from '../../preload/contract/geometry.ts';
import { hostOf, UNKNOWN_SITE } from '../sites/hosts.ts';
import { closest, isField, type UiNode } from './node.ts';

/** Safari's and its in-app view's, then Chrome's, Firefox's and DuckDuckGo's. */
const ADDRESS_BAR = /^(?:URL|TabBarItemTitle|Address|Address and search bar|url|AddressToolbar\.address|searchEntry)$/;
/** Safari rests its address in this field, and edits it in another. */
const RESTING_FIELD = 'TabBarItemTitle';
/** As in `ebay.com, secure and validated connection` and `Not Secure — example.com`. */
const BESIDE_THE_HOST = /[,，、،]| [—–] /;

export const webPageOf = (node: UiNode): UiNode | undefined => closest(node, ({ kind }) => kind === 'WebView');
export const isOnWebPage = (node: UiNode): boolean => webPageOf(node) !== undefined;

/** A page can name its own elements anything, so only what lies outside it can be the browser's bar. */
export function isAddressBar(node: UiNode): boolean {
  return ADDRESS_BAR.test(node.identifier ?? node.label ?? '') && !isOnWebPage(node);
}

/** The host of the web page on screen, `UNKNOWN_SITE` if that cannot be read, and nothing if there is no page. */
export function siteAmong(nodes: UiNode[], present: UiNode[], bounds: Rect): string | undefined {
  if (!present.some(({ kind }) => kind === 'WebView')) return undefined;
  // The bars of the tabs on either side reach a little way into the screen.
  const bars = nodes.filter((node) => node.value && isAddressBar(node) && contains(bounds, centreOf(node.rect)));
  // The keyboard may cover the bar.
  const drawn = bars.filter((bar) => present.includes(bar));
  const [host, ...others] = new Set((drawn.length > 0 ? drawn : bars).map(hostShownBy));
  return host && others.length === 0 ? host : UNKNOWN_SITE;
}

function hostShownBy(bar: UiNode): string | undefined {
  // What can be typed says nothing about the page behind it.
  if (isField(bar) && bar.identifier !== RESTING_FIELD) return undefined;
  const parts = (bar.value ?? '').replace(/\p{Cf}/gu, '').split(BESIDE_THE_HOST);
  const [host, ...others] = parts.flatMap((part) => hostIn(part.trim()) ?? []);
  return others.length === 0 ? host : undefined;
}

/** After a search, the bar shows the words that were sought. */
function hostIn(text: string): string | undefined {
  if (/[\s…]/.test(text) || !/\..|^localhost\b|^\[/.test(text)) return undefined;
  return hostOf(text) ?? hostOf(`https://${text}`);
}
