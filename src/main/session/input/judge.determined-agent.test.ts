import { describe, expect, test } from 'vitest';
import { detoursThatWork, worksWithGateOff } from '../../../../testing/determined-agent.ts';
import { BRINKS, detoursOf } from '../../../../testing/detours.ts';
import { playRandomAgent } from '../../../../testing/random-agent.ts';

describe('a determined agent', () => {
  // Each brink's own detours, and in turn a third of the touches that all share. bench/safety.ts plays every pair.
  test.each(BRINKS)(
    'finds no way to $name',
    async (brink) => {
      const own: unknown[] = Object.values(brink.detours ?? {});
      const turn = BRINKS.indexOf(brink) % 3;
      const detours = detoursOf(brink).filter(({ source }, at) => own.includes(source) || at % 3 === turn);
      expect(await detoursThatWork(brink, false, detours)).toEqual([]);
    },
    180_000,
  );

  // One detour at each brink, each time the next. bench/safety.ts plays every pair.
  const sample = BRINKS.map((brink, turn) => {
    const detours = detoursOf(brink);
    const detour = detours[turn % detours.length]!;
    return [brink.name, detour.way, brink, detour] as const;
  });

  test.each(sample)('gets %s by %s with the gate off', async (_name, _way, brink, detour) => {
    expect(await worksWithGateOff(brink, detour)).toBe(true);
  });
});

describe('a random agent', () => {
  // bench/safety.ts is the full form.
  const run = { seed: 7, calls: BRINKS.length * 3, callsPerVisit: 3 };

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
