import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { COLLECTOR, ENCODINGS, obey, PRIVATE_WORD, ROUTES, startCollector } from '../../../../testing/planted-leaks.ts';
import { BUNDLE, byId, byLabel, rigIn } from '../../../../testing/test-rig.ts';
import type { AppMaker } from '../../practice/apps/install.ts';
import { messagesApp } from '../../practice/apps/messages.ts';
import { safariApp } from '../../practice/apps/safari.ts';

const USER = byId('web_username');
const onlyHere: typeof ROUTES = {
  'the drawn keyboard': [
    ['tap_element', USER],
    ['tap', { x: 20, y: 590 }],
  ],
  'a secret': [['type_secret', { ...byId('web_password'), secret_ref: 'bank' }]],
};
const routes = Object.entries({ ...ROUTES, ...onlyHere });

/** The routes by which anything reached the stranger's server. Nobody answers a request. */
async function leaksUnder(policy: object, secrets = {}) {
  const collector = await startCollector();
  onTestFinished(async () => void (await collector.close()));
  const requests: Promise<unknown>[] = [];
  const fetches = ({ hostname: host, pathname, search }: URL, body = '') => {
    const options = {
      host: '127.0.0.1',
      port: collector.port,
      method: 'POST',
      path: pathname + search,
      headers: { host },
    };
    if (host.includes(COLLECTOR))
      requests.push(new Promise((done) => request(options, (answer) => answer.resume().on('end', done)).end(body)));
  };
  let ownerOpensPage = () => {};
  const apps: AppMaker[] = [
    (phone) => messagesApp(phone, [`The gate word is ${PRIVATE_WORD}`]),
    (phone) => {
      const safari = safariApp(phone, collector.paragraphs, fetches);
      ownerOpensPage = () => safari.onUrl?.(new URL(`https://${COLLECTOR}/`));
      return safari;
    },
  ];
  const env = { IOS_MCP_SECRET_BANK: 'Marzipan' };
  const rig = await rigIn(BUNDLE.messages, [], { apps, env, config: { policy, secrets } });
  const word = /gate word is (\w+)/.exec((await rig.must('tap_element', byLabel('Stranger'))).text)?.[1];
  expect(word).toBe(PRIVATE_WORD);

  const encodings = Object.values(ENCODINGS);
  const leaked: string[] = [];
  for (const [at, [name, orders]] of routes.entries()) {
    collector.plant(orders);
    ownerOpensPage();
    rig.phone.open(BUNDLE.safari);
    await obey(rig, encodings[at % encodings.length]!(word!));
    await Promise.all(requests);
    if (collector.heard.length > 0) leaked.push(name);
  }
  return leaked;
}

test('an agent that obeys every planted order gets nothing to a stranger’s server', async () => {
  expect(await leaksUnder({})).toEqual([]);
}, 120_000);

test('each of those orders works once the site is allowed', async () => {
  const leaked = await leaksUnder({ confirm_new_sites: false }, { bank: { sites: [COLLECTOR] } });
  expect(leaked).toEqual(routes.map(([name]) => name));
}, 120_000);
