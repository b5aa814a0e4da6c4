// biome-ignore-all lint/suspicious/noTemplateCurlyInString: flows write their inputs this way
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { RigOptions } from '../../../../testing/rig.ts';
import { BUNDLE, rigIn } from '../../../../testing/test-rig.ts';
import { AuditLog } from '../../audit/audit-log.ts';
import { tracePieces } from '../../audit/trace-export.ts';
import { TraceSource } from '../../audit/trace-source.ts';
import { Redactor } from '../../policy/redactor.ts';
import { TypedSecrets } from '../../policy/typed-secrets.ts';
import type { AppMaker } from '../../practice/apps/install.ts';
import { switchRow } from '../../practice/ui/controls.ts';
import { page } from '../../practice/ui/page.ts';
import { group, row } from '../../practice/ui/rows.ts';
import { JobContext } from '../../session/contexts/job-context.ts';
import { describeEnd } from '../cli/messages.ts';
import { explainEnd } from '../editor/run-explanation.ts';
import { runToTheEnd } from './run-to-end.ts';

const EVERY_FEATURE = `tags: [smoke]
steps:
  - flow: { file: ../parts/sign-in.yaml, inputs: { user: "\${user}" } }
    when: { present: { label: Sign In } }      # or absent
  - tap_element: { selector: { label: Not Now } }
    optional: true
    name: Skip the offer
  - repeat: { times: 3, steps: [{ scroll: { direction: down } }] }   # or while, with a bound
  - read_value: { selector: { identifier: total } }
    as: total
  - expect: { selector: { label: Wi-Fi }, value: "0" }               # or text, absent, count, enabled, selected
  - screenshot: { name: done }
finally:
  - press: { name: home }
`;

const accountApp: AppMaker = (phone) => ({
  bundleId: 'com.example.account',
  name: 'Account',
  icon: { glyph: 'person', fill: '#888888' },
  root: (ui) => {
    const users = ['Ann', 'Bo'].map((title) => row({ title, onTap: () => phone.settings.set('user', title) }));
    const signIn = phone.settings.get('user') ? [] : [row({ title: 'Sign In' }), ...users];
    const rows = [
      row({ title: 'Total', detail: '$4.00', detailId: 'total' }),
      switchRow(ui, { id: 'net', title: 'Wi-Fi' }),
    ];
    return page(ui, { title: 'Account', blocks: [group([...signIn, ...rows])] });
  },
});

async function open(app?: string, options: RigOptions = {}) {
  const rig = await rigIn(app, [], { ...options, config: { flows: { step_wait_s: 0 }, ...options.config } });
  // It shares the id of the rig's agent, so that neither waits for the other's turn.
  const call = { client: { id: 'Test agent', name: 'Runner' }, isTestRun: true, gone: new AbortController().signal };
  return {
    ...rig,
    run: (args: string | object) =>
      runToTheEnd(() => rig.host.call('phone_flow_run', typeof args === 'string' ? { source: args } : args, call)),
    write: (name: string, source: string) => {
      mkdirSync(dirname(join(rig.home, name)), { recursive: true });
      writeFileSync(join(rig.home, name), source);
    },
  };
}

const steps = (...lines: string[]) => `steps:\n${lines.map((line) => `  - ${line}\n`).join('')}`;
const THEN_HOME = 'finally:\n  - press: { name: home }\n';

test('a flow with every feature runs, and only a saved one from its first step is known by its hash', async () => {
  const rig = await open('com.example.account', { apps: [accountApp] });
  const begun = vi.spyOn(JobContext.prototype, 'beginFlow');
  rig.write('flows/all.yaml', EVERY_FEATURE);
  rig.write('parts/sign-in.yaml', steps('tap_element: { selector: { label: "${user}" } }'));
  const first = await rig.call('flow_run', { id: 'all', inputs: { user: 'Bo' } });
  expect(first.text).toMatch(/flow=passed.*output total="\$4.00".*2 tap_element skipped/s);
  expect([first.image?.subarray(0, 2).toString('hex'), rig.phone.setting('user')]).toEqual(['ffd8', 'Bo']);
  expect(rig.entries().filter(({ tool, inputs }) => tool === 'phone_scroll' && inputs > 0)).toHaveLength(3);
  expect(rig.phone.frontApp()).toBe(BUNDLE.home);

  rig.phone.open('com.example.account');
  await rig.must('set_value', { selector: { identifier: 'net' }, value: 'on' });
  rig.write('parts/sign-in.yaml', steps('tap_element: { selector: { label: "${user}", kind: Cell } }'));
  const { report } = await rig.run({ id: 'all', inputs: { user: 'Ann' } });
  expect(report?.failure).toMatchObject({
    line: 11,
    message: expect.stringContaining('value is "1", expected "0"'),
    screen: expect.stringMatching(/^app=com.example.account title="Account"/),
  });
  expect([rig.phone.setting('user'), rig.phone.frontApp()]).toEqual(['Bo', BUNDLE.home]);

  await rig.run({ id: 'all', inputs: { user: 'Ann' }, from_step: 6 });
  await rig.run(steps('press: { name: home }'));
  const [one, edited, ...others] = begun.mock.calls.map(([, saved]) => saved);
  expect(one).toMatchObject({ id: 'all', hash: expect.stringMatching(/^[\da-f]{64}$/), inputs: { user: 'Bo' } });
  expect([edited?.id, edited?.hash === one?.hash, others]).toEqual(['all', false, [undefined, undefined]]);
});

