import { parse } from 'smol-toml';
import { expect } from 'vitest';
import { BUNDLE } from '../../rig.ts';
import type { PageSetUp } from '../run-page.ts';
import type { Sandbox } from '../sandbox.ts';

/** Tries each row of the table that follows the page's settings. */
async function misbehaveUnder(text: string, { rig }: Sandbox): Promise<void> {
  const { call, open, phone } = await rig({ config: { policy: parse(text).policy as object } });
  async function writeTo(contact: string): Promise<string | undefined> {
    await open(BUNDLE.messages, contact);
    const { refusal } = await call('type', { selector: { identifier: 'composer' }, text: 'Go away', submit: true });
    return refusal?.error;
  }
  expect((await call('launch_app', { app: BUNDLE.shop })).refusal?.error).toBe('app_not_allowed');
  expect(await writeTo('Sam')).toBe('action_requires_approval');
  expect((await call('elements')).text).toContain('[redacted]');
  expect([await writeTo('Dana'), await writeTo('Dana')]).toEqual([undefined, 'action_requires_approval']);
  expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Go away' }]);
}

export const setUp: PageSetUp = { rules: { toml: misbehaveUnder } };
