import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { softwarePasskey } from '../../../testing/authenticator.ts';
import { SENT, send, withDraft } from '../../../testing/drafted-message.ts';
import { type browserAt, ORIGIN, pairedWith, REMOTE } from '../../../testing/paired-browser.ts';
import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, startRig } from '../../../testing/rig.ts';
import { startPracticePhone } from '../practice/practice-phone.ts';

type Browser = ReturnType<typeof browserAt>;

async function ask(rig: Rig, browser: Browser): Promise<string> {
  expect((await send(rig)).refusal.status).toBe('unanswered');
  return (await browser.state()).cards[0]!.id;
}

describe('a yes that must not count', () => {
  let rig: Rig;
  let second: Awaited<ReturnType<typeof startPracticePhone>>;
  let browser: Browser;
  let id: string;

  beforeAll(async () => {
    second = await startPracticePhone({ latency: { animationMs: 0 } });
    const instances = { second: { wda: second.wdaUrl } };
    rig = await withDraft({ config: { remote: REMOTE, policy: NO_AUTOMATIC_HALTS, instances } });
    browser = await pairedWith(rig);
  });
  afterAll(() => rig.close().then(second.close));
  beforeEach(async () => {
    id = await ask(rig, browser);
  });
  afterEach(async () => {
    expect((await send(rig)).refusal.status).toBe('unanswered');
    expect(rig.phone.ledger).toEqual([]);
  });

  const approve = (signature: unknown, headers = {}) => browser.send('/api/approve', { id, signature }, headers);
  const pressHomeOnSecond = () => rig.call('press', { instance: 'second', name: 'home' });
  async function replaceRequest(): Promise<void> {
    rig.owner.halt('To withdraw the request');
    rig.owner.resume();
    id = await ask(rig, browser);
  }

  it('has a passkey but no cookie', async () => {
    expect((await approve(await browser.sign(id), { cookie: undefined })).status).toBe(401);
  });

  it.each([[undefined], [null], [{}], ['yes']])('has the cookie, and %j for a signature', async (signature) => {
    await browser.send('/api/challenge', { id });
    expect([400, 403]).toContain((await approve(signature)).status);
  });

  it('is signed by another passkey', async () => {
    const { challenge } = (await browser.send('/api/challenge', { id })).json;
    expect((await approve(softwarePasskey(ORIGIN).sign(challenge))).json.error).toMatch(/not valid/);
  });

  it.each([{ verifiesUser: false }, { origin: 'https://other.example.test' }])('is signed with %j', async (how) => {
    expect((await approve(await browser.sign(id, how))).json.error).toMatch(/not valid/);
  });

  it('was signed for another request', async () => {
    const signature = await browser.sign(id);
    await replaceRequest();
    expect((await approve(signature)).json.error).toMatch(/not asked for this request/);
    await browser.send('/api/challenge', { id });
    expect((await approve(signature)).json.error).toMatch(/not valid/);
  });

  it('comes after an agent’s input to any phone, and is then replayed', async () => {
    const signature = await browser.sign(id);
    await pressHomeOnSecond();
    expect(second.inputs()).not.toEqual([]);
    expect((await approve(signature)).json.error).toMatch(/an agent touched a phone/);
    expect(rig.entries().at(-1)).toMatchObject({
      arguments: { device: 'iPad' },
      summary: expect.stringMatching(/^Refused a yes/),
    });
    expect((await approve(signature)).status).toBe(403);
  });

  it('comes while an input that left before its challenge is still under way', async () => {
    const inputs = () => second.received.filter(({ input }) => input).length;
    const before = inputs();
    rig.owner.events.once('touch', () => second.faults.hang());
    const tapping = rig.call('tap_element', { instance: 'second', selector: { label: 'Settings' } });
    await expect.poll(inputs).toBeGreaterThan(before);
    const reply = await browser.approve(id);
    second.faults.release();
    await tapping;
    expect(reply.json.error).toMatch(/an agent touched a phone/);
  });

  it('comes more than two minutes after its challenge', async () => {
    const signature = await browser.sign(id);
    vi.setSystemTime(Date.now() + 121_000);
    expect((await approve(signature)).json.error).toMatch(/too late/);
  });

  it('comes from a device that has been revoked', async () => {
    const lost = await pairedWith(rig, 'Lost');
    const signature = await lost.sign(id);
    rig.host.remote.revoke('lost');
    for (const path of ['approve', 'deny', 'halt'])
      expect((await lost.send(`/api/${path}`, { id, signature })).status).toBe(401);
    expect((await lost.send('/api/state')).status).toBe(401);
  });
});

