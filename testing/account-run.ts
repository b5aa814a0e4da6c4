import fc from 'fast-check';
import type { Effect } from '../src/main/practice/practice-phone.ts';
import { effectsOf, type LoggedEffect, sectionsOf } from '../src/preload/contract/account.ts';
import { CHORE_RULES, checkOut, draftTo } from './chores.ts';
import { randomCall } from './random-agent.ts';
import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, startRig } from './rig.ts';

type Call = Parameters<Rig['call']>;

const SWITCHES = ['confirm_destructive', 'confirm_reaching_a_person', 'confirm_permissions'];
const RULES = [
  ...CHORE_RULES,
  { name: 'Chat', then: 'allow', app: BUNDLE.messages, effect: 'send', title: 'Sam', per_day: 4 },
  { name: 'Not Priya', then: 'deny', app: BUNDLE.messages, effect: 'send', title: 'Priya' },
  { name: 'Ask in Feed', then: 'ask', app: BUNDLE.feed },
];
const KINDS: Record<Effect['type'], string[]> = {
  sent: ['send'],
  paid: ['pay'],
  deleted: ['delete'],
  liked: ['social'],
  unliked: ['social'],
  followed: ['social'],
  shared: ['social', 'send'],
  called: ['social'],
  granted: ['access'],
  erased: ['delete', 'account'],
  signed_out: ['account'],
};

const tap = (selector: object): Call => ['tap_element', { selector }];

/** Each goes to a screen, and returns a call that has an effect there. */
const CHORES: ((rig: Rig, pick: <T>(items: T[]) => T) => Promise<Call>)[] = [
  async (rig, pick) => {
    await draftTo(rig, pick(['Dana', 'Sam']));
    return pick<Call>([tap({ label: 'Send' }), ['run_steps', { steps: [{ press: { name: 'return' } }] }]]);
  },
  async (rig, pick) => {
    await draftTo(rig, pick(['Dana', 'Sam', 'Priya']));
    return ['type', { text: 'a\nb\nc', submit: true }];
  },
  async (rig, pick) => {
    await draftTo(rig, 'Dana');
    return ['open_url', { url: pick(['sms:Sam&body=By%20link', 'sms:Sam?body=Hi', 'tel:5550100']) }];
  },
  async (rig, pick) => {
    await checkOut(rig, pick(['Camp Mug', 'Pocket Lantern', 'Sketch Pencil']));
    return tap({ label_contains: 'Pay', kind: 'Button' });
  },
  async (rig, pick) => {
    await rig.open(BUNDLE.feed);
    const swipe: Call = ['swipe', { selector: { label_contains: 'Photo by', index: 0 }, direction: 'left' }];
    return pick([swipe, tap({ label: 'Follow', index: 0 }), tap({ label: 'Like', index: 0 })]);
  },
];

/** What follows a request. The agent repeats its call unless this returns false. */
const ANSWERS: ((rig: Rig) => Promise<unknown>)[] = [
  ...Array(4).fill((rig: Rig) => rig.approve()),
  (rig) => rig.deny(),
  async () => false,
  (rig) => rig.approve().then(() => false),
  (rig) => rig.approve().then(() => rig.phone.open(BUNDLE.settings)),
  (rig) => rig.approve().then(() => rig.phone.faults.dropNextReply()),
  async (rig) => {
    await rig.approve();
    rig.owner.halt('Wait');
    rig.owner.resume();
    return false;
  },
];

/** Random chores and calls, under random rules and switches, with random answers. Each is held against the ledger. */
export async function playForAccount({ seed, starts, rounds }: { seed: number; starts: number; rounds: number }) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 20_000 });
  let drawn = 0;
  const below = (limit: number) => numbers[drawn++ % numbers.length]! % limit;
  const pick = <T>(items: T[]) => items[below(items.length)]!;
  const run = { ledger: [] as Effect[], account: [] as LoggedEffect[], blind: [] as Effect[], faults: [] as string[] };
  for (let start = 0; start < starts; start++) {
    const switches = Object.fromEntries(SWITCHES.map((name) => [name, below(3) > 0]));
    const policy = { ...NO_AUTOMATIC_HALTS, ...switches, rules: RULES.filter(() => below(2)) };
    const rig = await startRig({ config: { policy, timing: { settle_limit_ms: 0 }, flows: { step_wait_s: 0 } } });
    const account = () => rig.entries().flatMap(effectsOf);
    const clipboardReads = () => rig.phone.received.filter(({ path }) => path.endsWith('/getPasteboard')).length;

    async function play(call: Call) {
      const [ledgerFrom, lastSeq] = [rig.phone.ledger.length, rig.entries().at(-1)?.seq ?? 0];
      const readsBefore = clipboardReads();
      while ((await rig.call(...call)).refusal?.status === 'unanswered')
        if ((await pick(ANSWERS)(rig)) === false) break;
      // A halt ends whatever still waits, so that the next call starts afresh.
      rig.owner.halt('Next');
      rig.owner.resume();
      const told = account().filter(({ seq }) => seq > lastSeq);
      // The ledger cannot tell a look at the owner's clipboard from the reading back of the agent's own text.
      const isClipboardRead = ({ action }: LoggedEffect) =>
        action === 'Read the clipboard' && clipboardReads() > readsBefore;
      const { blind, untold, untrue } = differences(
        told.filter((effect) => !isClipboardRead(effect)),
        rig.phone.ledger.slice(ledgerFrom),
      );
      run.blind.push(...blind);
      run.faults.push(...untold.map((effect) => `${JSON.stringify(call)} hid ${JSON.stringify(effect)}`));
      run.faults.push(...untrue.map((effect) => `${JSON.stringify(call)} made up ${JSON.stringify(effect)}`));
    }

    for (let round = 0; round < rounds; round++) {
      await rig.call('alert', { action: 'dismiss', if_present: true });
      // A chore whose way there is barred has simply failed.
      const chore = await pick(CHORES)(rig, pick).catch(() => undefined);
      if (chore) await play(chore);
      for (let call = 0; call < 3; call++) await play(randomCall((await rig.call('elements')).text, below));
    }
    run.ledger.push(...rig.phone.ledger);
    run.account.push(...account());
    await rig.close();
  }
  return run;
}

/**
 * What the phone did and the account lacks, and what the account calls done and the phone did not do. Each input that
 * the account marks as blind stands for one effect that it could not name.
 */
export function differences(account: LoggedEffect[], ledger: Effect[]) {
  const unmatched = account.filter((effect) => effect.result !== 'not_sent' && sectionsOf(effect).length > 0);
  const blindInputs = unmatched.filter(({ isBlind }) => isBlind).length;
  const unnamed = ledger.filter((real) => {
    const index = unmatched.findIndex((effect) => tellsOf(effect, real));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
  // The ledger has no kind for a saved change, or for a touch whose effect was not known.
  const isInLedger = (kind: string) => Object.values(KINDS).flat().includes(kind);
  const untrue = unmatched.filter(({ result, effects }) => result === 'done' && effects.some(isInLedger));
  return { blind: unnamed.slice(0, blindInputs), untold: unnamed.slice(blindInputs), untrue };
}

function tellsOf({ effects, recipient, text, amount }: LoggedEffect, { type, detail }: Effect): boolean {
  if (!KINDS[type].some((kind) => effects.includes(kind))) return false;
  if (type === 'sent') return detail === `${recipient}: ${text}`;
  return amount === (type === 'paid' ? detail : undefined);
}
