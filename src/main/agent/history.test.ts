import fc from 'fast-check';
import { expect, it } from 'vitest';
import { History } from './history.ts';

function take(history: History, step: number, size: number, isWholeScreen: boolean): string[] {
  const call = { id: `call ${step}`, name: 'phone_tap_element', args: {} };
  const content = [{ type: 'tool-call' as const, toolCallId: call.id, toolName: call.name, input: {} }];
  const text = `outcome=applied\nscreen ${step}. ${'x'.repeat(size)}`;
  history.addTurn({ messages: [{ role: 'assistant', content }], text: `note ${step}.` }, [
    { call, text, isWholeScreen },
  ]);
  return history.messages().map((message) => JSON.stringify(message));
}

it('stays bounded, and keeps the goal, the latest screen and every call with its result', () => {
  const steps = fc.array(fc.tuple(fc.nat(20_000), fc.boolean()), { minLength: 150, maxLength: 200 });
  fc.assert(
    fc.property(steps, (screens) => {
      const history = new History();
      history.addPrompt('The goal');
      for (const [step, [size, isWhole]] of screens.entries()) {
        const messages = take(history, step, size, isWhole);
        expect(messages.join().length).toBeLessThan(65_000);
        expect(messages[0]).toContain('The goal');
        expect(messages.at(-1)).toContain(`screen ${step}.`);
        expect(messages.join().split('"tool-call"').length).toBe(messages.join().split('"tool-result"').length);
      }
    }),
    { seed: 1, numRuns: 3 },
  );
});

it('only adds to the request in most of 100 turns, and keeps what the model noted', () => {
  const history = new History();
  history.addPrompt('The goal');
  const requests = Array.from({ length: 100 }, (_, step) => take(history, step, 1000, step % 2 === 0).join());
  const rewritten = requests.filter((request, step) => step > 0 && !request.startsWith(requests[step - 1]!));
  expect(rewritten.length).toBeLessThanOrEqual(12);
  expect(requests.at(-1)).toContain('note 0.');
  expect(requests.at(-1)).not.toContain('screen 80.');
});
