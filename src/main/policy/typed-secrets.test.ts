import fc from 'fast-check';
import { expect, test } from 'vitest';
import { node, screenOf } from '../../../testing/trees.ts';
import { afterTyping } from '../screen/keystrokes.ts';
import { Redactor } from './redactor.ts';
import { TypedSecrets } from './typed-secrets.ts';

const app = 'com.example.app';

function screenWith(content: string, isShown: boolean) {
  const value = (isShown ? content : '•'.repeat(content.length)) || 'Key';
  const field = node(isShown ? 'TextField' : 'SecureTextField', { id: 'key', placeholder: 'Key', value });
  const screen = screenOf([field], { app });
  return { screen, field: screen.rows[0]!.anchor };
}

test('what is left of a secret stays hidden, whatever is done to it and to a field of the same name elsewhere', () => {
  const move = fc.record({
    place: fc.constantFrom('secret', 'namesake'),
    isShown: fc.boolean(),
    keys: fc.constantFrom('', '\b', '\b\b\b', 'a', 'bcd', 'clear'),
  });
  fc.assert(
    fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
      const secrets = new TypedSecrets();
      const redactor = new Redactor(undefined, secrets);
      const empty = screenWith('', false);
      secrets.remember('ZYXWVU');
      secrets.fields.mark(empty.field, empty.screen, false);
      const contents = { secret: 'ZYXWVU', namesake: '' };
      for (const { place, isShown, keys } of moves) {
        const { screen, field } = screenWith(contents[place], isShown);
        secrets.follow(screen);
        if (contents[place].includes('Z')) {
          expect(redactor.screen(screen).rows[0]?.value).toBe(isShown ? '[secret]' : undefined);
          expect(secrets.isHeldBy(field, app)).toBe(true);
        }
        if (keys && keys !== 'clear') secrets.markEdited(field, app, keys);
        contents[place] = keys === 'clear' ? '' : afterTyping(contents[place], keys);
      }
    }),
    { seed: 14, numRuns: 200 },
  );
});
