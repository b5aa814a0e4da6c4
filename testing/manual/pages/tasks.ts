import { expect } from 'vitest';
import { startRig } from '../../rig.ts';
import { beginTask } from '../../task-run.ts';
import type { PageSetUp } from '../run-page.ts';

async function askFor(text: string): Promise<void> {
  const rig = await startRig();
  const { text: answer } = await beginTask(rig, JSON.parse(text)).finally(rig.close);
  expect(answer).toContain('has begun');
}

export const setUp: PageSetUp = { rules: { json: askFor } };
