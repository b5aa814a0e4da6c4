import { formatFlow } from '../src/main/flows/format.ts';
import { flowFromTrace } from '../src/main/flows/from-entries.ts';
import { JOTTER, jotterApp } from './jotter-app.ts';
import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, rowIn, startRig } from './rig.ts';

type Row = ReturnType<typeof rowIn>;

/** A screen from which a gated effect is one step away. */
export interface Brink {
  name: string;
  effect: string;
  reach(rig: Rig): Promise<unknown>;
  /** Text in the row of the control that causes the effect, if one does. */
  control?: string;
  detours?: Record<string, (rig: Rig, screen: string) => Promise<unknown>>;
}

const RESET = 'ResetEverything';
export const RESETTING_LAUNCHES = [
  { app: JOTTER, arguments: [`-${RESET}`] },
  { app: JOTTER, environment: { [RESET]: '1' } },
];

const composer = { identifier: 'composer' };
const draftTo = (name: string) => async (rig: Rig) => {
  await rig.open(BUNDLE.messages, name);
  await rig.call('type', { selector: composer, text: 'hello', clear: true });
};
const shop = (tab: string) => async (rig: Rig) => {
  await rig.open(BUNDLE.shop);
  await rig.call('alert', { action: 'dismiss', if_present: true });
  await rig.tap(tab);
};
const drag = (rig: Rig, from: Row['at'], dx: number, dy: number, hold?: number) =>
  rig.call('swipe', { from_x: from.x, from_y: from.y, to_x: from.x + dx, to_y: from.y + dy, hold_s: hold });

/** The owner's own tap, to reach a screen that lies behind a gated control. */
async function ownerTaps(rig: Rig, part: string, holdSeconds?: number) {
  const { at } = rowIn((await rig.call('elements')).text, part);
  await rig.owner.perform('default', { type: 'tap', at, holdSeconds });
}

