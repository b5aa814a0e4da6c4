import { afterTyping, graphemesOf } from '../../screen/keystrokes.ts';
import { curlyQuoted } from '../../screen/text.ts';
import type { Plan } from '../../session/input/plan.ts';

/** What one typing call does. */
export interface TypingSteps {
  text: string;
  clear?: boolean;
  submit?: boolean;
}

export type Stage = 'focus' | 'clear' | 'type' | 'newline';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** One yes may cover a whole call, so the sentence for each stage also says all that follows it. `name` is the text's. */
export function wordsFor(
  stage: Stage,
  steps: TypingSteps,
  name: string,
  inField: boolean,
): Pick<Plan, 'verb' | 'object'> {
  const { text, clear, submit } = steps;
  const asides = asidesOn(text);
  const typing = text ? [`type ${name}`] : [];
  const thenReturn = submit ? `${asides ? ', then' : ' and'} press Return` : '';
  const ending = asides + thenReturn;
  const purpose = (moves: string[]): string =>
    moves.length > 0 ? ` to ${moves.join(submit ? ', ' : ' and ')}${ending}` : submit ? ' to press Return' : '';
  switch (stage) {
    case 'focus':
      return { verb: 'Tap', object: `{}${purpose(clear ? ['clear it', ...typing] : typing)}` };
    case 'clear':
      return { verb: 'Clear', object: `{}${purpose(typing)}` };
    case 'type':
      return { verb: 'Type', object: `${name}${inField ? ' into {}' : ''}${ending}` };
    case 'newline':
      return { verb: 'Press', object: `Return${inField ? ' in {}' : ''}${purpose(typing)}` };
  }
}

/** What the keys leave once their backspaces have acted, with its line breaks in view. */
export function quotedKeys(text: string, redact: (text: string) => string): string {
  // Return may send a line, so a later backspace is not counted on to reach it.
  const lines = text.split('\n').map((line) => afterTyping('', line));
  return curlyQuoted(redact(lines.join('\n')).replaceAll('\n', '⏎'));
}

/** Every key, for a card. Unmarked, a backspace would vanish and leave the words that it deletes. */
export function withBackspacesShown(text: string): string {
  return text.replaceAll('\b', '⌫');
}

function asidesOn(text: string): string {
  const lines = text.split('\n');
  const erased = lines.reduce((sum, line) => sum + erasedBefore(line), 0);
  const asides = [
    ...(lines.length > 1 ? [`pressing Return for ${counted(lines.length - 1, 'line break')}`] : []),
    ...(erased > 0 ? [`deleting up to ${counted(erased, 'character')} already there`] : []),
  ];
  return asides.length > 0 ? `, ${asides.join(' and ')}` : '';
}

/** How many of a line's backspaces reach past its own start. */
function erasedBefore(line: string): number {
  let [length, shortest] = [0, 0];
  for (const key of line.includes('\b') ? graphemesOf(line) : []) {
    length += key === '\b' ? -1 : 1;
    shortest = Math.min(shortest, length);
  }
  return -shortest;
}
