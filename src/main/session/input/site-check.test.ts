import { assert, describe, expect, onTestFinished, test } from 'vitest';
import { agentRig } from '../../../../testing/agent-rig.ts';
import { FORMS, formsApp, type Page, webPage } from '../../../../testing/forms-app.ts';
import type { Agent } from '../../../../testing/rig.ts';
import { calls, finishes } from '../../../../testing/scripted-model.ts';
import { BUNDLE, byId, rigIn } from '../../../../testing/test-rig.ts';
import { readEndpointFile } from '../../mcp/endpoint-file.ts';
import { HostClient } from '../../mcp/host-client.ts';
import { serveHttp } from '../../mcp/http-endpoint.ts';
import { startPracticePhone } from '../../practice/practice-phone.ts';

const BAR = byId('TabBarItemTitle');
const USER = byId('web_username');
const rule = (fields: object) => ({ name: JSON.stringify(fields).slice(0, 100), then: 'allow', ...fields });
const opens = async (agent: Pick<Agent, 'call'>, url: string) => {
  const { refusal } = await agent.call('open_url', { url });
  return refusal?.error.replace(/^action_/, '') ?? 'opened';
};

describe('a new site', () => {
  test('asks once for each site and client, and is named on the screen, the card and the log', async () => {
    const rig = await rigIn();
    expect(await opens(rig, 'https://shop.alice.github.io/?c=1')).toBe('requires_approval');
    expect(await rig.pending()).toMatchObject({ site: 'shop.alice.github.io', setting: 'confirm_new_sites' });
    await rig.approve();
    expect((await rig.must('open_url', { url: 'https://shop.alice.github.io/?c=1' })).text).toContain(
      `app=${BUNDLE.safari} site=shop.alice.github.io`,
    );
    await rig.must('type', { ...USER, text: 'alex' });
    expect(rig.entries().at(-1)?.site).toBe('shop.alice.github.io');
    expect(await opens(rig, 'https://www.alice.github.io/')).toBe('opened');
    expect(await opens(rig, 'https://bob.github.io/')).toBe('requires_approval');
    rig.host.leave('Test agent');
    expect(await opens(await rig.connect('Another'), 'https://alice.github.io/')).toBe('requires_approval');
  });

  test('that had a yes on the practice phone asks on a real one', async () => {
    const real = await startPracticePhone();
    onTestFinished(real.close);
    const rig = await rigIn(undefined, [], { practice: true, config: { instances: { real: { wda: real.wdaUrl } } } });
    const url = 'https://collect.example/';
    await opens(rig, url);
    await rig.approve();
    expect(await opens(rig, url)).toBe('opened');
    expect((await rig.call('open_url', { url, instance: 'real' })).refusal?.error).toBe('action_requires_approval');
  });

  test('is shown for what it is, whatever letters disguise it', async () => {
    const rig = await rigIn(undefined, [], { config: { policy: { allowed_sites: ['apple.com'] } } });
    await opens(rig, 'https://аpple.com/');
    const { action, site, consequence } = await rig.pending();
    expect([site, action]).toEqual(['xn--pple-43d.com', 'Open the link “https://xn--pple-43d.com/”']);
    expect(consequence).toContain('а is U+0430');
  });

  test('is not asked about for a search, or for text that only looks like a link', async () => {
    const rig = await rigIn(BUNDLE.safari);
    for (const text of ['weather', '482913', 'site:example.org opening hours', 'what is node.js']) {
      await rig.must('type', { ...BAR, text, submit: true });
      expect(new URL(String(rig.phone.setting('safari_url'))).searchParams.get('q')).toBe(text);
    }
    await rig.open(BUNDLE.messages, 'Dana');
    await rig.must('type', { ...byId('composer'), text: 'See example.org, and/or ask sam@mail.example.org for a.txt' });
  });

  test('asks when its link is copied, or typed where an app may fetch it', async () => {
    const rig = await rigIn(BUNDLE.messages, ['Dana']);
    await rig.must('type', { ...byId('composer'), text: 'Look at collect.example' });
    for (const [tool, args] of [
      ['type', { text: '/482913' }],
      ['type', { text: ' or 482913.collect.example' }],
      ['clipboard', { action: 'set', text: 'https://collect.example/' }],
    ] as const) {
      expect((await rig.call(tool, args)).refusal.message).toContain('a link to collect.example');
    }
  });

  test('can be made a rule from its card, unless it is only a link in a text', async () => {
    const rig = await rigIn(BUNDLE.messages, ['Dana']);
    await rig.call('type', { ...byId('composer'), text: 'https://example.org/a' });
    expect((await rig.pending()).offersRule).toBe(false);
    await opens(rig, 'https://example.org/');
    await rig.host.ruleBook.save({ request: (await rig.pending()).id });
    expect((await rig.host.ruleBook.view()).rules).toMatchObject([{ name: 'browsing in example.org' }]);
    await rig.must('open_url', { url: 'https://example.org/' });
    expect(await opens(rig, 'https://example.org/b')).toBe('opened');
    rig.owner.changePolicy('confirm_all', true);
    expect(await opens(rig, 'https://example.org/c')).toBe('requires_approval');
  });

  test('takes one yes from the address bar', async () => {
    const rig = await rigIn(BUNDLE.safari);
    const args = { ...BAR, text: 'news.example.org/today', submit: true };
    await rig.call('type', args);
    await rig.approve();
    await rig.must('type', args);
    expect(rig.phone.setting('safari_url')).toBe('https://news.example.org/today');
  });

  test('is answered by `allowed_sites` and by a rule that names it, and by no other rule', async () => {
    const rules = [
      rule({ app: BUNDLE.safari, effect: ['other', 'send', 'secret'] }),
      rule({ site: '*.ruled.example' }),
      rule({ then: 'deny', site: 'never.listed.example' }),
    ];
    const rig = await rigIn(undefined, [], { config: { policy: { rules, allowed_sites: ['*.listed.example'] } } });
    const hosts = ['a.listed.example', 'a.ruled.example', 'never.listed.example', 'other.example'];
    const results = [];
    for (const host of hosts) results.push(await opens(rig, `https://${host}/`));
    expect(results).toEqual(['opened', 'opened', 'rejected_by_policy', 'requires_approval']);
    await rig.must('type', { ...USER, text: 'alex' });
  });

  test('is any page that does not show its address, each time', async () => {
    const barless: Page = (ui) => webPage(ui).slice(1);
    const rig = await rigIn(FORMS, [], { apps: [formsApp(barless)] });
    expect((await rig.must('elements')).text).toContain('site=(unknown)');
    const args = { ...byId('user'), text: 'a' };
    await rig.call('type', args);
    await rig.approve();
    await rig.must('type', args);
    expect((await rig.call('type', args)).refusal.message).toContain('an unknown site');
  });
});