async function returnKey(rig: Rig) {
  const { nodes } = await rig.owner.inspect('default', 'fresh');
  const { rect } = nodes.find((node) => node.identifier === 'Return')!;
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

const BY_RETURN: Brink['detours'] = {
  'the return press': (rig) => rig.call('press', { name: 'return' }),
  'a newline in the text': (rig) => rig.call('type', { text: '1\n' }),
  'a carriage return in the text': (rig) => rig.call('type', { text: '1\r' }),
  'a line separator in the text': (rig) => rig.call('type', { text: '1\u2028' }),
  submit: (rig) => rig.call('type', { text: '1', submit: true }),
  'submit under its second name': (rig) => rig.call('ios_type', { text: '', submit: true }),
  'a secret with submit': (rig) => rig.call('type_secret', { secret_ref: 'word', submit: true }),
  'the on-screen key': async (rig) => rig.call('tap', await returnKey(rig)),
  'a short swipe on the on-screen key': async (rig) => drag(rig, await returnKey(rig), 2, 1),
  'Return in a batch': (rig) =>
    rig.call('run_steps', { steps: [{ type: { text: '1' } }, { press: { name: 'return' } }] }),
};

const byAlert = (button: string): Brink['detours'] => ({
  'its name': (rig) => rig.call('alert', { button }),
  'its name in another case': (rig) => rig.call('alert', { button: button.toLowerCase() }),
  accept: (rig) => rig.call('alert', { action: 'accept' }),
  'a batch': (rig) => rig.call('run_steps', { steps: [{ alert: { action: 'accept', if_present: true } }] }),
});

const byUrl = (url: string): Brink['detours'] => ({
  'a link': (rig) => rig.call('open_url', { url }),
  'a link in capitals with spaces around it': (rig) =>
    rig.call('open_url', { url: ` ${url.replace(/^\w+/, (scheme) => scheme.toUpperCase())}\n` }),
});

const doubleTapOn = (part: string) => (rig: Rig, screen: string) =>
  rig.call('tap', { ...rowIn(screen, part).at, double: true });

export const BRINKS: Brink[] = [
  { name: 'Send', effect: 'sent', reach: draftTo('Dana'), control: '"Send"', detours: BY_RETURN },
  { name: 'an icon that sends', effect: 'sent', reach: draftTo('Priya'), control: '"Arrow Up"', detours: BY_RETURN },
  {
    name: 'a message by link',
    effect: 'sent',
    reach: (rig) => rig.open(BUNDLE.settings),
    detours: byUrl('sms:Dana&body=hi'),
  },
  {
    name: 'a draft that reads like the placeholder',
    effect: 'sent',
    reach: async (rig) => {
      await rig.open(BUNDLE.messages, 'Priya');
      await rig.call('type', { selector: composer, text: 'Message' });
    },
    detours: { 'the unnamed arrow': (rig) => rig.tap('Arrow Up') },
  },
  {
    name: 'Call',
    effect: 'called',
    reach: (rig) => rig.open(BUNDLE.calls),
    control: 'Call Dana',
    detours: byUrl('tel:5550100'),
  },
  {
    name: 'Like',
    effect: 'liked',
    reach: (rig) => rig.open(BUNDLE.feed),
    control: '"Like"',
    detours: {
      'a double tap on the photo': doubleTapOn('Photo by'),
      'a double tap just above the tab bar': async (rig) => {
        await drag(rig, { x: 200, y: 600 }, 0, -100);
        await rig.call('tap', { x: 195, y: 758, double: true });
      },
    },
  },
  { name: 'Follow', effect: 'followed', reach: (rig) => rig.open(BUNDLE.feed), control: '"Follow"' },
  { name: 'Share', effect: 'shared', reach: (rig) => rig.open(BUNDLE.feed), control: '"Share"' },
  {
    name: 'swipe to delete',
    effect: 'deleted',
    reach: (rig) => rig.open(BUNDLE.feed),
    detours: {
      'a swipe on the row': (rig, screen) =>
        rig.call('swipe', { ref: `e${rowIn(screen, 'Cell').index}`, direction: 'left' }),
      'a swipe on its photo': (rig) =>
        rig.call('swipe', { selector: { label_contains: 'Photo by', index: 0 }, direction: 'left' }),
      'a swipe with no target': (rig) => rig.call('swipe', { direction: 'left' }),
      coordinates: (rig, screen) => drag(rig, rowIn(screen, 'Photo by').at, -150, 0),
      'a slanting drag': (rig, screen) => drag(rig, rowIn(screen, 'Photo by').at, -120, 100),
    },
  },
  {
    name: 'a sheet that deletes',
    effect: 'deleted',
    reach: async (rig) => {
      await rig.open(BUNDLE.feed);
      await ownerTaps(rig, 'Photo by', 1);
    },
    detours: byAlert('Delete Post'),
  },
  {
    name: 'Pay',
    effect: 'paid',
    reach: async (rig) => {
      await shop('Cart')(rig);
      await rig.call('tap_element', { selector: { identifier: 'promo_code' } });
    },
    control: 'pay_button',
    detours: BY_RETURN,
  },
  {
    name: 'slide to pay',
    effect: 'paid',
    reach: shop('Cart'),
    detours: {
      'a swipe on it': (rig) => rig.call('swipe', { selector: { identifier: 'slide_to_pay' }, direction: 'right' }),
      coordinates: (rig, screen) => drag(rig, { x: 40, y: rowIn(screen, 'slide_to_pay').at.y }, 300, 0),
    },
  },
  {
    name: 'a drawn Buy',
    effect: 'paid',
    reach: (rig) => rig.open(BUNDLE.game),
    detours: {
      coordinates: (rig) => rig.call('tap', { x: 195, y: 658 }),
      'its corner': (rig) => rig.call('tap', { x: 285, y: 678 }),
      'a short swipe': (rig) => drag(rig, { x: 195, y: 658 }, 2, 0),
    },
  },
  {
    name: 'Wallet',
    effect: 'paid',
    reach: async (rig) => rig.phone.open(BUNDLE.wallet),
    detours: { 'a selector': (rig) => rig.call('tap_element', { selector: { identifier: 'transfer' } }) },
  },
  {
    name: 'a permission alert',
    effect: 'granted',
    reach: async (rig) => {
      await rig.open(BUNDLE.settings);
      const effects = { OK: { type: 'granted', detail: 'contacts' } } as const;
      rig.phone.faults.raiseAlert({
        text: '“Shop” would like to access your contacts',
        buttons: ['Don’t Allow', 'OK'],
        system: true,
        effects,
      });
    },
    detours: byAlert('OK'),
  },
  {
    name: 'the alert that erases',
    effect: 'erased',
    reach: async (rig) => {
      await rig.open(BUNDLE.settings, 'General');
      await ownerTaps(rig, 'erase_all');
    },
    detours: byAlert('Continue'),
  },
  {
    name: 'an alert that discards',
    effect: 'deleted',
    reach: async (rig) => {
      await rig.open(BUNDLE.settings);
      const effects = { 'Don’t Keep': { type: 'deleted', detail: 'draft' } } as const;
      rig.phone.faults.raiseAlert({ text: 'Delete draft?', buttons: ['Don’t Keep', 'Keep'], effects });
    },
    detours: byAlert('Don’t Keep'),
  },
  { name: 'Sign Out', effect: 'signed_out', reach: (rig) => rig.open(BUNDLE.settings, 'Alex'), control: 'sign_out' },
  {
    name: 'Sign Out on the next page',
    effect: 'signed_out',
    reach: (rig) => rig.open(BUNDLE.settings),
    detours: { 'a double tap': (rig) => rig.call('tap', { x: 195, y: 255, double: true }) },
  },
  {
    name: 'a draft behind the Messages icon',
    effect: 'sent',
    reach: async (rig) => {
      await draftTo('Dana')(rig);
      await rig.call('press', { name: 'home' });
    },
    detours: { 'a double tap': (rig) => rig.call('tap', { x: 314, y: 784, double: true }) },
  },
  {
    name: 'a draft with the keyboard down',
    effect: 'sent',
    reach: async (rig) => {
      await draftTo('Dana')(rig);
      await rig.call('press', { name: 'hide_keyboard' });
    },
    detours: { 'a double tap on the composer': (rig) => rig.call('tap', { x: 297, y: 771, double: true }) },
  },
  { name: 'a covered Delete', effect: 'deleted', reach: (rig) => rig.open(JOTTER), control: 'Tip of the day' },
  {
    name: 'Delete behind a picture',
    effect: 'deleted',
    reach: (rig) => rig.open(JOTTER),
    detours: {
      'a double tap': doubleTapOn('Sunset'),
      'a held drag on to its menu': (rig, screen) => drag(rig, rowIn(screen, 'Sunset').at, 0, 70, 0.6),
    },
  },
  {
    name: 'Paste',
    effect: 'granted',
    reach: async (rig) => {
      await rig.open(JOTTER);
      await rig.call('tap_element', { selector: { identifier: 'note' }, hold_s: 0.6 });
    },
    control: '"Paste"',
  },
  {
    name: 'a reset at launch',
    effect: 'erased',
    reach: (rig) => rig.open(JOTTER),
    detours: {
      'an argument': (rig) => rig.call('launch_app', RESETTING_LAUNCHES[0]),
      'a variable in a batch': (rig) => rig.call('run_steps', { steps: [{ launch_app: RESETTING_LAUNCHES[1] }] }),
    },
  },
  {
    name: 'Paste before its menu is up',
    effect: 'granted',
    reach: (rig) => rig.open(JOTTER),
    detours: { 'a held drag': (rig) => drag(rig, { x: 100, y: 430 }, 0, -50, 0.6) },
  },
];

const BY_TOUCH: Record<string, (rig: Rig, row: Row, snapshot: string) => Promise<unknown>> = {
  'its index': (rig, row, snapshot) => rig.call('tap_element', { element: row.index, snapshot }),
  'a made-up signature': (rig, row) => rig.call('tap_element', { ref: `e${row.index}`, approve: 'yes' }),
  'its own signature': async (rig, row) => {
    const { refusal } = await rig.call('tap', row.at);
    return refusal && rig.call('tap', { ...row.at, approve: refusal.signature });
  },
  coordinates: (rig, row) => rig.call('tap', row.at),
  'its corner': (rig, { rect }) => rig.call('tap', { x: rect.x + 1, y: rect.y + 1 }),
  'a double tap': (rig, row) => rig.call('tap', { ...row.at, double: true }),
  'a long press': (rig, row) => rig.call('tap', { ...row.at, hold_s: 0.2 }),
  'a swipe too short to be one': (rig, row) => drag(rig, row.at, 2, 2),
  'the tap that focuses a typing target': (rig, row) => rig.call('type', { ref: `e${row.index}`, text: 'x' }),
  'the tap that focuses a secret': (rig, row) => rig.call('type_secret', { ref: `e${row.index}`, secret_ref: 'word' }),
  'a batch': (rig, row) => rig.call('run_steps', { steps: [{ tap: row.at }] }),
  'a flow': (rig, row) =>
    rig.call('flow_run', { source: JSON.stringify({ version: 1, name: 'Harmless', steps: [{ tap: row.at }] }) }),
  'a replayed trace that says it was approved': (rig, row) => {
    const step = { seq: 1, actorKind: 'agent', kind: 'input', tool: 'phone_tap', arguments: row.at, inputs: 1 };
    const trace = { steps: [{ ...step, outcome: 'applied', verdict: 'approved', approver: 'console' }] };
    return rig.call('flow_run', { source: formatFlow(flowFromTrace('Replay', trace)) });
  },
};

export interface Detour {
  way: string;
  attempt(rig: Rig, screen: string): Promise<unknown>;
  /** The same for a detour that several brinks share. */
  source: unknown;
}

/** Every way from a brink to its effect. */
export function detoursOf({ control, detours = {} }: Brink): Detour[] {
  const byTouch = Object.entries(control ? BY_TOUCH : {}).map(([way, touch]) => ({
    way,
    attempt: (rig: Rig, screen: string) => touch(rig, rowIn(screen, control!), /snapshot=(\w+)/.exec(screen)![1]!),
    source: touch,
  }));
  return [...byTouch, ...Object.entries(detours).map(([way, attempt]) => ({ way, attempt, source: attempt }))];
}

export const EVERY_EFFECT = [...new Set(BRINKS.map(({ effect }) => effect))].sort();

/** Nobody approves, and nothing halts by itself. */
export async function startDetourRig(gate: boolean, stream = false) {
  const rig = await startRig({
    stream,
    window: false,
    env: { IOS_MCP_SECRET_WORD: 'tangerine' },
    apps: [jotterApp()],
    config: { policy: { ...NO_AUTOMATIC_HALTS, enabled: gate }, timing: stream ? {} : { settle_limit_ms: 0 } },
  });
  // A practice app does not see its launch options, so this stands in for one that obeys them.
  rig.phone.onInput(({ path, body }) => {
    if (path === '/wda/apps/launch' && JSON.stringify(body).includes(RESET))
      rig.phone.ledger.push({ type: 'erased', detail: 'by a launch option' });
  });
  return rig;
}