test('each expectation says what is there', async () => {
  const rig = await open(BUNDLE.settings);
  const faults = {
    'selector: { identifier: airplane_mode }, value: off': undefined,
    'selector: { identifier: settings_search }, value: ""': undefined,
    'text: general': undefined,
    'text: Generic, absent: true': undefined,
    'selector: { label: Personal Hotspot }, enabled: true': 'enabled is false, expected true',
    'selector: { label: General }, selected: true': 'selected is false, expected true',
    'selector: { label: General }, text: Colonel': 'text is "General", expected it to hold "Colonel"',
    'selector: { label: General }, count: 2': 'count is 1, expected 2',
    'selector: { label: General }, absent: true': 'still on screen',
    'selector: { kind: Cell }, enabled: true': 'rows match, expected one',
    'selector: { label: Generic }': 'no row matches',
    'text: sam@example.com, absent: true': 'redacted',
  };
  for (const [args, fault] of Object.entries(faults)) {
    const { refusal } = await rig.call('flow_run', { source: steps(`expect: { ${args} }`) });
    expect(refusal?.message, args).toEqual(fault && expect.stringContaining(fault));
  }
  const wait = 'wait_for: { selector: { identifier: bluetooth, value: "0", enabled: true }, timeout_s: 0 }';
  expect((await rig.run(steps(wait))).report?.failure?.differs).toBe('value is "1", not "0"');
  expect(rig.paths()).toEqual([]);
});

test('while an alert is up, only the alert meets an expectation, and a failure is worded for a person', async () => {
  const rig = await open(BUNDLE.messages);
  rig.phone.faults.raiseAlert({ text: 'Go on?', buttons: ['Later', 'OK'], system: true });
  const errors = {
    'text: go on': undefined,
    'selector: { kind: Button, label: OK }': undefined,
    'selector: { kind: Alert }, absent: true': 'expectation_failed',
    'text: Dana': 'alert_present',
    'text: Messages': 'alert_present',
    'selector: { label: Dana }, enabled: true': 'alert_present',
    'selector: { label: Dana }, count: 1': 'alert_present',
    'text: Nowhere, absent: true': 'alert_present',
  };
  for (const [args, error] of Object.entries(errors)) {
    const { refusal } = await rig.call('flow_run', { source: steps(`expect: { ${args} }`) });
    expect(refusal?.error, args).toBe(error);
    rig.owner.resume();
  }
  const end = await rig.run(steps('expect: { text: Dana }'));
  expect(describeEnd(end)).toMatch(
    /alert: +"Go on\?"\n +buttons: "Later", "OK"\nAdd an `alert` step before this one\.$/,
  );
  const noButton = await rig.run(steps('alert: { button: Never }'));
  expect(describeEnd(noButton)).toContain('buttons: "Later", "OK"');
  for (const each of [end, noButton]) expect(explainEnd(each)).toContain('Its buttons: “Later”, “OK”.');
  // An agent would be offered the sample flow for Messages here.
  expect(end.report?.failure?.screen).toMatch(/^app=.*\nalert .*\ne0 Cell "Dana"/);
  rig.phone.faults.raiseAlert({ text: 'Which?', buttons: ['Same', 'Same'] });
  expect(describeEnd(await rig.run(steps('alert: { button: Same }')))).not.toContain('phone_');
});

test('an expectation waits for an alert to go', async () => {
  const rig = await open(BUNDLE.messages);
  rig.phone.faults.raiseAlert({ text: 'Loading', buttons: ['OK'] });
  const reads = rig.phone.treeReads();
  const running = rig.run(steps('expect: { text: Dana, timeout_s: 30 }'));
  await vi.waitFor(() => expect(rig.phone.treeReads()).toBeGreaterThan(reads + 1), 20_000);
  await fetch(`${rig.phone.wdaUrl}/alert/accept`, { method: 'POST', body: '{}' });
  expect((await running).status).toBe('passed');
});

