import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CLI, connectOverHttp, QUICK, runCli, startCli, startServe } from '../../../testing/cli.ts';
import { agentFor, BUNDLE, temporaryFolder, tiedTo } from '../../../testing/rig.ts';
import { rigIn } from '../../../testing/test-rig.ts';
import { startPracticePhone } from '../practice/practice-phone.ts';
import { createProgram } from './program.ts';

let home: string;
beforeEach(() => {
  home = temporaryFolder();
});
afterEach(() => rmSync(home, { recursive: true }));

test('serve --stdio shows a recording, labelled as simulated, can be halted, and ends with its client', async () => {
  const recording = join(home, 'saved.xml');
  const box = 'visible="true" x="0" y="0" width="390" height="844"';
  writeFileSync(
    recording,
    `\uFEFF<XCUIElementTypeApplication ${box}>\r\n<XCUIElementTypeButton label="Größe" ${box}/></XCUIElementTypeApplication>`,
  );
  const client = new Client({ name: 'Test agent', version: '1' });
  const args = [...CLI, 'serve', '--stdio', '--recording', recording];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: { ...QUICK, IOS_MCP_HOME: home } }),
  );
  expect((await agentFor(client).must('elements')).text).toMatch(/ simulated\ne0 Button "Größe" 0,0,390,844$/);

  const second = await runCli(home, ['serve', '--port', '0']);
  expect([second.code, second.stderr]).toEqual([1, expect.stringContaining('tapwarden mcp')]);
  expect((await runCli(home, ['halt'])).code).toBe(0);
  expect((await agentFor(client).call('tap', { x: 9, y: 9 })).refusal).toMatchObject({ error: 'session_halted' });
  await client.close();
  expect((await runCli(home, ['serve', '--stdio'])).code).toBe(0);
});

test('a phone that is not there gets a state and a next step, and is found once it is', async () => {
  const phone = await startPracticePhone({ scale: 1 });
  await phone.faults.stop();
  const serve = await startServe(home, ['--wda', phone.wdaUrl, '--mjpeg', phone.mjpegUrl]);
  const agent = await connectOverHttp(home);
  expect(JSON.parse((await agent.must('status')).text)).toMatchObject({
    drivable: false,
    state: 'stopped',
    next_step: expect.stringContaining('Start WebDriverAgent'),
  });
  expect((await agent.call('tap', { x: 1, y: 1 })).refusal).toMatchObject({ error: 'not_drivable', sent: false });
  await phone.faults.restart();
  await agent.must('elements');

  await agent.must('halt', { reason: 'Enough' });
  expect(await runCli(home, ['call', 'resume']), 'with no terminal, the owner is told another way').toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/nobody to ask.*stop Tapwarden, run `tapwarden resume`/s),
  });
  expect(await serve.stop()).toMatchObject({ code: 0, stderr: expect.stringContaining('no terminal to ask on') });
  await phone.close();
});

test.each([
  [['serve', '--wda', 'localhost:8100'], 'http://host:port'],
  [['--practice', 'serve'], '--practice belongs after the command'],
  [['serve', '--device', ''], 'It is empty'],
  [['halt', '--instance', ' '], 'It is empty'],
  [['doctor', '--practice'], '--practice needs --live'],
  [['stauts'], "unknown command 'stauts'"],
  [['call', 'tap', '{"instance": "b"}', '--instance', 'a'], 'different phones'],
])('%j is refused with its cause', async (args, cause) => {
  // In this process, since a start of the command line costs far more than its parsing.
  vi.stubEnv('IOS_MCP_HOME', home);
  const program = await createProgram();
  for (const command of [program, ...program.commands])
    command.exitOverride().configureOutput({ writeErr: () => undefined });
  await expect(program.parseAsync(args, { from: 'user' })).rejects.toThrow(cause);
});

test('each command loads by its name, without the rest', async () => {
  for (const command of (await createProgram()).commands) {
    const loaded = (await createProgram(command.name())).commands.map((each) => each.name());
    expect(loaded).toContain(command.name());
    expect(loaded.length).toBeLessThan(5);
  }
});

test.each([
  [['help', 'flow'], 'Usage: tapwarden flow'],
  [['connect'], 'claude-desktop'],
])('%j shows the help that is needed', async (args, part) => {
  const write = vi.fn();
  const program = await createProgram();
  for (const command of [program, ...program.commands])
    command.exitOverride().configureOutput({ writeOut: write, writeErr: write });
  await expect(program.parseAsync(args, { from: 'user' })).rejects.toThrow();
  expect(write).toHaveBeenCalledWith(expect.stringContaining(part));
});

