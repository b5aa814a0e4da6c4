import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { runCli, startCli } from '../../../testing/cli.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import {
  API_KEY,
  calls,
  DRAFT_TO_DANA,
  finishes,
  lastResult,
  launches,
  type Move,
  startScriptedModel,
  TASK,
  TASK_EFFECT,
  taps,
  threeAppTask,
} from '../../../testing/scripted-model.ts';
import { BUNDLE, rigIn } from '../../../testing/test-rig.ts';
import { PROVIDERS } from '../../preload/contract/agent.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { KEY_VARIABLES } from '../secrets/model-key-variables.ts';

const env = Object.fromEntries(Object.values(KEY_VARIABLES).map(([name]) => [name!, API_KEY]));

async function modelPlaying(moves: Move[]) {
  const model = await startScriptedModel({ needsKey: true });
  onTestFinished(model.close);
  model.play(moves);
  return model;
}

function homeWith(config: object): string {
  const home = temporaryFolder();
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  writeFileSync(join(home, 'config.toml'), stringify(config));
  return home;
}

async function runningApp(agent: object) {
  const rig = await rigIn(undefined, [], { config: { agent } });
  onTestFinished((await serveHttp(rig.host)).close);
  return rig;
}

describe('tapwarden ask', () => {
  it.each(PROVIDERS)('completes the task through the running app with %s', async (provider) => {
    const model = await modelPlaying(threeAppTask());
    const rig = await runningApp(model.settings(provider));
    void rig.approve();
    const { code, stdout, stderr } = await runCli(rig.home, ['ask', TASK], { env });
    expect([code, stdout], stderr).toEqual([0, 'I told Dana.\n']);
    expect(stderr).toMatch(/> I will look at Feed first.*The log says:.*Approved by the owner/s);
    expect(rig.phone.ledger).toEqual([TASK_EFFECT]);
    expect(model.requests).toHaveLength(7);
  });

  it('starts a host of its own, and asks its question and for the approval on the terminal', async () => {
    const model = await modelPlaying([calls('ask_owner', { question: 'Shall I begin?' }), ...threeAppTask()]);
    const ask = startCli(homeWith({ agent: model.settings() }), ['ask', '--practice', TASK], { env, tty: true });
    onTestFinished(() => void ask.stop());
    await ask.says('Your answer:');
    ask.child.stdin.write('Please do\n');
    await ask.says('[yes/no]');
    ask.child.stdin.write('yes\n');
    const { code, stdout } = await ask.exited;
    expect(code, stdout).toBe(0);
    expect(stdout).toMatch(/Approved by the owner, in the terminal.*I told Dana/s);
    expect(model.requests[1]!.messages.at(-1)?.content).toBe('Please do');
  });

  it('has the running app enforce --app, and loses its stream at a halt there', async () => {
    const model = await modelPlaying([launches(BUNDLE.feed)]);
    model.play([finishes('Never heard. '.repeat(999))], { latency: 200 });
    const rig = await runningApp(model.settings());
    const ask = runCli(rig.home, ['ask', '--app', 'Messages', '--json', 'Look'], { env });
    await vi.waitUntil(() => model.requests.length === 2, { timeout: 90_000 });
    rig.owner.halt('Enough');
    const { code, stdout } = await ask;
    expect([code, JSON.parse(stdout).status]).toEqual([1, 'stopped']);
    expect(lastResult(model.requests[1]!)).toContain(`limited to ${BUNDLE.messages}`);
    expect(rig.phone.inputs()).toEqual([]);
  });

  it('takes its card out of the running app when it is interrupted', async () => {
    const model = await modelPlaying([...DRAFT_TO_DANA, taps('Send')]);
    const rig = await runningApp(model.settings());
    const ask = startCli(rig.home, ['ask', 'Tell Dana'], { env });
    await ask.says('Waiting for your answer');
    expect(rig.owner.approvals()).toHaveLength(1);
    expect((await ask.stop('SIGINT')).code).toBe(130);
    expect([rig.owner.approvals(), rig.phone.ledger]).toEqual([[], []]);
  });

  it('exits 2 without a model or a phone, and asks no model', async () => {
    const model = await modelPlaying([]);
    const [noModel, noPhone] = await Promise.all([
      runCli(homeWith({}), ['ask', '--practice', 'Look']),
      runCli(homeWith({ agent: model.settings() }), ['ask', 'Look']),
    ]);
    expect(noModel).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('No model is chosen') });
    expect(noPhone).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('There is no phone') });
    expect(model.paths()).toEqual([]);
  });
});

it('describes the tools and offers a skill file, with no app running', async () => {
  const home = homeWith({});
  const [all, one, skill] = await Promise.all([
    runCli(home, ['tools']),
    runCli(home, ['tools', 'type']),
    runCli(home, ['connect', 'skill']),
  ]);
  expect(all.stdout).toMatch(/^phone_elements +\S/m);
  expect(one.stdout).toMatch(/^phone_type\n.*text \(required\).*label_contains/s);
  expect(skill.stdout).toMatch(/^---\n+name: tapwarden\n/);
});
