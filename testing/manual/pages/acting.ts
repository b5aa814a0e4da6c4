import { expect } from 'vitest';
import { startRig } from '../../rig.ts';
import type { PageSetUp } from '../run-page.ts';

async function runAsBatch(text: string): Promise<void> {
  const rig = await startRig();
  const { outcome } = await rig.must('run_steps', JSON.parse(text)).finally(rig.close);
  expect(outcome).toBe('applied');
}

export const setUp: PageSetUp = { rules: { json: runAsBatch } };