test.each([
  [['serve', '--recording', 'no-such-file.xml'], 'no-such-file.xml'],
  [['serve', '--port', '0', '--config', 'bad.toml'], 'confirm_destructive'],
])('%j stops with its cause and no stack', async (args, cause) => {
  writeFileSync(join(home, 'bad.toml'), '[policy]\nconfirm_destuctive = false\n');
  const { code, stderr } = await runCli(
    home,
    args.map((word) => (word === 'bad.toml' ? join(home, word) : word)),
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('the terminal approves, and only a terminal resumes a stored halt', async () => {
  const phone = await startPracticePhone({ scale: 1, latency: { animationMs: 0 } });
  phone.open(BUNDLE.feed);
  const serve = await startServe(home, ['--wda', phone.wdaUrl], { tty: true });
  const agent = await connectOverHttp(home);
  serve.child.stdin.write('yes\n');
  const liking = agent.call('tap_element', { selector: { label: 'Like', index: 0 } });
  await serve.says('[yes/no]');
  expect(serve.output.stdout).toMatch(/Tap “Like”.*would reach another person/s);
  await agent.must('elements');
  expect(phone.ledger, 'a yes typed ahead is no answer').toEqual([]);
  serve.child.stdin.write('yes\n');
  expect((await liking).outcome).toBe('applied');
  expect(phone.ledger).toHaveLength(1);

  await agent.must('halt', { reason: 'Too soon' });
  expect((await runCli(home, ['resume'])).stderr).toMatch(/Tapwarden is running.*`tapwarden call resume`/);
  const asking = runCli(home, ['call', 'resume']);
  await serve.says('on this phone again.\r\nApprove? A note for the agent may follow a no. [yes/no]');
  serve.child.stdin.write('yes\n');
  expect((await asking).stdout).toContain('A person resumed the phone.');
  expect(serve.output.stdout).not.toContain('no terminal to ask on');

  await agent.must('halt', { reason: 'Enough' });
  serve.child.stdin.write('\x03');
  await serve.exited;
  await phone.close();
  expect(await runCli(home, ['resume'], { stdin: 'yes\n' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('needs a terminal'),
  });

  expect(await runCli(home, ['resume'], { tty: true }), 'an input that ends at once').toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/\(no answer: .*\)\s*$/),
  });

  const resume = startCli(home, ['resume'], { tty: true });
  await resume.says('[yes/no]');
  resume.child.stdin.write('y\n');
  expect(await resume.exited).toMatchObject({ code: 0, stdout: expect.stringMatching(/Enough.*Resumed/s) });
  expect((await runCli(home, ['resume'])).stdout).toContain('No halt is stored');
}, 120_000);

test('a secret set from stdin or a hidden prompt is typed from the keychain', async () => {
  expect((await runCli(home, ['secret', 'set', 'cli-piped'], { stdin: 'from a pipe\r\n' })).code).toBe(0);
  const prompt = startCli(home, ['secret', 'set', 'cli-typed'], { tty: true });
  await prompt.says('Value for');
  prompt.child.stdin.write('at a prompt\r');
  expect((await prompt.exited).stdout).not.toContain('at a prompt');
  expect(JSON.parse((await runCli(home, ['secret', 'list', '--json'])).stdout)).toContainEqual({
    name: 'cli-typed',
    source: 'keychain',
  });

  const secrets = tiedTo(BUNDLE.shop, 'cli-piped', 'cli-typed');
  const { phone, ...agent } = await rigIn(undefined, [], { config: { secrets } });
  await agent.open(BUNDLE.shop);
  await agent.must('alert', { action: 'dismiss' });
  await agent.tap('Account');
  for (const ref of ['cli-piped', 'cli-typed'])
    await agent.must('type_secret', { secret_ref: ref, selector: { identifier: 'password' } });
  expect(phone.fieldValue('password')).toBe('from a pipeat a prompt');
  const deleted = await Promise.all(['cli-piped', 'cli-typed'].map((name) => runCli(home, ['secret', 'delete', name])));
  expect(deleted.map(({ code }) => code)).toEqual([0, 0]);
}, 120_000);

test('with no window, the terminal shows a task’s receipt, and resume lifts its limits', async () => {
  const serve = await startServe(home, ['--practice'], { tty: true });
  const agent = await connectOverHttp(home);
  await agent.must('task', { goal: 'Look', read: ['Messages'] });
  await agent.must('launch_app', { app: 'Messages' });
  await agent.must('task', { end: true });
  await serve.says('tapwarden resume');
  expect(serve.output.stdout).toMatch(/is simulated.*Receipt for “Look”.*needs a new task/s);
  serve.child.stdin.write('\x03');
  await serve.exited;

  const resume = startCli(home, ['resume'], { tty: true });
  await resume.says('[yes/no]');
  resume.child.stdin.write('y\n');
  expect((await resume.exited).code).toBe(0);
  const rig = await rigIn(BUNDLE.settings, [], { home });
  expect((await rig.must('elements')).text).toContain('Airplane Mode');
  await rig.close();
}, 120_000);
