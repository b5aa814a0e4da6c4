import type { Rig, RigOptions } from '../rig.ts';

export interface CallStep {
  tool: string;
  arguments?: Record<string, unknown>;
  /** Makes the call as a second client of this name. */
  client?: string;
}
export type Step =
  CallStep | { owner: 'approve' | 'deny' } | { fault: keyof Rig['phone']['faults']; arguments?: unknown[] };

export interface CallResult {
  text: string;
  isError: boolean;
  hasImage: boolean;
}

/** Calls, the owner's answers and faults, in order, on a fresh practice phone. */
export interface Scene {
  name: string;
  rig: RigOptions;
  steps: Step[];
}

/** Returns a result for each call. In arguments, `$snapshot` and `$run` stand for the latest that were handed out. */
export async function play(rig: Rig, steps: Step[]): Promise<CallResult[]> {
  const results: CallResult[] = [];
  const latest = { snapshot: '', run: '' };
  for (const step of steps) {
    if ('owner' in step) await rig[step.owner]();
    else if ('fault' in step) await Reflect.apply(rig.phone.faults[step.fault], undefined, step.arguments ?? []);
    else {
      const agent = step.client ? await rig.connect(step.client) : rig;
      const filledIn = JSON.stringify(step.arguments ?? {})
        .replace('$snapshot', latest.snapshot)
        .replace('$run', latest.run);
      const { text, refusal, image, snapshot, run } = await agent.call(step.tool, JSON.parse(filledIn));
      if (!refusal) latest.snapshot = snapshot ?? latest.snapshot;
      latest.run = run ?? latest.run;
      results.push({ text, isError: refusal !== undefined, hasImage: image !== undefined });
    }
  }
  return results;
}
