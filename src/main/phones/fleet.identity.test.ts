import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, onTestFinished, test } from 'vitest';
import { MORNING_NOTE, writeTo } from '../../../testing/chores.ts';
import { connectOverHttp, runCli } from '../../../testing/cli.ts';
import { NO_AUTOMATIC_HALTS, type RigOptions, startRig, temporaryFolder } from '../../../testing/rig.ts';
import { KeyStore } from '../keys/key-store.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { startPracticePhone } from '../practice/practice-phone.ts';

type Rig = Awaited<ReturnType<typeof startRig>>;

/** One start of the host on `home`. Each has another phone as `default`. */
async function during(home: string, { config, ...options }: RigOptions, work: (rig: Rig) => Promise<void>) {
  const policy = { ...NO_AUTOMATIC_HALTS, ...config?.policy };
  const rig = await startRig({ ...options, home, config: { ...config, policy } });
  const endpoint = await serveHttp(rig.host);
  await work(rig).finally(() => endpoint.close().then(rig.close));
}

test('a key, a rule from a card and the report follow a phone, and not its name', async () => {
  const home = temporaryFolder();
  const mine = await startPracticePhone({ latency: { animationMs: 0 } });
  onTestFinished(mine.close);
  // As a release stored it: with the name alone.
  const tokens = [new KeyStore(home).add({ name: 'old', phones: ['lab'] })];

  await during(home, { lab: () => ({ wda: mine.wdaUrl }) }, async (rig) => {
    tokens.push(rig.host.keyBook.add({ name: 'window', phones: ['lab'] }));
    await writeTo(rig, 'Dana');
    await rig.host.ruleBook.save({ request: (await rig.pending()).id });
    expect((await rig.tap('Send')).outcome).toBe('applied');
  });
  tokens.push((await runCli(home, ['key', 'add', 'shell', '--phone', 'lab'])).stdout.trim());
  const policy = parse(readFileSync(join(home, 'config.toml'), 'utf8')).policy as object;

  const other = await startPracticePhone({ latency: { animationMs: 0 } });
  onTestFinished(other.close);
  const instances = { lab: { wda: other.wdaUrl }, renamed: { wda: mine.wdaUrl } };
  await during(home, { config: { policy, instances } }, async (rig) => {
    for (const token of tokens) {
      const agent = await connectOverHttp(home, 'Agent', token);
      expect((await agent.call('elements', { instance: 'lab' })).refusal.error).toBe('unknown_instance');
      await agent.must('elements', { instance: 'renamed' });
    }
    const writeOn = (instance: string) =>
      rig.call('run_steps', {
        instance,
        steps: [
          { launch_app: { app: MORNING_NOTE.app, fresh: true } },
          { tap_element: { selector: { label: 'Dana' } } },
          { type: { selector: { identifier: 'composer' }, text: 'Again' } },
          { tap_element: { selector: { label: 'Send' } } },
        ],
      });
    await writeOn('renamed');
    expect((await writeOn('lab')).refusal.error).toBe('action_requires_approval');
    expect([mine.ledger.length, other.ledger.length]).toEqual([2, 0]);
    expect((await rig.host.ruleBook.view()).rules[0]?.sentence).toContain('on the phone “renamed”');
    expect(rig.warnings).toEqual([]);
  });
  const { stdout } = await runCli(home, ['report']);
  expect(stdout.match(/(?<=#\d+ {2})\w+/g)).toEqual(['renamed', 'renamed', 'lab']);
});

test('an allow for `default` holds on no phone that only a flag gave that name', async () => {
  const policy = { rules: [{ ...MORNING_NOTE, phone: 'default' }] };
  await during(temporaryFolder(), { config: { policy } }, async (rig) => {
    expect((await writeTo(rig, 'Dana')).refusal.message).toContain('“default” can be any phone');
    expect(rig.phone.ledger).toEqual([]);
  });
});

test('a phone that is added under a forgotten one’s title does not get the name that an allow holds', async () => {
  const other = await startPracticePhone();
  onTestFinished(other.close);
  const policy = { rules: [{ ...MORNING_NOTE, phone: 'work' }] };
  await during(temporaryFolder(), { config: { policy } }, async (rig) => {
    expect(await rig.host.owner.phoneSetup.add('Work', { wda: other.wdaUrl })).toBe('work-2');
  });
});

test('practice has its own allowance, and only the owner’s making a rule anew restarts a count', async () => {
  const home = temporaryFolder();
  const name = 'Send to Dana';
  const config = { policy: { rules: [{ ...MORNING_NOTE, name }] } };
  const sendsOnce = async (rig: Rig) => {
    expect((await writeTo(rig, 'Dana')).outcome).toBe('applied');
    await rig.host.call('settings', { rule: name }, { client: { id: 'a', name: 'A' }, gone: AbortSignal.abort() });
    expect((await writeTo(rig, 'Dana')).refusal.message).toContain('1 of 1');
  };
  const uses = async (rig: Rig) => (await rig.host.ruleBook.view()).rules.map((rule) => [rule.name, rule.uses]);
  await during(home, { config, practice: true }, sendsOnce);
  await during(home, { config }, sendsOnce);
  await during(home, {}, async () => {});
  await during(home, { config }, async (rig) => {
    expect(await uses(rig)).toEqual([[name, 1]]);
    rig.host.ruleBook.revoke(name);
    await writeTo(rig, 'Dana');
    await rig.host.ruleBook.save({ request: (await rig.pending()).id });
    expect(await uses(rig)).toEqual([[name, 0]]);
  });
  await during(home, { config }, sendsOnce);
});
