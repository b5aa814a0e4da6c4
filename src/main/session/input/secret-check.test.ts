import { expect, test } from 'vitest';
import { FORMS, formsApp, pageOf, webPage } from '../../../../testing/forms-app.ts';
import { BUNDLE, byId, rigIn } from '../../../../testing/test-rig.ts';

const SECRET = 'Marzipan Walrus';
const apps = [formsApp(pageOf({ id: 'password', kind: 'SecureTextField', label: 'Password' }))];
const env = { IOS_MCP_SECRET_LOGIN: SECRET };
const into = (field: string) => ({ secret_ref: 'login', ...byId(field) });

async function rigWith(config: Record<string, object>, policy = {}) {
  const rig = await rigIn(FORMS, [], { env, apps, config: { ...config, policy: { allowed_sites: ['*'], ...policy } } });
  /** What comes of typing the secret into a field, at a host or else in the app. */
  const tries = async (field: string, host?: string) => {
    if (host) await rig.must('open_url', { url: `https://${host}/` });
    else rig.phone.open(FORMS);
    const { refusal, outcome } = await rig.call('type_secret', into(field));
    return refusal?.error.replace('action_requires_approval', 'asks') ?? outcome;
  };
  return { ...rig, tries };
}

test('a secret that is tied to nothing asks before its first use in each app and at each site', async () => {
  const rig = await rigWith({});
  for (const [field, host] of [['password'], ['web_password', 'a.example']] as const) {
    expect(await rig.tries(field, host)).toBe('asks');
    await rig.approve();
    await rig.must('type_secret', into(field));
    expect(rig.phone.fieldValue(field)).toBe(SECRET);
  }
  expect(await rig.tries('web_password', 'a.example')).toBe('applied');
  expect(await rig.tries('web_username', 'a.example')).toBe('asks');
  expect(await rig.tries('web_password', 'pages.a.example')).toBe('asks');
});

test('a secret that is tied to a site goes into its password fields unasked, and nowhere else', async () => {
  const rig = await rigWith({ secrets: { LOGIN: { sites: ['example.com'] } } }, { allowed_sites: ['b.example'] });
  rig.phone.open(BUNDLE.safari);
  expect((await rig.call('type_secret', into('web_username'))).refusal.error).toBe('app_not_allowed');
  expect((await rig.call('type_secret', into('TabBarItemTitle'))).refusal.error).toBe('app_not_allowed');
  await rig.must('type_secret', into('web_password'));
  expect([await rig.tries('web_password', 'b.example'), await rig.tries('password')]).toEqual([
    'app_not_allowed',
    'app_not_allowed',
  ]);
  expect(rig.typed().join('')).toBe(SECRET);
});

test('an app that is no browser cannot claim a site’s secret by drawing its address', async () => {
  const config = { secrets: { login: { sites: ['members.example.org'] } } };
  const rig = await rigIn(FORMS, [], { env, apps: [formsApp(webPage)], config });
  expect((await rig.call('type_secret', into('pass'))).refusal.error).toBe('action_requires_approval');
});

test('a rule covers a secret only at a site that it names, and never in a field that shows its text', async () => {
  const rules = [
    { name: 'Browser', then: 'allow', app: BUNDLE.safari, effect: 'secret' },
    { name: 'Anywhere', then: 'allow', app: BUNDLE.safari, site: '*', effect: 'secret' },
    { name: 'Webmail', then: 'allow', site: 'mail.example', effect: 'secret' },
  ];
  const rig = await rigWith({}, { rules });
  expect([
    await rig.tries('web_password', 'mail.example'),
    await rig.tries('web_username', 'mail.example'),
    await rig.tries('web_password', 'issues.example'),
  ]).toEqual(['applied', 'asks', 'asks']);
});

test('the card’s offer ties the secret there, and the last place to go unties it', async () => {
  const rig = await rigWith({});
  await rig.tries('web_password', 'a.example');
  const { id, offers } = await rig.pending();
  expect(offers).toEqual([{ secret: 'login', site: 'a.example' }]);
  rig.owner.places.acceptOffer(id, 0);
  await rig.must('type_secret', into('web_password'));
  expect(await rig.owner.places.secrets()).toContainEqual({
    name: 'login',
    source: 'environment',
    sites: ['a.example'],
  });
  expect(await rig.tries('password')).toBe('app_not_allowed');
  rig.owner.places.changeTie({ secret: 'LOGIN', kind: 'sites', place: 'a.example', isTied: false });
  expect(await rig.tries('password')).toBe('asks');
});
