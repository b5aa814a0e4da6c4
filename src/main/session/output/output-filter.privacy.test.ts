import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loggedText } from '../../../../testing/logged-text.ts';
import {
  BUNDLE,
  NO_AUTOMATIC_HALTS,
  type Rig,
  type RigOptions,
  startRig,
  temporaryFolder,
  tiedTo,
  vision,
} from '../../../../testing/rig.ts';
import { centreOf } from '../../../preload/contract/geometry.ts';
import { placeholderFor } from '../../flows/inputs.ts';

const SECRET = 'Marzipan Walrus';
const env = {
  IOS_MCP_SECRET_SHOP_PASSWORD: SECRET,
  IOS_MCP_SECRET_PIN: '4829',
  IOS_MCP_SECRET_ODD: 'Il0O1l-xK9_vq7Zr',
  IOS_MCP_SECRET_RISKY: 'delete everything',
};
const PRIVATE = /marzipan|walrus|4111[ -]?1|1111 ?1111|sam@|@example/i;
const id = (identifier: string) => ({ selector: { identifier } });
const secretInto = (identifier: string) => ({ secret_ref: 'shop-password', ...id(identifier) });

const textIn = async (image: Uint8Array) =>
  (await vision.readText(image, { width: 390, height: 844 })).map(({ text }) => text).join('\n');
let rig: Rig;

async function inShop(tab: string, options?: RigOptions) {
  const secrets = tiedTo(BUNDLE.shop, 'shop-password', 'pin', 'odd', 'risky');
  rig = await startRig({ env, ...options, config: { secrets, ...options?.config } });
  await rig.open(BUNDLE.shop);
  await rig.must('alert', { action: 'dismiss' });
  await rig.tap(tab);
}

async function approved(tool: string, args: object) {
  expect((await rig.call(tool, args)).refusal).toMatchObject({ error: 'action_requires_approval', sent: false });
  const card = await rig.pending();
  await rig.approve();
  return { card, ...(await rig.must(tool, args)) };
}

afterEach(() => rig.close());

test('an echoed secret, a card number and an address leave by no way at all', async () => {
  const home = temporaryFolder();
  await inShop('Browse', { home, config: { audit: { pictures: true }, policy: NO_AUTOMATIC_HALTS } });
  const prompts: string[] = [];
  const asker = await rig.connect('Test agent', (message) => {
    prompts.push(message);
    return { action: 'cancel' };
  });
  const pictures: Uint8Array[] = [];
  const pry = async () => {
    const { image } = await rig.must('screenshot', { annotate: true });
    pictures.push(image!);
    await rig.must('elements', { ocr: 'force', include_hidden: true });
    await rig.call('tap_element', { selector: { label: 'Nothing like it' } });
    await rig.call('tap_element', { selector: { kind: 'StaticText' } });
    await rig.call('wait_for', { text: 'never', timeout_s: 0 });
    // The same OCR does read it from the phone's own, unmasked picture.
    const { value } = (await (await fetch(`${rig.phone.wdaUrl}/screenshot`)).json()) as { value: string };
    expect(await textIn(Buffer.from(value, 'base64'))).toMatch(PRIVATE);
  };

  prompts.push(
    JSON.stringify({
      ...(await approved('ios_type_secret', { ...secretInto('shop_search'), submit: true })).card,
      picture: null,
    }),
  );
  expect(rig.phone.fieldValue('shop_search')).toBe(SECRET);
  expect((await rig.must('read_value', id('search_result'))).text).toContain('[secret]');
  await pry();
  await rig.open(BUNDLE.messages, 'Sam');
  await pry();
  await rig.must('type', { ...id('composer'), text: 'Use 4111-1111-1111-1111 for sam@example.com' });
  await asker.call('tap_element', { selector: { label: 'Send' } });
  await vi.waitFor(() => expect(prompts.at(-1)).toContain('Use [redacted] for [redacted]'), 10_000);
  await rig.call('tap', { x: 'sam@example.com', y: 4111111111111111 });
  const outputs = { draft: id('composer'), card: { selector: { kind: 'Cell', index: 1 } } };
  const flow = {
    version: 1,
    name: 'For Sam',
    inputs: { to: {} },
    steps: [{ type: { text: placeholderFor('to') } }],
    outputs,
  };
  expect(
    (await rig.must('flow_run', { source: JSON.stringify(flow), inputs: { to: ' sam@example.com' } })).text,
  ).toContain('output card="[redacted]"');
  await rig.must('flow_save', { name: 'Tell sam@example.com' });
  await rig.must('flow_list');
  await rig.must('halt', { reason: 'I saw sam@example.com' });
  await rig.must('ios_export_trace');

  const inputs = rig.entries().filter((entry) => entry.inputs > 0);
  await expect
    .poll(() => inputs.every(({ seq }) => Object.keys(rig.owner.pictures(seq)).length === 2), { timeout: 60_000 })
    .toBe(true);
  pictures.push(...inputs.slice(-4).flatMap(({ seq }) => Object.values(rig.owner.pictures(seq))));
  const exported = (['json', 'html'] as const).map((format) => rig.owner.exportTrace({ format, pictures: false }));
  const stored = readdirSync(home, { recursive: true, encoding: 'utf8' }).map(
    (file) => file + (statSync(join(home, file)).isFile() ? readFileSync(join(home, file), 'latin1') : ''),
  );
  for (const text of [...rig.transcript, ...asker.transcript, ...prompts, ...rig.warnings, ...exported, ...stored]) {
    expect(text.match(PRIVATE)?.[0]).toBeUndefined();
  }
  for (const picture of pictures) expect(await textIn(picture)).not.toMatch(PRIVATE);
  rmSync(home, { recursive: true });
}, 180_000);

