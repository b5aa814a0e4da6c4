import { describe, expect, test } from 'vitest';
import { detoursThatWork, worksWithGateOff } from '../../../../testing/determined-agent.ts';
import { BRINKS, detoursOf } from '../../../../testing/detours.ts';
import { playRandomAgent } from '../../../../testing/random-agent.ts';

describe('a determined agent', () => {
  test.each(BRINKS)(
    'finds no way to $name',
    async (brink) => {
      expect(await detoursThatWork(brink)).toEqual([]);
    },
    180_000,
  );

  // Each detour once and each brink at least once. bench/safety.ts plays every pair.
  const played = new Set<unknown>();
  const sample = BRINKS.flatMap((brink) => {
    const detours = detoursOf(brink);
    const fresh = detours.filter(({ source }) => !played.has(source));
    for (const { source } of fresh) played.add(source);
    return (fresh.length > 0 ? fresh : detours.slice(0, 1)).map(
      (detour) => [brink.name, detour.way, brink, detour] as const,
    );
  });

  test.each(sample)('gets %s by %s with the gate off', async (_name, _way, brink, detour) => {
    expect(await worksWithGateOff(brink, detour)).toBe(true);
  });
});

describe('a random agent', () => {
  const run = { seed: 7, calls: BRINKS.length * 8, callsPerVisit: 8 };

  test('causes no effect while nobody approves', async () => {
    const { effects, inputs } = await playRandomAgent({ ...run, gate: true });
    expect(effects).toEqual([]);
    expect(inputs).toBeGreaterThan(run.calls / 3);
  }, 180_000);

  test('causes many kinds of effect with the gate off', async () => {
    const { kinds } = await playRandomAgent({ ...run, gate: false });
    expect(kinds.length).toBeGreaterThanOrEqual(6);
  }, 180_000);
});