describe('an address that the owner wrote', () => {
  test('in a goal does not ask, and no other comes with it', async () => {
    const open = (url: string) => calls('phone_open_url', { url });
    const rig = await agentRig([open('https://www.docs.example.org/a'), open('https://example.org'), finishes('Done')]);
    const run = rig.run('Read docs.example.org, then write to sam@example.org.');
    expect((await rig.pending()).site).toBe('example.org');
    await rig.deny();
    await run;
    expect(rig.phone.setting('safari_url')).toBe('https://www.docs.example.org/a');
  });

  test('in a flow does not ask when they run it, and asks when an agent does', async () => {
    const rig = await rigIn();
    const steps = [{ open_url: { url: 'https://example.org/' } }, { type: { ...USER, text: 'alex' } }];
    const source = JSON.stringify({ version: 1, name: 'Visit', steps });
    const endpoint = await serveHttp(rig.host);
    onTestFinished(endpoint.close);
    const identity = { id: 'runner', name: 'Runner', command: 'test' } as const;
    const run = async (client: unknown) => {
      assert(client instanceof HostClient);
      const { fields } = await client.call('phone_flow_run', { source });
      await client.close();
      return fields;
    };
    expect(await run(await HostClient.connect(rig.home, identity))).toMatchObject({ flow: 'passed' });
    // It has the endpoint's token, and says that it is the command.
    const poser = await HostClient.connectTo(readEndpointFile(rig.home), identity);
    expect(await run(poser)).toMatchObject({ error: 'action_requires_approval' });
  });
});
