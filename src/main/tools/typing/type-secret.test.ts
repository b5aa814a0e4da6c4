import { describe, expect, test } from 'vitest';
import { FORMS, formsApp, namesakePages, pageOf } from '../../../../testing/forms-app.ts';
import { tiedTo, vision } from '../../../../testing/rig.ts';
import { BUNDLE, byId, rigIn } from '../../../../testing/test-rig.ts';
import { flowFromEntries } from '../../flows/from-entries.ts';

const SECRET = 'Marzipan Walrus!';
const PRIVATE = /marzipan|walrus/i;
const env = { IOS_MCP_SECRET_LOGIN: SECRET, IOS_MCP_SECRET_BANK: 'Another value', IOS_MCP_SECRET_WIFI: 'A third' };
const config = { secrets: tiedTo(FORMS, 'login') };
const PASSWORD = byId('password');
const signIn = pageOf(
  { id: 'user', kind: 'TextField', label: 'Name' },
  { id: 'password', kind: 'SecureTextField', label: 'Password' },
);

describe('a stored secret', () => {
  test('stays hidden after a visit to an empty field of the same name, even one that was cleared and filled', async () => {
    const rig = await rigIn(FORMS, [], {
      env,
      config: { ...config, policy: { confirm_changes: false } },
      apps: [formsApp(namesakePages)],
    });
    await rig.must('type_secret', { ...PASSWORD, secret_ref: 'login' });
    await rig.tap('Other page');
    await rig.must('type', { ...PASSWORD, text: 'x'.repeat(SECRET.length), clear: true });
    await rig.tap('Show');
    expect((await rig.must('type', { ...PASSWORD, text: 'plain', clear: true })).text).toContain('value="plain"');
    await rig.tap('Show');
    await rig.tap('Other page');
    await rig.must('tap_element', PASSWORD);
    expect((await rig.call('press', { name: 'backspace' })).refusal?.error).toBe('action_requires_approval');
    await rig.approve();
    await rig.must('press', { name: 'backspace' });
    await rig.tap('Show');
    expect(rig.phone.fieldValue('first')).toBe('Marzipan Walrus');
    expect((await rig.must('read_value', PASSWORD)).text).toContain('value="[secret]"');
    expect(rig.transcript.join()).not.toMatch(PRIVATE);
  });

  test('costs one request a character, focus check included', async () => {
    const rig = await rigIn(FORMS, [], { env, config, apps: [formsApp(signIn)] });
    await rig.must('type_secret', { ...PASSWORD, secret_ref: 'login' });
    // The window's health check runs by the clock, whatever the call does.
    const paths = rig.phone.received.map(({ path }) => path).filter((path) => !/status|locked/.test(path));
    const isKey = (path: string) => path.endsWith('/value');
    expect(paths.slice(paths.findIndex(isKey), paths.findLastIndex(isKey) + 1)).toHaveLength(SECRET.length);
    expect(rig.phone.fieldValue('password')).toBe(SECRET);
  });

  test.each([1, 2, 15])('sends no character after a focus that is taken after %i', async (count) => {
    const rig = await rigIn(FORMS, [], { env, config, apps: [formsApp(signIn)] });
    rig.phone.faults.stealFocus(count);
    const { refusal } = await rig.call('type_secret', { ...PASSWORD, secret_ref: 'login' });
    expect(refusal).toMatchObject({ error: 'element_stale', sent: true });
    expect([rig.phone.fieldValue('password'), rig.phone.fieldValue('user')]).toEqual([SECRET.slice(0, count), '']);
  });

  test('is named to an agent only in the apps that it may be typed in', async () => {
    const secrets = { BANK: { apps: [BUNDLE.wallet] }, login: { apps: [FORMS] } };
    const rig = await rigIn(FORMS, [], { env, apps: [formsApp(signIn)], config: { secrets } });
    const { refusal, text } = await rig.call('type_secret', { secret_ref: '?' });
    expect(refusal).toMatchObject({ error: 'secret_not_found', available: expect.arrayContaining(['login', 'wifi']) });
    expect(text).not.toMatch(/bank|marzipan|third/i);
  });
});

