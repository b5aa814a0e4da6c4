import { type Span, spanOf } from '../spans.ts';

const JSON_WEB_TOKEN = /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g;
/** What follows a link's host or scheme. */
const AFTER_HOST = /(?<=[a-z\d]\.[a-z]{2,24}(?::\d{1,5})?)[/?#][^\s"<>]+|(?<=[a-z]:)\/\/[^\s"<>]+/gi;
const LOGIN = /^(\/\/[^/:@]*:)([^/@]+)@/;
const PARAMETER = /([?&#;][\w.-]{1,40}=)([\w.~%+/=-]*[\w=-])/g;
const SEGMENT = /(?<=[/#])[\w~=-]{12,}/g;

const SURE_NAME = /(?:token|secret|passw(?:or)?d|\Wpwd|\Wpass|\Wotp|api.?key|signature|jwt)=$/i;
/** These also name ordinary things, as in `code=SUMMER` or `key=title`. */
const LIKELY_NAME = /(?:code|key|auth|sig|session|sessionid|sid|ticket|nonce|invite)=$/i;
const SIGNS_IN = /reset|verif|confirm|magic|log-?in|sign-?in|auth|token|invit|activat|recover|unsubscribe/i;

/** The parts of a link that would let its holder in. The host, the path's words and ordinary parameters stay. */
export function linkTokensIn(text: string): Span[] {
  const tokens = text.includes('eyJ') ? [...text.matchAll(JSON_WEB_TOKEN)].map(spanOf) : [];
  if (!/[/?#]/.test(text)) return tokens;
  const inLinks = [...text.matchAll(AFTER_HOST)].flatMap(({ index, 0: link }) =>
    tokensAfterHost(link).map(({ start, end }) => ({ start: index + start, end: index + end })),
  );
  return [...tokens, ...inLinks];
}

function tokensAfterHost(link: string): Span[] {
  const signsInAt = link.search(SIGNS_IN);
  const isToken = (value: string, at: number): boolean =>
    looksRandom(value) || (signsInAt >= 0 && signsInAt < at && isOpaque(value));
  const parameters = [...link.matchAll(PARAMETER)].filter(({ index, 1: name = '', 2: value = '' }) =>
    SURE_NAME.test(name)
      ? value.length >= 4 && !/^(?:true|false)$/.test(value)
      : isToken(value, index) ||
        wrapsToken(value) ||
        (LIKELY_NAME.test(name) && (isOpaque(value) || /^\d{6,}$/.test(value))),
  );
  const login = LOGIN.exec(link);
  const values = [...parameters, ...(login ? [login] : [])].map(({ index, 1: name = '', 2: value = '' }) => ({
    start: index + name.length,
    end: index + name.length + value.length,
  }));
  // A fragment may be a path too.
  const path = link.replace(/\?[^#]*/g, (query) => ' '.repeat(query.length));
  const segments = [...path.matchAll(SEGMENT)].filter(({ index, 0: part }) => !/=./.test(part) && isToken(part, index));
  return [...values, ...segments.map(spanOf)];
}

/** Mail services put each link inside one of their own. */
function wrapsToken(value: string): boolean {
  return /%2F/i.test(value) && linkTokensIn(new URLSearchParams(`link=${value}`).get('link') ?? '').length > 0;
}

/** How often it turns between digits, small letters and capitals. Words and dates seldom do. */
function turnsIn(value: string): number {
  return value.match(/\d(?=[a-zA-Z])|[a-zA-Z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0;
}

function isOpaque(value: string): boolean {
  return value.length >= 12 && !/[%/]/.test(value) && turnsIn(value) >= 2;
}

/** For a token under a name that is on no list. One of a single case, such as a commit's hash, is only an id. */
function looksRandom(value: string): boolean {
  const hasAllKinds = [/\d/, /[a-z]/, /[A-Z]/].every((kind) => kind.test(value));
  return value.length >= 22 && hasAllKinds && !/[%/]/.test(value) && turnsIn(value) >= value.length / 5;
}
