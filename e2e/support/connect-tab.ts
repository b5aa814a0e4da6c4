import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { expect, type Locator, type Page } from '@playwright/test';
import type { PracticePhone } from '../../src/main/practice/practice-phone.ts';
import { agentFor } from '../../testing/agent.ts';
import { button, openTab } from './fixtures.ts';

/** A state folder's name that a shell, JSON and TOML each have to quote. */
export const AWKWARD_NAME = `Dana's "state" $HOME é-`;

export const agentsList = (page: Page): Locator => page.getByRole('list', { name: 'Agents' });

export async function shownConfiguration(page: Page, clientTitle: string): Promise<string> {
  await openTab(page, 'Connect', 'Agents');
  const choice = agentsList(page).getByRole('radio', { name: clientTitle });
  await choice.click();
  await expect(choice).toBeChecked();
  return agentsList(page).locator('pre').innerText();
}

/** The client drafts a message, which reaches the phone only after one Approve in the window. */
export async function sendAfterOneApprove(client: Client, page: Page, phone: PracticePhone): Promise<void> {
  const agent = agentFor(client);
  phone.ledger.length = 0;
  await agent.open('Messages', 'Dana');
  await agent.must('type', { selector: { identifier: 'composer' }, text: 'Running late' });
  const sending = agent.call('tap_element', { selector: { kind: 'Button', label: 'Send' } });
  const card = page.getByRole('article', { name: /Send/ });
  await expect(card).toContainText('Running late');
  expect(phone.ledger).toEqual([]);
  await button(card, 'Approve').click();
  expect((await sending).outcome).toBe('applied');
  expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Running late' }]);
}
