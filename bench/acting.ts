// Requests, tokens and time per action, at the default settings.
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { settingsSchema } from '../src/main/config/settings.ts';
import type { PracticeOptions } from '../src/main/practice/practice-phone.ts';
import { PHONE_MODELS } from '../testing/phone-models.ts';
import { type Rig, startRig } from '../testing/rig.ts';
import { describeMachine, percentile, report } from './report.ts';

const MOST = { readsWithStream: 1.2, readsWithout: 3, medianTokens: 150, timeOverFloor: 1.2, secretRequests: 30 };
const MOST_PER_TAP = { reads: 1.1, snapshots: 3, requests: 6 };
/** A tap's and a read's times are from public reports. The rest are assumed. */
const REAL_PHONE = { tapMs: 1000, readsMs: [400, 2000, 3700], animationMs: 400, snapshotMs: 150, screenshotMs: 150 };
const SECRET = 'sixteen-letters!';

type Call = [tool: string, args: object];

const launch = (app: string): Call => ['launch_app', { app }];
const tap = (label: string): Call => ['tap_element', { selector: { label, index: 0 } }];
const type = (identifier: string, text: string, more: object = {}): Call => [
  'type',
  { selector: { identifier }, text, ...more },
];
const set = (selector: object, value: string): Call => ['set_value', { selector, value }];
const press = (name: string): Call => ['press', { name }];
const scroll = (until?: string): Call => ['scroll', { direction: 'down', until }];

/** Each task takes the shortest way to its goal, from wherever the one before it ended. */
const TASKS: Record<string, Call[]> = {
  'change the display and network settings': [
    launch('Settings'),
    tap('Display & Brightness'),
    set({ kind: 'Slider' }, '30%'),
    tap('Bold Text'),
    set({ kind: 'PickerWheel' }, '5 minutes'),
    press('back'),
    tap('Wi-Fi'),
    tap('Studio'),
    press('back'),
    set({ identifier: 'bluetooth' }, 'off'),
  ],
  'fill in contact details': [
    tap('Alex'),
    type('nickname', 'Lex'),
    type('phone_number', '5551234567'),
    tap('Done'),
    press('back'),
  ],
  'choose from a long list': [tap('Long List'), scroll('Row 42'), tap('Row 42'), press('back')],
  'search the settings': [type('settings_search', 'sound'), tap('Sounds'), tap('Silent Mode')],
  'answer two messages': [
    launch('Messages'),
    tap('Dana'),
    type('composer', 'Running ten minutes late'),
    tap('Send'),
    press('back'),
    tap('Leo'),
    type('composer', 'Friday is fine', { submit: true }),
  ],
  'sign in, search and buy': [
    launch('com.example.shop'),
    ['alert', { action: 'dismiss' }],
    tap('Account'),
    type('email', 'alex@example.com'),
    type('password', 'open sesame'),
    tap('Sign In'),
    tap('Browse'),
    type('shop_search', 'lantern'),
    tap('Pocket Lantern'),
    tap('Add to Cart'),
    type('promo_code', 'SPRING'),
    tap('Pay $44.00'),
    tap('Done'),
  ],
  'read a feed': [launch('com.example.feed'), tap('Like'), scroll(), tap('Follow'), tap('Profile')],
};

const TIMED: Call[] = [
  tap('General'),
  tap('Auto-Correction'),
  tap('About'),
  tap('General'),
  tap('Settings'),
  tap('Sounds'),
  tap('Settings'),
];

