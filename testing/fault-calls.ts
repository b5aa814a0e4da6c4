import type { PracticePhone } from '../src/main/practice/practice-phone.ts';
import { BUNDLE } from './rig.ts';

export interface Dice {
  below(limit: number): number;
  pick<T>(items: readonly T[]): T;
}

/** A linear congruential generator; only its high bits are used. */
export function diceFrom(seed: number): Dice {
  let state = Math.imul(seed, 2_654_435_761);
  const below = (limit: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)]! };
}

/** A tool call, with what it entitles the phone to receive. */
export interface PlannedCall {
  tool: string;
  args: Record<string, unknown>;
  /** How many requests it may make, by the last word of their path. */
  most: Record<string, number>;
  /** Every key that it may press, in order. */
  keys?: string;
  /** What must be true of the phone, beyond having had some input, if the answer is `applied`. */
  proof?(phone: PracticePhone): boolean;
}

const APPS = [BUNDLE.settings, BUNDLE.settings, BUNDLE.messages, BUNDLE.shop, BUNDLE.feed, BUNDLE.safari, BUNDLE.game];
const DIRECTIONS = ['up', 'down', 'down', 'left', 'right'];
const DRAG = 'dragfromtoforduration';
const STOPPING_DRAG = 'pressAndDragWithVelocity';

/** Chooses a call that suits the screen as the agent last saw it, which may be out of date. */
export function chooseCall(screen: string, serial: number, dice: Dice): PlannedCall {
  const snapshot = /snapshot=(\w+)/.exec(screen)?.[1];
  const rowsOf = (kinds: string): string[] => screen.match(new RegExp(`^e\\d+ (${kinds}) `, 'gm')) ?? [];
  const target = (row: string): object => {
    const [ref] = row.split(' ');
    return dice.below(2) ? { ref } : { element: ref, snapshot };
  };
  const withRow = (kinds: string, plan: (target: object, row: string) => PlannedCall): (() => PlannedCall)[] =>
    rowsOf(kinds).length === 0 ? [] : [() => ((row) => plan(target(row), row))(dice.pick(rowsOf(kinds)))];
  const point = (): [number, number] => [20 + dice.below(350), 60 + dice.below(320) * (1 + dice.below(2))];

  const tapRow = withRow('Button|Cell|Icon|Switch', (at) => ({
    tool: 'tap_element',
    args: { ...at },
    most: { tap: 1 },
  }));
  const type = withRow('TextField|SearchField|TextView|SecureTextField', (at) => {
    const [text, submit] = [`${serial}`.padEnd(1 + dice.below(45), 'abcdefg'), dice.below(3) === 0];
    const args = { ...at, text, submit, clear: dice.below(2) === 0 };
    return { tool: 'type', args, most: { tap: 1, clear: 1, keys: 4 }, keys: submit ? `${text}\n` : text };
  });
  const setValue = withRow('Switch|Slider|PickerWheel', (at, row) => {
    const values = row.includes('Switch')
      ? ['on', 'off']
      : row.includes('Slider')
        ? ['20%', '70%']
        : ['Never', '2 minutes'];
    // A wheel that ignores the value is stepped to it, and this one has seven places.
    const tap = row.includes('PickerWheel') ? 7 : 1;
    return { tool: 'set_value', args: { ...at, value: dice.pick(values) }, most: { tap, click: 1, value: 1 } };
  });
  const launch = (): PlannedCall => {
    const app = dice.pick(APPS);
    const args = { app, fresh: dice.below(2) === 0 };
    return { tool: 'launch_app', args, most: { terminate: 1, launch: 1 }, proof: (phone) => phone.frontApp() === app };
  };
  const press = (name: string, most: PlannedCall['most'], keys?: string) => (): PlannedCall => ({
    tool: 'press',
    args: { name },
    most,
    keys,
  });
  const scroll = (): PlannedCall => {
    const args = { direction: dice.pick(DIRECTIONS), max_scrolls: 1 + dice.below(2) };
    return {
      tool: 'scroll',
      args,
      most: { [STOPPING_DRAG]: args.max_scrolls },
    };
  };
  const tap = (): PlannedCall => {
    const [x, y] = point();
    const [path, style] = dice.pick([
      ['tap', {}],
      ['tap', {}],
      ['doubleTap', { double: true }],
      ['touchAndHold', { hold_s: 1 }],
    ] as const);
    return { tool: 'tap', args: { x, y, ...style }, most: { [path]: 1 } };
  };
  const swipe = (): PlannedCall => {
    const [[from_x, from_y], [to_x, to_y]] = [point(), point()];
    return { tool: 'swipe', args: { from_x, from_y, to_x, to_y }, most: { [DRAG]: 1 } };
  };
  const copy = (): PlannedCall => ({
    tool: 'clipboard',
    args: { action: 'set', text: `copy ${serial}` },
    most: { activate: 4, setPasteboard: 1, getPasteboard: 1 },
    proof: (phone) => phone.clipboard === `copy ${serial}`,
  });
  const open = (): PlannedCall => {
    const url = `https://site${serial}.example.com/`;
    return { tool: 'open_url', args: { url }, most: { url: 1 }, proof: (phone) => phone.setting('safari_url') === url };
  };
  const batch = (): PlannedCall => {
    const parts = [dice.pick([...tapRow, launch])(), dice.pick([scroll, tap])(), dice.pick([swipe, launch])()];
    const most: PlannedCall['most'] = {};
    for (const [path, count] of parts.flatMap((part) => Object.entries(part.most)))
      most[path] = (most[path] ?? 0) + count;
    return { tool: 'run_steps', args: { steps: parts.map(({ tool, args }) => ({ [tool]: args })) }, most };
  };

  if (/^alert "/m.test(screen) && dice.below(5) > 0) {
    return { tool: 'alert', args: { action: dice.pick(['accept', 'dismiss']) }, most: { accept: 1 } };
  }
  const keyboard = screen.includes('keyboard up')
    ? [
        press('return', { keys: 1 }, '\n'),
        press('backspace', { keys: 1 }, '\b'),
        press('hide_keyboard', { tap: 1, [STOPPING_DRAG]: 1 }),
      ]
    : [];
  const buttons = [press('home', { pressButton: 1, activate: 1 }), press('back', { tap: 1, [DRAG]: 1 })];
  const suited = [...tapRow, ...tapRow, ...type, ...setValue];
  return dice.pick([
    ...suited,
    ...suited,
    ...suited,
    ...keyboard,
    ...buttons,
    launch,
    launch,
    scroll,
    tap,
    swipe,
    batch,
    dice.pick([copy, open]),
  ])();
}