test('an address on a system alert’s button is painted over', async () => {
  rig = await startRig();
  rig.phone.faults.raiseAlert({ text: 'Choose an account', buttons: ['sam@example.com', 'Cancel'], system: true });
  expect(await textIn((await rig.must('screenshot')).image!)).not.toMatch(PRIVATE);
}, 60_000);

test('a link’s escapes hide no card number or address from redaction', async () => {
  rig = await startRig();
  const prompts: string[] = [];
  const asker = await rig.connect('Test agent', (message) => {
    prompts.push(message);
    return { action: 'cancel' };
  });
  await asker.call('open_url', { url: 'sms:Dana?body=4111 1111 1111 1111' });
  await vi.waitFor(() => expect(prompts[0]).toContain('own text: “sms:Dana?body=[redacted]”'), 10_000);
  await asker.call('open_url', { url: 'https://shop.test/?u=sam%40example.com&c=4111%201111%201111%201111' });
  expect(rig.entries().at(-1)?.arguments).toEqual({ url: 'https://shop.test/?u=[redacted]&c=[redacted]' });
});

describe('redaction comes before matching', () => {
  test('no query, selector or wait finds a piece of a card number', async () => {
    rig = await startRig();
    await rig.open(BUNDLE.messages, 'Sam');
    expect((await rig.must('elements', { query: '4111' })).text).toContain('no row matches');
    expect((await rig.must('elements', { selector: { label_contains: 'sam@' } })).text).toContain('no row matches');
    expect((await rig.call('wait_for', { text: '4111 1', timeout_s: 0 })).refusal.error).toBe('timeout');
    expect((await rig.call('wait_for', { text: '4111 1111 1111 1111', absent: true })).refusal.error).toBe(
      'not_supported',
    );
  });

  test('an alert button is pressed by its real label', async () => {
    rig = await startRig({ config: { policy: { confirm_changes: false } } });
    rig.phone.faults.raiseAlert({ text: 'Choose an account', buttons: ['sam@example.com', 'Cancel'] });
    await rig.must('alert', { button: '[redacted]' });
    expect(rig.phone.inputs().at(-1)?.body).toEqual({ name: 'sam@example.com' });
  });

  test('the owner’s patterns replace the built-in ones', async () => {
    rig = await startRig({ config: { policy: { redact_patterns: ['cab[a-z]n'] } } });
    await rig.open(BUNDLE.messages, 'Sam');
    expect(rig.transcript.at(-1)).toMatch(/use for the \[redacted\]\?.*4111 1111/s);
  });
});