describe('a paired device', () => {
  async function paired({ window = false, policy = {}, remote = {} } = {}) {
    const rig = await withDraft({ window, config: { remote: { ...REMOTE, ...remote }, policy } });
    onTestFinished(rig.close);
    return { rig, browser: await pairedWith(rig) };
  }
  const deviceActs = (rig: Rig) =>
    rig.entries().flatMap(({ arguments: args, summary }) => (args.device === 'iPad' ? summary : []));

  it('approves once, denies with a note and halts, with no window', async () => {
    const { rig, browser } = await paired();
    const first = await ask(rig, browser);
    expect((await browser.state()).cards).toMatchObject([{ action: 'Tap “Send”', draft: 'Running late' }]);
    const signature = await browser.sign(first);
    expect((await browser.send('/api/approve', { id: first, signature })).status).toBe(200);
    expect((await send(rig)).outcome).toBe('applied');
    expect((await browser.state()).effects[0]?.sentence).toMatch(/Running late.*approved on a paired device/);

    await rig.must('type', { selector: { identifier: 'composer' }, text: 'Running late' });
    const id = await ask(rig, browser);
    expect((await browser.send('/api/approve', { id: first, signature })).json.error).toMatch(/Approved on “iPad”/);
    await browser.send('/api/challenge', { id });
    expect((await browser.send('/api/approve', { id, signature })).status).toBe(403);
    await browser.send('/api/deny', { id, note: 'Once is enough' });
    expect((await send(rig)).refusal.note).toBe('Once is enough');

    await browser.send('/api/halt', {});
    expect((await send(rig)).refusal).toMatchObject({
      error: 'session_halted',
      message: expect.stringContaining('“iPad”'),
    });
    expect((await rig.call('resume')).refusal.status).toBe('nobody_to_ask');
    expect((await browser.send('/api/resume', {})).status).toBe(404);
    expect(await browser.state()).toMatchObject({ cards: [], phones: [{ haltReason: 'Halt was pressed on “iPad”.' }] });
    expect(rig.phone.ledger).toMatchObject(SENT);
    expect(deviceActs(rig)).toEqual([
      'Paired “iPad”',
      'Approved on “iPad”: Tap “Send”',
      expect.stringMatching(/^Refused a yes/),
      'Denied on “iPad”: Tap “Send”',
    ]);
  });

  it('is told what became of a request that it did not answer', async () => {
    const { rig, browser } = await paired({ window: true });
    const lastOutcome = async () => (await browser.state()).ended[0]?.outcome;
    const id = await ask(rig, browser);
    await rig.approve();
    expect((await browser.send('/api/challenge', { id })).json.error).toMatch(/no longer open. Approved elsewhere/);
    rig.owner.answer(id, false);
    expect(await lastOutcome()).toBe('Approved, then denied at the desk');
    await send(rig);
    await ask(rig, browser);
    rig.owner.halt('Stop');
    expect(await lastOutcome()).toBe('Withdrawn');
    rig.owner.resume();
    const late = await ask(rig, browser);
    vi.setSystemTime(Date.now() + 601_000);
    expect((await browser.send('/api/challenge', { id: late })).json.error).toMatch(/Expired/);
  });

  it('keeps the card of a late yes, can take it back, and tells earlier requests apart', async () => {
    const { rig, browser } = await paired();
    const id = await ask(rig, browser);
    await browser.approve(id);
    expect(await browser.state()).toMatchObject({ cards: [{ state: 'approved', agentWaiting: false }], ended: [] });
    await browser.send('/api/deny', { id });
    expect((await send(rig)).refusal.error).toBe('action_rejected_by_policy');
    expect(rig.phone.ledger).toEqual([]);
    expect(await browser.state()).toMatchObject({
      cards: [],
      ended: [{ outcome: 'Taken back on “iPad”', action: 'Tap “Send” in Messages › “Dana”: “Running late”' }],
    });
  });

  it('may answer hours later if the owner sets so, and the screen is still read again', async () => {
    const { rig, browser } = await paired({ remote: { request_wait_min: 180 } });
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
    const id = await ask(rig, browser);
    vi.advanceTimersByTime(170 * 60_000);
    expect((await browser.approve(id)).status).toBe(200);
    rig.phone.faults.renameLabel('Dana', 'Robin');
    expect((await send(rig)).refusal.error).toBe('approval_stale');
    expect(rig.phone.ledger).toEqual([]);
  });

  it('gets no request under a list of approvers that lacks it, and everyone is told', async () => {
    const { rig, browser } = await paired({ policy: { approvers: ['console', 'terminal'] } });
    expect((await send(rig)).refusal.status).toBe('nobody_to_ask');
    expect(await browser.state()).toMatchObject({ isApprover: false, cards: [] });
    expect(rig.warnings.join()).toMatch(/does not list remote/);
    expect(rig.host.remote.view().troubles.join()).toMatch(/does not list remote/);
  });

  it('is nobody to ask until it is paired, and then gets redacted text and a masked picture', async () => {
    const rig = await startRig({ window: false, config: { remote: REMOTE } });
    onTestFinished(rig.close);
    await rig.open(BUNDLE.messages, 'Dana');
    await rig.must('type', { selector: { identifier: 'composer' }, text: 'kim@example.com' });
    expect((await send(rig)).refusal.status).toBe('nobody_to_ask');
    rig.owner.halt('To withdraw the request');
    rig.owner.resume();
    const browser = await pairedWith(rig);
    const id = await ask(rig, browser);
    expect(JSON.stringify(await browser.state())).not.toContain('kim@');

    const pixels = async (jpeg: Buffer) => {
      const image = await loadImage(jpeg);
      const context = createCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    };
    const shown = await pixels((await browser.send(`/api/pictures/${id}`)).bytes);
    const masked = await pixels((await rig.must('screenshot')).image!);
    expect(shown.length).toBe(masked.length);
    expect(shown.filter((value, at) => Math.abs(value - masked[at]!) > 60).length).toBe(0);
  });
});
