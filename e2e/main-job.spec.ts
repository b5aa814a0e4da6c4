import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Trace } from '../src/main/audit/trace.ts';
import { draftMessage, SEND } from './support/agent.ts';
import { answerFileDialogs } from './support/app.ts';
import { button, expectAccessible, test } from './support/fixtures.ts';

test.use({ pictures: true });

test('a person denies, approves and halts an agent, and the trace shows it all', async ({
  app,
  page,
  phone,
  agent,
}, info) => {
  await draftMessage(agent, 'Running late');
  await expect(page.getByText(`${agent.name} is driving`)).toBeVisible();
  const card = page.getByRole('article', { name: /Send/ });

  await test.step('Deny sends nothing', async () => {
    const tap = agent.call('phone_tap_element', SEND);
    for (const fact of [
      agent.name,
      'Messages › To: Dana',
      'Running late',
      'would send',
      'left',
      'The agent is waiting',
    ]) {
      await expect(card).toContainText(fact);
    }
    await expect(card.getByRole('img', { name: 'The screen, with the target outlined' })).toBeVisible();
    await card.getByRole('textbox').fill('Say when you will arrive');
    await button(card, 'Deny').click();
    expect(await tap).toContain('action_rejected_by_policy');
    expect(await tap).toContain('Say when you will arrive');
    await expect(card).toBeHidden();
    expect(phone.ledger).toEqual([]);
  });

  await test.step('Approve sends exactly once', async () => {
    const tap = agent.call('phone_tap_element', SEND);
    await button(card, 'Approve').dblclick();
    expect(await tap).toContain('outcome=applied');
    expect(phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Running late' }]);
  });

  await test.step('Halt refuses the next tap until Resume', async () => {
    const back = { selector: { kind: 'Button', label: 'Messages' } };
    await button(page, 'Halt').click();
    await expect(page.getByRole('alert')).toContainText('Halted by you');
    const inputs = phone.inputs().length;
    expect(await agent.call('phone_tap_element', back)).toContain('session_halted');
    expect(phone.inputs()).toHaveLength(inputs);
    await button(page, 'Resume').click();
    await expect(page.getByRole('alert')).toBeHidden();
    expect(await agent.call('phone_tap_element', back)).toContain('outcome=applied');
  });

  async function exportAs(format: 'JSON' | 'HTML', pictures: boolean): Promise<string> {
    const file = info.outputPath(`trace-${pictures}.${format}`);
    await answerFileDialogs(app, file);
    await button(page, 'Export trace').click();
    const dialog = page.getByRole('dialog', { name: 'Export trace' });
    await expect(dialog).toContainText('Messages');
    await dialog.getByRole('radio', { name: format }).click();
    if (!pictures) await dialog.getByText('Include pictures').click();
    if (!pictures) await expectAccessible(page);
    await button(dialog, 'Save…').click();
    await expect(dialog).toBeHidden();
    return readFileSync(file, 'utf8');
  }

  await test.step('the exported trace shows all of it', async () => {
    const { steps }: Trace = JSON.parse(await exportAs('JSON', true));
    const story = steps
      .slice(steps.findIndex(({ actor }) => actor === agent.name))
      .filter(({ kind }) => kind !== 'read');
    expect(story).toMatchObject([
      { tool: 'phone_launch_app' },
      { tool: 'phone_tap_element', target: { label: 'Dana' }, outcome: 'applied' },
      { tool: 'phone_type', arguments: { text: 'Running late' } },
      { target: { label: 'Send' }, verdict: 'denied', inputs: 0 },
      {
        target: { label: 'Send' },
        verdict: 'approved',
        approver: 'console',
        inputs: 1,
        pictures: { before: expect.any(String) },
      },
      { tool: expect.stringContaining('halt'), actorKind: 'person' },
      { error: { code: 'session_halted' }, inputs: 0 },
      { tool: expect.stringContaining('resume'), actorKind: 'person' },
      { tool: 'phone_tap_element', outcome: 'applied' },
    ]);
    const jpegInBase64 = '/9j/';
    const html = await exportAs('HTML', false);
    expect(html).toContain('Running late');
    expect(html).not.toContain(jpegInBase64);
  });
});
