import { expect } from 'vitest';
import type { PageSetUp } from '../run-page.ts';
import type { Sandbox } from '../sandbox.ts';

/** What the page shows as output is the card in the client's dialog, where the answer is no. */
async function runUntilAsked(text: string, { rig, printed }: Sandbox): Promise<void> {
  const { connect, phone } = await rig({
    config: { policy: { approval_wait_s: 25 } },
    lab: ({ wdaUrl }) => ({ wda: wdaUrl, title: 'My iPhone' }),
  });
  const agent = await connect('Claude', (card) => {
    printed.push(card);
    return { action: 'accept', content: { approve: false } };
  });
  const { refusal } = await agent.call('run_steps', JSON.parse(text));
  expect([refusal, phone.ledger]).toMatchObject([{ error: 'action_rejected_by_policy', step: 4 }, []]);
}

export const setUp: PageSetUp = { rules: { json: runUntilAsked } };