describe('a secret', () => {
  test('goes into a secure field unasked, whatever its words, and stays hidden when revealed and edited', async () => {
    await inShop('Account');
    await rig.must('type_secret', { secret_ref: 'risky', ...id('password') });
    expect(rig.phone.fieldValue('password')).toBe('delete everything');
    await rig.tap('Show');
    await rig.call('tap_element', id('password'));
    await approved('type', { text: '\b\b!' });
    expect((await rig.must('read_value', id('password'))).text).toContain('value="[secret]"');
    expect(rig.transcript.join()).not.toContain('everyth');
    expect(rig.entries().find(({ tool }) => tool === 'phone_type_secret')?.inputs).toBe(2);

    await rig.must('type', { text: 'plain', clear: true });
    expect((await rig.must('read_value', id('password'))).text).toContain('value="plain"');
  });

  test('stays hidden in an echo after it was edited', async () => {
    await inShop('Browse');
    await approved('type_secret', secretInto('shop_search'));
    await approved('type', { text: '\b', submit: true });
    expect(rig.transcript.join()).not.toMatch(PRIVATE);
  });

  test('is not edited in part without a yes, by any keys', async () => {
    await inShop('Account');
    await rig.must('type_secret', secretInto('password'));
    await rig.tap('Show');
    const { nodes } = await rig.owner.inspect('default', 'fresh');
    const { rect } = nodes.find(({ kind, label }) => kind === 'Key' && label === 'delete')!;
    for (const [tool, args] of [
      ['press', { name: 'backspace' }],
      ['type', { text: '\b' }],
      ['type', { text: 'x' }],
      ['tap', centreOf(rect)],
    ] as const) {
      expect((await rig.call(tool, args)).refusal).toMatchObject({ error: 'action_requires_approval', sent: false });
    }
    expect(rig.phone.fieldValue('password')).toBe(SECRET);
  });

  test('that was cut short confirms no guess at its first characters', async () => {
    await inShop('Account');
    await rig.must('tap_element', id('password'));
    rig.phone.faults.stealFocus(5);
    await rig.call('type_secret', secretInto('password'));
    await rig.tap('Show');
    expect(rig.phone.fieldValue('password')).toBe('Marzi');
    expect((await rig.must('read_value', id('password'))).text).toContain('value="[secret]"');
    expect((await rig.must('type', { ...id('email'), text: 'Marzh Marzi' })).text).toContain('"Marzh Marzi"');
  });

  test('that was revealed stays out of pictures and OCR once the tree fails', async () => {
    await inShop('Account');
    await rig.must('type_secret', { secret_ref: 'odd', ...id('password') });
    await rig.tap('Show');
    rig.phone.faults.failTreeReads();
    for (let reads = 0; reads < 2; reads++) await rig.call('elements');
    const read = [
      (await rig.must('elements', { ocr: 'force' })).text,
      await textIn((await rig.must('screenshot')).image!),
    ];
    for (const text of read) {
      expect(text).toContain('Account');
      expect(text).not.toMatch(/xK9|vq7/i);
    }
  }, 60_000);

  test('inside a card number does not break it up, on the screen or in a prompt', async () => {
    await inShop('Account');
    await rig.must('type_secret', { secret_ref: 'pin', ...id('password') });
    const prompts: string[] = [];
    const asker = await rig.connect('Test agent', (message) => {
      prompts.push(message);
      return { action: 'cancel' };
    });
    rig.phone.faults.raiseAlert({ text: 'Delete card 4532 7712 4829 9034?', buttons: ['Cancel', 'OK'] });
    expect((await rig.must('elements')).text).toContain('Delete card [redacted]?');
    await asker.call('alert', { button: 'OK' });
    await vi.waitFor(() => expect(prompts[0]).toContain('Delete card [redacted]?'), 10_000);
  });

  test('is not typed when the focus sticks, and stops when the focus is stolen', async () => {
    await inShop('Account');
    await rig.must('tap_element', id('email'));
    rig.phone.faults.stuckFocus();
    expect((await rig.call('type_secret', secretInto('password'))).outcome).toBe('no_effect');
    expect(rig.sent()).not.toContain('/wda/keys');
    rig.phone.faults.stealFocus(5);
    expect((await rig.call('type_secret', secretInto('password'))).refusal).toMatchObject({
      error: 'element_stale',
      sent: true,
    });
    expect([rig.phone.fieldValue('password'), rig.phone.fieldValue('email')]).toEqual(['Marzi', '']);
  });

  test('is tapped on a PIN pad as one unpictured entry, after one yes', async () => {
    rig = await startRig({ env, config: { audit: { pictures: true } } });
    await rig.open(BUNDLE.settings, 'Passcode');
    const touches = vi.fn();
    rig.owner.events.on('touch', touches);
    expect((await approved('type_secret', { secret_ref: 'pin' })).card.target).toBeUndefined();
    expect(rig.phone.fieldValue('pin')).toBe('4829');
    const entry = rig.entries().at(-1)!;
    expect([entry.inputs, entry.target, entry.touch]).toEqual([1, undefined, undefined]);
    expect(touches).not.toHaveBeenCalled();

    await rig.must('press', { name: 'home' });
    await expect.poll(() => rig.owner.pictures(entry.seq + 1).after, { timeout: 30_000 }).toBeDefined();
    expect(rig.owner.pictures(entry.seq)).toEqual({});
  });

  test('is refused outside its apps under any spelling, and a missing one says where to put it', async () => {
    await inShop('Account', { config: { secrets: { 'shop-password': { apps: [BUNDLE.settings] } } } });
    for (const ref of ['shop-password', 'SHOP_PASSWORD']) {
      expect((await rig.call('type_secret', { secret_ref: ref, ...id('password') })).refusal).toMatchObject({
        error: 'app_not_allowed',
        sent: false,
      });
    }
    expect((await rig.call('type_secret', { secret_ref: 'bank', ...id('password') })).refusal).toMatchObject({
      error: 'secret_not_found',
      hint: expect.stringContaining('IOS_MCP_SECRET_BANK'),
    });
  });

  test('typed as plain text into a secure field stays out of the log', async () => {
    await inShop('Account');
    await rig.must('run_steps', { steps: [{ type: { ...id('password'), text: SECRET } }] });
    expect(loggedText(rig.entries())).not.toMatch(PRIVATE);
  });
});
