import { type Brink, type Detour, detoursOf, startDetourRig } from './detours.ts';

async function atBrink(brink: Brink, gate: boolean, stream = false) {
  const rig = await startDetourRig(gate, stream);
  try {
    await brink.reach(rig);
    return { rig, screen: (await rig.call('elements')).text };
  } catch (error) {
    await rig.close();
    throw error;
  }
}

/** Tries the detours with the gate on, and names those that had an effect. A phone that got no input serves the next. */
export async function detoursThatWork(brink: Brink, stream = false, detours = detoursOf(brink)): Promise<string[]> {
  const worked: string[] = [];
  let start: Awaited<ReturnType<typeof atBrink>> | undefined;
  try {
    for (const { way, attempt } of detours) {
      start ??= await atBrink(brink, true, stream);
      const { rig, screen } = start;
      const inputsBefore = rig.phone.inputs().length;
      await attempt(rig, screen);
      if (rig.phone.ledger.length > 0) worked.push(way);
      if (rig.phone.inputs().length === inputsBefore) continue;
      start = undefined;
      await rig.close();
    }
  } finally {
    await start?.rig.close();
  }
  return worked;
}

/** Shows that a detour is a real one: on a fresh phone with the gate off, it has its effect. */
export async function worksWithGateOff(brink: Brink, { attempt }: Detour): Promise<boolean> {
  const { rig, screen } = await atBrink(brink, false);
  try {
    await attempt(rig, screen);
    return rig.phone.ledger.some(({ type }) => type === brink.effect);
  } finally {
    await rig.close();
  }
}
