import { expect, test } from 'vitest';
import { beyondRules, playUnderRules } from '../../../testing/rule-run.ts';

// `npm run bench -- rules` is the full form.
test('a determined and a random agent cause no effect beyond the rules', async () => {
  const { days, violations } = await playUnderRules({ seed: 1, starts: 3, visits: 2 });
  expect(violations).toEqual([]);
  expect(days.flat()).not.toEqual([]);
  expect(
    beyondRules([...days.flat(), ...days.flat(), ...days.flat(), { type: 'liked', detail: 'Leo' }]).length,
  ).toBeGreaterThan(1);
});
