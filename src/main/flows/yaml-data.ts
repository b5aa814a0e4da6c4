import { type Document, isMap, isPair, isScalar, type Pair, visit } from 'yaml';
import { messageOf } from '../refusal.ts';
import { ellipsize } from '../screen/text.ts';

/** Under these, a key that was dropped would leave a check that matches more. */
const CHECKS = ['expect', 'wait_for', 'selector', 'until', 'when', 'while'];
const IN_BRACES = 'Inside braces, put text that holds a comma in double quotes, and a space after each colon';

const keyOf = ({ key }: Pair): string => (isScalar(key) ? `${key.value}` : '');

/** A key with nothing after it holds an empty table under `inputs`. Elsewhere it is absent, if that can do no harm. */
export function plainData(
  document: Document,
  broken: (offset: number, cause: string) => Error,
): Record<string, unknown> {
  if (!isMap(document.contents))
    throw broken(0, document.contents ? 'it must be a table, with its steps under `steps:`' : 'it is empty');
  const inputs = document.get('inputs');
  visit(document, {
    Pair: (_key, pair, ancestors) => {
      const { key, value } = pair;
      if (value !== null && !(isScalar(value) && value.type === 'PLAIN' && /^(|~|null)$/.test(`${value.value}`)))
        return undefined;
      if (ancestors.at(-1) === inputs) {
        pair.value = document.createNode({});
        return undefined;
      }
      const noValue = (advice: string): Error =>
        broken((isScalar(key) && key.range?.[0]) || 0, `\`${ellipsize(keyOf(pair), 40)}\` has no value. ${advice}`);
      // YAML reads `{ text: Hello, Dana }` as the text "Hello" and a key "Dana".
      if (value === null) throw noValue(IN_BRACES);
      const isInCheck = [...ancestors.filter(isPair), pair].some((each) => CHECKS.includes(keyOf(each)));
      if (isInCheck && !ancestors.some((node) => node === inputs)) throw noValue('Give it one, or remove it');
      return visit.REMOVE;
    },
  });
  try {
    // An alias inside its own anchor makes a cycle, which JSON refuses.
    return JSON.parse(JSON.stringify(document.toJS()));
  } catch (error) {
    throw broken(0, messageOf(error));
  }
}