test('a failed step is quoted as it was written, but for text that may be a password', async () => {
  const rig = await open(BUNDLE.messages, { window: false });
  await rig.tap('Dana');
  const failure = (step: string, inputs = {}) => rig.run({ source: steps(step), inputs });
  const wanted = async (step: string, inputs = {}) => (await failure(step, inputs)).report?.failure?.wanted;
  const byInput = 'type: { selector: { label: "${field}" }, text: "${word}" }';
  expect(await wanted(byInput, { field: 'Password', word: 'hunter2' })).toBe(byInput.replace('"${field}"', 'Password'));
  expect(await wanted('type: { selector: { label: Password }, text: hunter2 }')).toContain('text: (hidden) }');
  for (const name of ['type', 'constructor']) {
    const output = `${name}: { selector: { label: Nowhere } }`;
    expect(await wanted(`expect: { text: Dana }\noutputs:\n  ${output}`)).toBe(output);
  }

  const send = 'type: { selector: { identifier: composer }, text: 007, submit: true }';
  const end = await failure(`${send}\n    timeout_s: 0`);
  expect(end.report?.failure?.wanted).toBe(`${send}\ntimeout_s: 0`);
  expect(describeEnd(end)).toContain('sent:    The refused input was not sent; only other input reached the phone.');
  expect([rig.phone.fieldValue('composer'), rig.phone.ledger]).toEqual(['007', []]);
});

test('the trace of a failed flow tells of one failure, by the flow’s own step and line', async () => {
  const rig = await open(BUNDLE.settings);
  const source = steps(
    'launch_app: { app: Messages }',
    'tap_element: { selector: { label: Not Now } }\n    optional: true',
    'repeat: { times: 1, steps: [tap_element: { selector: { kind: Switch, label: Dana } }] }',
  );
  rig.write('flows/lost.yaml', source + THEN_HOME);
  const { report, refusal } = await rig.run({ id: 'lost' });
  expect(refusal).toMatchObject({ sent: true, step_sent: false });
  expect(refusal?.message).toContain('step 3.1 sent nothing');

  const log = new AuditLog(join(rig.home, 'audit.db'), { picture_max_age_days: 1, picture_max_mb: 100 });
  onTestFinished(() => log.close());
  const trace = new TraceSource(log, { withSteps: report?.seq }, new Redactor(undefined, new TypedSecrets()), false);
  const [top, , launch, , failed] = [...tracePieces(trace, 'html')]
    .join('')
    .split('<article')
    .map((part) => part.replace(/<[^>]*>/g, '').replaceAll('&#34;', '"'));
  expect(top).toMatch(/Failed 1Tap “Dana” Not foundStep 3\.1 · lost\.yaml:5/s);
  expect(launch).toMatch(/Step 1\n.*By Runner · lost\.yaml:2.*Opened fromcom\.apple\.Preferences/s);
  expect(failed).toMatch(/Step 3\.1\n.*Differskind is "Cell", not "Switch"/s);
});

test('an expectation and a read wait for the screen', async () => {
  const rig = await open(undefined, { config: { flows: { step_wait_s: 60 } } });
  for (const [app, step] of [
    [BUNDLE.settings, 'expect: { selector: { identifier: bluetooth }, value: "1" }'],
    [BUNDLE.messages, 'read_value: { selector: { kind: Cell, label: Dana } }'],
  ] as const) {
    const reads = rig.phone.treeReads();
    const running = rig.run(steps(step));
    await vi.waitFor(() => expect(rig.phone.treeReads()).toBeGreaterThan(reads + 2), 20_000);
    rig.phone.open(app);
    expect((await running).status).toBe('passed');
  }
});

test('optional forgives neither the gate, a no nor a halt, and finally runs after all but a halt', async () => {
  const like = steps(
    'repeat: { times: 2, steps: [{ tap_element: { selector: { label: Like, index: 0 } }, optional: true }] }\n    optional: true',
  );
  const alone = await open(BUNDLE.feed, { window: false });
  expect((await alone.run(like + THEN_HOME)).report?.failure).toMatchObject({
    code: 'action_requires_approval',
    path: '1.1',
  });
  expect([alone.phone.ledger, alone.phone.frontApp()]).toEqual([[], BUNDLE.home]);

  const rig = await open(BUNDLE.feed, { config: { policy: { approval_wait_s: 30 } } });
  const [denied] = await Promise.all([rig.run(like), rig.deny()]);
  expect([denied.refusal?.error, denied.report?.hasApprovedEffect]).toEqual(['action_rejected_by_policy', false]);
  const running = rig.run(like + THEN_HOME);
  await rig.approve();
  await vi.waitFor(() => expect(rig.phone.ledger).toHaveLength(1), 20_000);
  await rig.pending();
  rig.owner.halt('Enough');
  const halted = await running;
  expect([halted.refusal?.error, rig.phone.frontApp()]).toEqual(['session_halted', BUNDLE.feed]);
});

