import { PAGE_TITLE } from '../../preload/contract/remote.ts';
import type { Settings } from '../config/settings.ts';
import type { Input } from '../driver/input.ts';
import { Refusal } from '../refusal.ts';
import { saysLittle } from '../screen/drawn-content.ts';
import { descendantsOf, type Screen } from '../screen/screen.ts';

type Address = Pick<Settings['remote'], 'origin' | 'port'>;

/** Whether a text holds the approval page's title or address. Never, while there is no such page. */
export function namesRemotePage(text: string, { origin, port }: Address): boolean {
  if (!origin) return false;
  const { host, hostname } = new URL(origin);
  // Cookies and passkeys go by name, whatever the port. But `localhost` alone would hide every app in development.
  const names = [PAGE_TITLE, hostname === 'localhost' ? host : hostname, `localhost:${port}`, `127.0.0.1:${port}`];
  const given = comparable(text);
  return names.some((name) => given.includes(comparable(name)));
}

/** Hidden nodes count, since an agent can list them. */
export function showsRemotePage({ source, alert }: Screen, address: Address): boolean {
  if (!address.origin) return false;
  const texts = source.nodes.flatMap(({ label, value, identifier }) => [label, value, identifier]);
  return namesRemotePage([...texts, JSON.stringify(alert)].join('|'), address);
}

/** The tree is missing, cut short or silent about a web view, so only a picture can tell. */
export function mayConcealRemotePage(screen: Screen, { origin }: Address): boolean {
  if (!origin) return false;
  const hasSilentWebView = [...screen.shown].some(
    (node) => node.kind === 'WebView' && !descendantsOf(node, screen.source).some(({ label }) => label),
  );
  return screen.capture !== 'whole' || saysLittle(screen) || hasSilentWebView;
}

/** A link, typed text, the clipboard and an app's launch options can each carry the address. */
export function leadsToRemotePage(inputs: Input[], address: Address): boolean {
  const texts = inputs.map((input) => (input.type === 'keys' ? input.text : JSON.stringify(input)));
  return namesRemotePage(texts.join(''), address);
}

export function remotePageRefusal(): Refusal {
  return new Refusal(
    'app_not_allowed',
    "Agents may not open, see or touch the owner's approval page, or a screen that names it.",
    'Press home or launch another app.',
  );
}

/** Without spaces, which OCR adds and drops, and without percent-encoding, which hides an address in another. */
function comparable(text: string): string {
  return text
    .replace(/%([0-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();
}
