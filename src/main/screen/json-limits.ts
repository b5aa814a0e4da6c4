import { malformed, SOURCE_LIMITS, tooLarge } from './source-limits.ts';

/** An element is an object in an array, and the reply's envelope and the deepest rect add a few. */
const MOST_NESTING = 2 * SOURCE_LIMITS.levels + 4;
/** An element has its own object, a rect, a list of children and a few more. */
const MOST_CONTAINERS = 6 * SOURCE_LIMITS.nodes;
const SPACE = 0x20;

/** `JSON.parse` cannot be stopped, and takes seconds over millions of brackets or keys, so they are counted first. */
export function assertJsonWithinLimits(json: string): void {
  const open: { isObject: boolean; commas: number }[] = [];
  const keys = new Set<string>();
  let containers = 0;
  let elements = 0;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') {
      const end = closingQuote(json, at);
      const key = isKey(json, end + 1) ? json.slice(at + 1, end) : undefined;
      if (key === 'type' && ++elements > SOURCE_LIMITS.nodes) throw tooLarge('nodes');
      if (key !== undefined && keys.add(key).size > SOURCE_LIMITS.attributes) throw tooLarge('attributes');
      at = end;
    } else if (character === '{' || character === '[') {
      if (open.push({ isObject: character === '{', commas: 0 }) > MOST_NESTING) throw tooLarge('levels');
      if (++containers > MOST_CONTAINERS) throw tooLarge('nodes');
    } else if (character === '}' || character === ']') {
      open.pop();
    } else if (character === ',') {
      const inside = open.at(-1);
      if (!inside) throw malformed('its JSON is malformed');
      const limit = inside.isObject ? 'attributes' : 'nodes';
      if (++inside.commas >= SOURCE_LIMITS[limit]) throw tooLarge(limit);
    }
  }
}

function isKey(json: string, end: number): boolean {
  let at = end;
  while (json.charCodeAt(at) <= SPACE) at++;
  return json[at] === ':';
}

function closingQuote(json: string, opening: number): number {
  let at = opening + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at;
}
