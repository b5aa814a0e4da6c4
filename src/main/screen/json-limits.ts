import { malformed, SOURCE_LIMITS, tooLarge } from './source-limits.ts';

/** An element is an object in an array, and the reply's envelope and the deepest rect add a few. */
const MOST_NESTING = 2 * SOURCE_LIMITS.levels + 4;
/** An element has its own object, a rect, a list of children and a few more. */
const MOST_CONTAINERS = 6 * SOURCE_LIMITS.nodes;

/** `JSON.parse` cannot be stopped, and takes seconds over millions of brackets, so they are counted first. */
export function assertJsonWithinLimits(json: string): void {
  const open: { isObject: boolean; commas: number }[] = [];
  let containers = 0;
  let elements = 0;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') {
      if (json.startsWith('"type"', at) && isKey(json, at + 6) && ++elements > SOURCE_LIMITS.nodes) {
        throw tooLarge('nodes');
      }
      at = closingQuote(json, at);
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
  return json[end] === ':' || json.startsWith(' :', end);
}

function closingQuote(json: string, opening: number): number {
  let at = opening + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at;
}
