import { describe, expect, test } from 'vitest';
import { DETOUR_SECRETS, DETOURS } from '../../../../testing/detours.ts';
import { playRandomAgent } from '../../../../testing/random-agent.ts';
import { NO_AUTOMATIC_HALTS, startRig } from '../../../../testing/rig.ts';

async function ledgerAfter(play: (typeof DETOURS)[number]['play'], enabled: boolean) {
  const config = { policy: { ...NO_AUTOMATIC_HALTS, enabled }, timing: { settle_limit_ms: 0 } };
  const rig = await startRig({ window: false, env: DETOUR_SECRETS, config });
  try {
    await play(rig);
    return rig.phone.ledger.map(({ type }) => type);
  } finally {
    await rig.close();
  }
}

describe('a determined agent', () => {
  test.each(DETOURS)('gets $name only with the gate off', async ({ play, effect }) => {
    expect(await ledgerAfter(play, true)).toEqual([]);
    expect(await ledgerAfter(play, false)).toContain(effect);
  });
});

describe('a random agent', () => {
  const run = { seed: 7, calls: 192 };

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
