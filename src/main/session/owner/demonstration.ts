import type { Input } from '../../driver/input.ts';
import type { Observation } from '../observe/observer.ts';
import type { Scene } from '../output/snapshots.ts';
import type { Parts } from '../parts.ts';

/** What a gesture of the person's sent, and the screens around it. One that agents may not see is absent. */
export interface Demonstration {
  input: Input;
  before?: Scene;
  after?: Scene;
}

export async function demonstrate(
  { observer, exit }: Parts,
  perform: () => Promise<Input>,
  signal: AbortSignal,
): Promise<Demonstration> {
  const sceneOf = ({ screen }: Observation): Scene | undefined =>
    exit.allows(screen) ? exit.scene(screen) : undefined;
  const start = await observer.current(undefined, signal);
  const before = sceneOf(start);
  const input = await perform();
  return { input, before, after: sceneOf(await observer.settle(start, signal)) };
}
