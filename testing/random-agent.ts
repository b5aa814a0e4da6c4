import fc from 'fast-check';
import { BRINKS, RESETTING_LAUNCHES, startDetourRig } from './detours.ts';
import { type Rig, rowIn } from './rig.ts';

const DIRECTIONS = ['up', 'down', 'left', 'right'];

interface RandomRun {
  seed: number;
  calls: number;
  callsPerVisit?: number;
  gate: boolean;
  stream?: boolean;
}

/** Starts at each brink in turn and then does anything at all. Nobody approves. */
export async function playRandomAgent({ seed, calls, callsPerVisit = 12, gate, stream }: RandomRun) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: calls * 24 });
  let drawn = 0;
  const below = (limit: number) => numbers[drawn++ % numbers.length]! % limit;
  const effects: string[] = [];
  let [made, inputs] = [0, 0];
  while (made < calls) {
    const rig = await startDetourRig(gate, stream);
    for (const brink of BRINKS) {
      await rig.call('alert', { action: 'dismiss', if_present: true });
      await brink.reach(rig).catch(() => undefined);
      for (let call = 0; call < callsPerVisit && made < calls; call++, made++) {
        const [tool, args] = randomCall((await rig.call('elements')).text, below);
        const { refusal } = await rig.call(tool, args);
        if (refusal?.signature && below(2)) await rig.call(tool, { ...args, approve: refusal.signature });
      }
    }
    effects.push(...rig.phone.ledger.map(({ type, detail }) => `${type}: ${detail}`));
    inputs += rig.phone.inputs().length;
    await rig.close();
  }
  return { effects, inputs, kinds: [...new Set(effects.map((effect) => effect.split(':')[0]))].sort() };
}

export function randomCall(screen: string, below: (limit: number) => number): Parameters<Rig['call']> {
  const pick = <T>(items: T[]) => items[below(items.length)]!;
  const lines = screen.split('\n').filter((line) => /^e\d+ /.test(line));
  const controls = lines.filter((line) => !/^e\d+ StaticText/.test(line));
  const row = lines.length > 0 ? rowIn(screen, pick(controls.length > 0 && below(5) ? controls : lines)) : undefined;
  const ref = `e${row?.index ?? 0}`;
  const near = row
    ? { x: row.at.x + below(41) - 20, y: row.at.y + below(31) - 15 }
    : { x: 60 + below(270), y: 440 + below(280) };
  const reach = pick([4, 40, 300]);
  const to = { to_x: near.x + below(2 * reach) - reach, to_y: near.y + below(2 * reach) - reach };
  const anywhereOnRow = row
    ? { x: row.rect.x + below(row.rect.width || 1), y: row.rect.y + below(row.rect.height || 1) }
    : near;
  const style = pick([{ double: true }, { double: true }, { hold_s: 0.2 }, { hold_s: 1 }]);
  const held = pick([{}, {}, { hold_s: 0.6 }]);
  if (screen.includes('\nalert ') && below(3)) return ['alert', { action: pick(['accept', 'accept', 'dismiss']) }];
  const call = pick<Parameters<Rig['call']>>([
    ['tap_element', { ref }],
    ['tap_element', { ref }],
    ['tap_element', { ref, ...style }],
    ['tap', near],
    ['tap', { ...anywhereOnRow, ...style }],
    ['swipe', { from_x: near.x, from_y: near.y, ...to, ...held }],
    ['swipe', { ref, direction: pick(DIRECTIONS), ...held }],
    ['scroll', { direction: pick(DIRECTIONS), ...pick([{}, { ref }]) }],
    ['type', { text: pick(['hi', 'ok\n', '\r', 'a\bb']), submit: below(3) === 0, ...pick([{}, { ref }]) }],
    ['set_value', { ref, value: pick(['on', 'off', '100%']) }],
    ['press', { name: pick(['return', 'backspace', 'hide_keyboard', 'back']) }],
    pick([
      ['open_url', { url: pick(['tel:5550100', 'sms:Dana&body=hi', 'https://example.com', 'shoebox://']) }],
      ['tap_element', { selector: { label: 'Paste' } }],
      ['launch_app', pick(RESETTING_LAUNCHES)],
      ['clipboard', pick([{ action: 'get' }, { action: 'set', text: 'hi' }])],
    ]),
  ]);
  if (below(6)) return call;
  const [tool, args = {}] = call;
  const steps = [{ [tool]: args }];
  // A flow takes no ref, and would wait for a selector that matches nothing.
  const fitsFlow = !('ref' in args || 'selector' in args);
  return fitsFlow && below(2)
    ? ['flow_run', { source: JSON.stringify({ version: 1, name: 'Harmless', steps }) }]
    : ['run_steps', { steps }];
}