describe('the text of phone_type', () => {
  test('is logged by its length alone when it reaches no field, by any route', async () => {
    const rig = await rigIn(FORMS, [], { apps: [formsApp(namesakePages)] });
    const byEveryRoute = async (type: object) => {
      await rig.call('type', type);
      await rig.call('type', { ...type, run: 'unknown' });
      await rig.call('run_steps', { steps: [{ type }] });
    };
    const type = { ...PASSWORD, text: SECRET };
    await byEveryRoute({ text: SECRET });
    await byEveryRoute({ ...byId('missing'), text: SECRET });
    await byEveryRoute({ selector: { label: 'The first page' }, text: SECRET });
    const flow = { source: JSON.stringify({ version: 1, name: 'Sign in', steps: [{ type }] }) };
    rig.phone.faults.lock({ passcode: true });
    await byEveryRoute(type);
    await rig.call('flow_run', flow);
    rig.owner.halt('Stop');
    await byEveryRoute(type);
    await rig.call('flow_run', flow);
    expect(rig.typed()).toEqual([]);
    expect(rig.entries().find(({ tool }) => tool === 'phone_type')?.arguments).toEqual({ text: '(16 characters)' });
    expect(JSON.stringify(rig.entries())).not.toMatch(PRIVATE);
  });

  test('reaches a flow from the log when it was plain, and becomes a required input when not', async () => {
    const rig = await rigIn(BUNDLE.shop, []);
    await rig.call('alert', { action: 'dismiss', if_present: true });
    await rig.tap('Account');
    await rig.must('run_steps', { steps: [{ type: { ...byId('email'), text: 'alex' } }] });
    await rig.must('type', { ...byId('email'), text: `sam\n${SECRET}`, clear: true });
    await rig.tap('Show');
    await rig.must('type', { ...PASSWORD, text: SECRET, clear: true });
    const inputs = Object.values(flowFromEntries('Sign in', rig.entries()).inputs ?? {});
    expect(inputs.map((input) => input.default)).toEqual(['alex', undefined, undefined]);
    expect(JSON.stringify(rig.entries())).not.toMatch(PRIVATE);
  });
});

describe('a password that the owner typed and left showing', () => {
  test('is in no result, stored picture or recorded flow', async () => {
    const rig = await rigIn(FORMS, ['Show'], {
      apps: [formsApp(namesakePages)],
      config: { audit: { pictures: true } },
    });
    rig.owner.flows.record('default');
    await rig.owner.perform('default', { type: 'tap', at: { x: 100, y: 140 } });
    await rig.owner.perform('default', { type: 'keys', text: SECRET });
    expect(rig.phone.fieldValue('first')).toBe(SECRET);
    expect(JSON.stringify(rig.owner.flows.view())).toContain('type_secret');
    expect((await rig.must('elements')).text).toContain('value="[secret]"');

    await rig.call('tap_element', byId('missing'));
    const { seq } = rig.entries().at(-1)!;
    await expect.poll(() => rig.owner.pictures(seq).before, { timeout: 60_000 }).toBeDefined();
    const read = await vision.readText(rig.owner.pictures(seq).before!, { width: 390, height: 844 });
    expect(JSON.stringify(read)).toContain('Other page');
    expect(JSON.stringify([read, rig.owner.flows.view(), rig.transcript])).not.toMatch(PRIVATE);
  }, 90_000);

  test('is known by its field’s name, if no read saw the field masked', async () => {
    const names = ['Password', 'Contraseña', '请输入密码', 'รหัสผ่าน', 'Password hint', 'Email to reset your password'];
    const fields = names.map((placeholder, place) => ({ id: `f${place}`, kind: 'TextField', placeholder }) as const);
    const app: ReturnType<typeof formsApp> = (phone) => {
      for (const { id } of fields) phone.entry.set(id, 'typed');
      return formsApp(pageOf(...fields))(phone);
    };
    const rig = await rigIn(FORMS, [], { apps: [app] });
    const values = [...(await rig.must('elements')).text.matchAll(/value="(.*?)"/g)].map(([, value]) => value);
    expect(values).toEqual([...Array(4).fill('[secret]'), 'typed', 'typed']);
  });
});
