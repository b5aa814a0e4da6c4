// Tree reads, tokens and time per action, at the default settings.
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { settingsSchema } from '../src/main/config/settings.ts';
import type { Latency } from '../src/main/practice/practice-phone.ts';
import { type Rig, startRig } from '../testing/rig.ts';
import { describeMachine, percentile, report } from './report.ts';

const MOST = { readsWithStream: 1.2, readsWithout: 3, medianTokens: 150, timeOverFloor: 1.3 };
const SLOW_PHONE = { readMs: 1200, inputMs: 300, animationMs: 400 };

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
  tokens: number;
  ms: number;
  opensPage: boolean;
  asked: boolean;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const median = (values: number[]): number => percentile(values, 0.5);

async function measure(calls: Call[], stream: boolean, latency: Partial<Latency> = {}): Promise<Sample[]> {
  const { timing, audit, policy } = settingsSchema.parse({});
  const rig: Rig = await startRig({
    stream,
    config: { timing, audit, policy: { approval_wait_s: policy.approval_wait_s } },
    phone: { liveliness: { caret: true, clock: true }, latency: { animationMs: 300, streamLagMs: 200, ...latency } },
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
      const before = { reads: rig.phone.treeReads(), at: performance.now(), approvals, place };
      const { text } = await rig.must(tool, args);
      const ms = performance.now() - before.at;
      place = placeIn(text) ?? place;
      const reads = rig.phone.treeReads() - before.reads;
      samples.push({
        tool,
        reads,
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
  report(`  ${asked.length} that did`, readsOf(asked), '');
}

console.log(describeMachine());
const calls = Object.values(TASKS).flat();
const streamed = await measure(calls, true);
reportReads('with the stream', streamed, MOST.readsWithStream);
reportReads('without it', await measure(calls, false), MOST.readsWithout);

const tokens = streamed.map((sample) => sample.tokens);
const newPages = streamed.filter(({ opensPage }) => opensPage).map((sample) => sample.tokens);
report(`Median result, ${tokens.length} actions`, median(tokens), 'tok', { most: MOST.medianTokens });
report('  mean', mean(tokens), 'tok');
report(`  median of the ${newPages.length} that open a page`, median(newPages), 'tok');

const floorMs = SLOW_PHONE.readMs + SLOW_PHONE.inputMs + SLOW_PHONE.animationMs;
const [, ...timed] = await measure([launch('Settings'), ...TIMED], true, SLOW_PHONE);
const tapMs = median(timed.map(({ ms }) => ms));
report('Verified tap on a slow phone, median', tapMs, 'ms');
report('  against one read, tap and animation', tapMs / floorMs, 'x', { most: MOST.timeOverFloor });