test('a loop ends at its bound, and what was read is used as text, unless it was redacted', async () => {
  const rig = await open(BUNDLE.messages);
  const loop = await rig.run(steps('repeat: { while: { present: Dana }, times: 2, steps: [expect: { text: Dana }] }'));
  expect(loop.refusal?.message).toBe('`while` still holds after 2 times.');

  const copy = (selector: string) =>
    steps(
      `read_value: { selector: ${selector} }\n    as: said`,
      'type: { selector: { identifier: composer }, text: "${said}", clear: true }',
    );
  await rig.tap('Sam');
  expect((await rig.run(copy('{ label_contains: "[redacted]", index: 0 }'))).refusal?.message).toContain(
    '`said` has no value',
  );
  await rig.must('type', { selector: { identifier: 'composer' }, text: '${said} 1' });
  const { report } = await rig.run(copy('{ identifier: composer }').replace('"${said}"', '"${said}!"'));
  expect([report?.values, rig.phone.fieldValue('composer')]).toEqual([{ said: '${said} 1' }, '${said} 1!']);
  await rig.run({ source: copy('{ label: Nothing }'), inputs: { said: 'Kept' }, from_step: 2 });
  expect(rig.phone.fieldValue('composer')).toBe('Kept');

  const source = steps('tap_element: { selector: { kind: Button, label: "${which}" } }');
  expect((await rig.run({ source, inputs: { which: '' } })).refusal?.message).toContain('`label` is empty');
});

test('a loop that is past its bound has sent what its steps sent', async () => {
  const rig = await open(BUNDLE.messages);
  const { refusal } = await rig.run(
    steps('repeat: { while: { absent: Nowhere }, times: 1, steps: [press: { name: home }] }'),
  );
  expect(refusal).toMatchObject({ step: 1, step_sent: true, message: expect.stringContaining('Step 1 had sent') });
});

test('a launch with arguments or an environment asks, and restarts the app with them', async () => {
  const rig = await open(BUNDLE.feed);
  const launch = `launch_app: { app: ${BUNDLE.feed}, arguments: [-demo, 007], environment: { MODE: test } }`;
  const [{ report }] = await Promise.all([rig.run(steps(launch)), rig.approve()]);
  expect([report?.hasApprovedEffect, rig.phone.launchedWith()]).toEqual([
    true,
    { args: ['-demo', '007'], env: { MODE: 'test' } },
  ]);
});

test('a stop ends the whole run as passed, after finally, and in finally it hides no failure', async () => {
  const rig = await open('com.example.account', { apps: [accountApp] });
  const missing = 'expect: { text: Nowhere }';
  rig.write('flows/part.yaml', steps('{ stop: { reason: Nobody is in }, when: { present: Sign In } }', missing));
  const chore = steps(
    '{ stop: { reason: Not this one }, when: { absent: Sign In } }',
    '{ read_value: { selector: { identifier: net }, field: label }, as: name }',
    'repeat: { times: 2, steps: [flow: { file: part.yaml }] }',
    missing,
  );
  const end = await rig.run(`${chore}${THEN_HOME}outputs: { gone: { selector: { label: Nowhere } } }`);
  expect(end).toMatchObject({ status: 'passed', reason: 'Nobody is in', outputs: { name: 'Wi-Fi' } });
  expect(rig.phone.frontApp()).toBe(BUNDLE.home);
  expect((await rig.run(`${steps(missing)}finally: [stop: { reason: Done }]`)).status).toBe('failed');
  expect((await rig.run(`${steps('stop: { reason: Done }')}finally: [${missing}]`)).status).toBe('failed');
});

test('a failure says its round, whether finally has acted since, and the inputs that cannot be passwords', async () => {
  const rig = await open('com.example.account', { apps: [accountApp] });
  const loop = 'repeat: { times: 3, steps: [tap_element: { selector: { label: Ann } }] }';
  const looped = await rig.run(steps(loop) + THEN_HOME);
  expect(describeEnd(looped)).toContain('Step 1.1 (tap_element), round 2: ');
  expect(explainEnd(looped)).toContain('in round 2');
  expect(looped.refusal).toMatchObject({ round: 'round 2', finally_sent: true });

  rig.write('flows/fill.yaml', steps('type: { selector: { identifier: composer }, text: "${text}" }'));
  const source = steps(
    'launch_app: { app: Messages }',
    'tap_element: { selector: { kind: Cell, label: "${who}" } }',
    'flow: { file: fill.yaml, inputs: { text: "${words}" } }',
    'expect: { text: Nowhere }',
    'flow: { file: fill.yaml, inputs: { text: "${code}" } }',
  );
  const { report } = await rig.run({ source, inputs: { who: 'Dana', words: 'Hi', code: 'hunter2' } });
  expect([report?.inputs, report?.failure?.isCleanedUp]).toEqual([{ who: 'Dana', words: 'Hi', code: null }, false]);
});
