import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { draftTo, startAlone } from '../../../testing/chores.ts';
import { BUNDLE } from '../../../testing/rig.ts';

const SEND = 'version: 1\nname: Send\nsteps:\n  - tap_element: { selector: { label: Send } }\n';
const NOTE = `version: 1
name: Note
inputs: { to: { default: Dana }, words: { default: Hello } }
steps:
  - launch_app: { app: ${BUNDLE.messages}, fresh: true }
  - tap_element: { selector: { label: "\${to}" } }
  - type: { selector: { identifier: composer }, text: "\${words}", clear: true }
  - flow: { file: send.yaml }
`;

test('a trusted flow has its effects only as it was trusted', async () => {
  const rig = await startAlone([]);
  onTestFinished(rig.close);
  const folder = join(rig.home, 'flows');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'note.yaml'), NOTE);
  writeFileSync(join(folder, 'send.yaml'), SEND);
  const rules = rig.host.ruleBook;
  const hash = (await rules.view()).flows.find(({ id }) => id === 'note')?.hash ?? '';
  await rules.save({ flow: 'note', hash, app: BUNDLE.messages, effects: ['send'], fixedInputs: { to: 'Dana' } });

  await rig.must('flow_run', { id: 'note', inputs: { words: 'Any words' } });
  const untrusted = [
    { id: 'note', inputs: { to: 'Sam' } },
    { id: 'note', from_step: 4 },
    { id: 'send' },
    { source: NOTE.replace(/ {2}- flow.*/, SEND.split('steps:\n')[1]!) },
  ];
  for (const args of untrusted)
    expect((await rig.call('flow_run', args)).refusal.error, JSON.stringify(args)).toBe('action_requires_approval');
  appendFileSync(join(folder, 'send.yaml'), '  - press: { name: home }\n');
  expect((await rig.call('flow_run', { id: 'note' })).refusal.message).toContain(
    'the flow has changed since it was trusted',
  );
  expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Any words' }]);
  expect((await rules.view()).rules).toMatchObject([{ uses: 1, lapsed: 'The flow has changed' }]);
});

test('a trusted flow sends only its own text, to a chat that it names', async () => {
  const rig = await startAlone([], { config: { flows: { step_wait_s: 0 } } });
  onTestFinished(rig.close);
  mkdirSync(join(rig.home, 'flows'), { recursive: true });
  const steps = [
    { tap_element: { selector: { label: 'Dana', kind: 'Cell' } }, optional: true },
    { type: { selector: { identifier: 'composer' }, text: 'Hi' } },
    { tap_element: { selector: { label: 'Send' } } },
  ];
  writeFileSync(join(rig.home, 'flows', 'hi.yaml'), JSON.stringify({ version: 1, name: 'Hi', steps }));
  const hash = (await rig.host.ruleBook.view()).flows[0]?.hash ?? '';
  await rig.host.ruleBook.save({ flow: 'hi', hash, app: BUNDLE.messages, effects: ['send'], fixedInputs: {} });
  const run = async () => (await rig.call('flow_run', { id: 'hi' })).refusal?.message;

  await draftTo(rig, 'Dana', 'I quit. ');
  expect(await run()).toContain('the draft is not just what the flow typed');
  await rig.open(BUNDLE.messages, 'Sam');
  expect(await run()).toContain('whom neither the flow nor `to` names');
  await rig.open(BUNDLE.messages);
  expect(await run()).toBeUndefined();
  expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Hi' }]);
});
