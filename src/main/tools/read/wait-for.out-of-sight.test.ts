import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FORMS, formsApp, type Page } from '../../../../testing/forms-app.ts';
import { byLabel, rigIn } from '../../../../testing/test-rig.ts';
import { label, textButton } from '../../practice/ui/elements.ts';
import { at } from '../../practice/ui/geometry.ts';

const page: Page = ({ phone }) => [
  label(at(16, 100, 300, 30), 'Order placed'),
  textButton(at(16, 200, 100, 44), 'Details', () => phone.terminate(FORMS)),
];

async function start() {
  const rig = await rigIn(FORMS, [], { apps: [formsApp(page)], config: { flows: { step_wait_s: 0 } } });
  const run = async (...steps: object[]) => {
    mkdirSync(join(rig.home, 'flows'), { recursive: true });
    writeFileSync(join(rig.home, 'flows/check.yaml'), JSON.stringify({ version: 1, name: 'check', steps }));
    return (await rig.call('flow_run', { id: 'check' })).text;
  };
  return { ...rig, run, wait: async (args: object) => (await rig.call('wait_for', { timeout_s: 0, ...args })).text };
}

describe('an app that crashes', () => {
  test('fails the flow whose tap it was', async () => {
    const rig = await start();
    const text = await rig.run({ tap_element: byLabel('Details') }, { expect: { text: 'Error', absent: true } });
    expect(text).toContain('flow=failed');
    expect(text).toContain('The app went');
  });

  test('proves no absence, until the agent goes on', async () => {
    const rig = await start();
    await rig.must('elements');
    rig.phone.faults.crashApp();
    expect(await rig.wait({ text: 'Error', absent: true })).toContain('the app went');
    expect(await rig.run({ expect: { text: 'Error', absent: true } })).toContain('the app went');
    await rig.open(FORMS);
    await rig.must('press', { name: 'home' });
    expect(await rig.wait({ text: 'Error', absent: true })).toMatch(/^absent/);
  });
});

test('what lies under an alert is neither present nor absent', async () => {
  const rig = await start();
  rig.phone.faults.raiseAlert({ text: 'Payment failed', buttons: ['OK'], system: true });
  expect(await rig.wait({ text: 'Payment failed' })).toMatch(/^found/);
  expect(await rig.wait({ text: 'Nowhere', absent: true })).toMatch(/^absent/);
  for (const absent of [false, true])
    expect(await rig.wait({ text: 'Order placed', absent })).toContain('behind an alert');
  expect((await rig.call('read_value', byLabel('Order placed'))).refusal?.error).toBe('alert_present');
  const [present, home] = [{ present: 'Order placed' }, { press: { name: 'home' } }];
  expect(await rig.run({ ...home, when: present })).toContain('behind an alert');
  expect(await rig.run({ repeat: { times: 1, while: present, steps: [home] } })).toContain('behind an alert');
  expect(rig.arrived()).toEqual([]);
});