interface Sample {
  tool: string;
  reads: number;
  snapshots: number;
  requests: number;
  tokens: number;
  ms: number;
  opensPage: boolean;
  asked: boolean;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const median = (values: number[]): number => percentile(values, 0.5);

async function measure(calls: Call[], stream: boolean, phone: PracticeOptions = {}): Promise<Sample[]> {
  const { timing, audit, policy } = settingsSchema.parse({});
  const rig: Rig = await startRig({
    stream,
    config: { timing, audit, policy: { approval_wait_s: policy.approval_wait_s } },
    env: { IOS_MCP_SECRET_SHOP: SECRET },
    phone: {
      ...phone,
      liveliness: { caret: true, clock: true },
      latency: { animationMs: 300, streamLagMs: 200, ...phone.latency },
    },
  });
  let approvals = 0;
  rig.owner.events.on('change', () => {
    const request = rig.owner.approvals().find(({ state }) => state === 'pending');
    if (!request) return;
    approvals++;
    rig.owner.answer(request.id, true);
  });
  const samples: Sample[] = [];
  try {
    const placeIn = (text: string): string | undefined => / app=.* size=/.exec(text)?.[0];
    let place = placeIn((await rig.must('elements')).text);
    for (const [tool, args] of calls) {
      const before = { received: rig.phone.received.length, at: performance.now(), approvals, place };
      const { text } = await rig.must(tool, args);
      const ms = performance.now() - before.at;
      place = placeIn(text) ?? place;
      // The window's check of the phone's health runs by the clock, and is no part of an action.
      const requests = rig.phone.received.slice(before.received).filter(({ path }) => path !== '/status');
      samples.push({
        tool,
        reads: requests.filter(({ path }) => path === '/source').length,
        snapshots: requests.filter(({ snapshots }) => snapshots).length,
        requests: requests.length,
        ms,
        tokens: encode(text).length,
        opensPage: place !== before.place,
        asked: approvals > before.approvals,
      });
    }
    return samples;
  } finally {
    await rig.close();
  }
}

function reportReads(name: string, samples: Sample[], most: number): void {
  const taps = samples.filter(({ tool }) => tool === 'tap_element');
  const readsOf = (some: Sample[]): number => mean(some.map(({ reads }) => reads));
  const [asked, unasked] = [taps.filter((each) => each.asked), taps.filter((each) => !each.asked)];
  report(`Reads per tap ${name}, ${taps.length} taps`, readsOf(taps), '', { most });
  report(`  ${unasked.length} that needed no approval`, readsOf(unasked), '');
  for (const cost of ['snapshots', 'requests'] as const)
    report(`    their ${cost}`, mean(unasked.map((each) => each[cost])), '');
  report(`  ${asked.length} that did`, readsOf(asked), '');
}

async function reportPhone({ name, ...phone }: (typeof PHONE_MODELS)[number]): Promise<void> {
  const typeSecret: Call = ['type_secret', { selector: { identifier: 'password' }, secret_ref: 'shop' }];
  const toSignIn: Call[] = [launch('com.example.shop'), ['alert', { action: 'dismiss' }], tap('Account')];
  const samples = await measure([launch('Settings'), ...TIMED, ...toSignIn, typeSecret], true, phone);
  const taps = samples.filter(({ tool }) => tool === 'tap_element');
  console.log(`  ${name}, ${taps.length} taps`);
  for (const cost of ['reads', 'snapshots', 'requests'] as const)
    report(`  ${cost} per tap`, mean(taps.map((each) => each[cost])), '', { most: MOST_PER_TAP[cost] });
  report('  requests for a 16-character secret', samples.at(-1)?.requests ?? Number.NaN, '', {
    most: MOST.secretRequests,
  });
}

/** The floor is one tap, its animation and one read. The target is set for the middle of the reported reads. */
async function reportTime(readMs: number): Promise<void> {
  const { tapMs, animationMs, snapshotMs, screenshotMs, readsMs } = REAL_PHONE;
  const latency = { animationMs, snapshotMs, screenshotMs, inputMs: tapMs - snapshotMs, readMs: readMs - snapshotMs };
  const [, ...timed] = await measure([launch('Settings'), ...TIMED], true, { latency });
  const [ms, floorMs] = [median(timed.map((each) => each.ms)), tapMs + animationMs + readMs];
  report(`Verified tap with ${readMs} ms reads, median`, ms, 'ms');
  report(
    `  against its floor of ${floorMs} ms`,
    ms / floorMs,
    'x',
    readMs === median(readsMs) ? { most: MOST.timeOverFloor } : undefined,
  );
}

console.log(describeMachine());
for (const model of PHONE_MODELS) await reportPhone(model);
for (const readMs of REAL_PHONE.readsMs) await reportTime(readMs);

const calls = Object.values(TASKS).flat();
const streamed = await measure(calls, true);
reportReads('with the stream', streamed, MOST.readsWithStream);
reportReads('without it', await measure(calls, false), MOST.readsWithout);

const tokens = streamed.map((sample) => sample.tokens);
const newPages = streamed.filter(({ opensPage }) => opensPage).map((sample) => sample.tokens);
report(`Median result, ${tokens.length} actions`, median(tokens), 'tok', { most: MOST.medianTokens });
report('  mean', mean(tokens), 'tok');
report(`  median of the ${newPages.length} that open a page`, median(newPages), 'tok');
