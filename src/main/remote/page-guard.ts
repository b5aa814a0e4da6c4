import type { Size } from '../../preload/contract/geometry.ts';
import { PAGE_TITLE } from '../../preload/contract/remote.ts';
import type { Input } from '../driver/input.ts';
import { Refusal } from '../refusal.ts';
import { saysLittle } from '../screen/drawn-content.ts';
import { descendantsOf } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import type { ScreenGuard } from '../session/screen-guard.ts';
import type { Vision } from '../vision/vision.ts';

/** Keeps agents from the approval page on the phone, and from any screen or input that names it. */
export class PageGuard implements ScreenGuard {
  /** Without an origin there is no page, and nothing is kept from agents. */
  constructor(private readonly page: () => { origin?: string; port: number }) {}

  /** Hidden nodes count, since an agent can list them. */
  refusalToShow({ source, alert }: Screen): Refusal | undefined {
    if (!this.page().origin) return undefined;
    const texts = source.nodes.flatMap(({ label, value, identifier }) => [label, value, identifier]);
    return this.isNamedIn([...texts, JSON.stringify(alert)].join('|')) ? refusal() : undefined;
  }

  /** A link, typed text, the clipboard and an app's launch options can each carry the address. */
  refusalToSend(inputs: Input[]): Refusal | undefined {
    const texts = inputs.map((input) => (input.type === 'keys' ? input.text : JSON.stringify(input)));
    return this.isNamedIn(texts.join('')) ? refusal() : undefined;
  }

  /** The tree is missing, cut short or silent about a web view. */
  needsPicture(screen: Screen): boolean {
    if (!this.page().origin) return false;
    const hasSilentWebView = [...screen.shown].some(
      (node) => node.kind === 'WebView' && !descendantsOf(node, screen.source).some(({ label }) => label),
    );
    return screen.capture !== 'whole' || saysLittle(screen) || hasSilentWebView;
  }

  /** A picture that cannot be read is refused too, by OCR's own error. */
  async refusalOfPicture(
    image: Uint8Array,
    size: Size,
    vision: Pick<Vision, 'readText'>,
  ): Promise<Refusal | undefined> {
    const found = await vision.readText(image, size, {});
    return this.isNamedIn(found.map(({ text }) => text).join(' ')) ? refusal() : undefined;
  }

  /** Whether a text holds the page's title or address. */
  private isNamedIn(text: string): boolean {
    const { origin, port } = this.page();
    if (!origin) return false;
    const { host, hostname } = new URL(origin);
    // Cookies and passkeys go by name, whatever the port. But `localhost` alone would hide every app in development.
    const names = [PAGE_TITLE, hostname === 'localhost' ? host : hostname, `localhost:${port}`, `127.0.0.1:${port}`];
    const given = comparable(text);
    return names.some((name) => given.includes(comparable(name)));
  }
}

function refusal(): Refusal {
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
