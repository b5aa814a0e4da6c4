import { appleAppName } from '../driver/apple-apps.ts';
import { curlyQuoted } from '../screen/text.ts';

type Args = Record<string, unknown>;

const quoted = (value: unknown): string => curlyQuoted(String(value ?? '').replaceAll('\b', '⌫'));
const isOn = (value: unknown): boolean => String(value).toLowerCase() === 'true';

function named(sought: unknown): string {
  if (typeof sought !== 'object' || sought === null) return quoted(sought);
  const { label, label_contains: part, name, identifier, value, kind } = sought as Args;
  const text = label ?? part ?? name ?? identifier ?? value;
  return text === undefined ? `the ${kind ?? 'element'}` : quoted(text);
}

function typing(what: string, { selector, submit }: Args): string {
  return `Type ${what}${selector ? ` into ${named(selector)}` : ''}${isOn(submit) ? ' and press Return' : ''}`;
}

const touch = ({ double, hold_s: hold }: Args): string => (isOn(double) ? 'Double-tap' : hold ? 'Hold' : 'Tap');

const SENTENCES: Record<string, (args: Args) => string> = {
  tap_element: (args) => `${touch(args)} ${named(args.selector)}`,
  tap: (args) => `${touch(args)} at ${args.x}, ${args.y}`,
  type: (args) => typing(quoted(args.text), args),
  type_secret: (args) => typing(`the secret ${quoted(args.secret_ref)}`, args),
  set_value: ({ selector, value }) => `Set ${named(selector)} to ${quoted(value)}`,
  scroll: ({ direction, until }) => `Scroll ${direction}${until ? ` to ${named(until)}` : ''}`,
  swipe: ({ selector, direction }) =>
    `Swipe ${selector ? `${named(selector)} ` : ''}${direction ?? 'between two points'}`,
  press: ({ name }) => `Press ${String(name).replaceAll('_', ' ')}`,
  alert: ({ button, action, if_present: optional }) =>
    `Answer the alert with ${button ? quoted(button) : action}${isOn(optional) ? ', if it is up' : ''}`,
  launch_app: ({ app, fresh }) => `Open ${quoted(appleAppName(String(app)) ?? app)}${isOn(fresh) ? ' afresh' : ''}`,
  open_url: ({ url }) => `Open ${quoted(url)}`,
  clipboard: ({ action, text }) => (action === 'set' ? `Copy ${quoted(text)}` : 'Read the clipboard'),
  wait_for: ({ text, selector, absent }) => `Wait for ${named(selector ?? text)}${isOn(absent) ? ' to go' : ''}`,
  read_value: ({ selector }) => `Read ${named(selector)}`,
};

/** A step in words. It comes from an editor, so it may be anything. */
export function describeStep(step: unknown): { tool: string; sentence: string } {
  const [tool = '', args] = Object.entries(Object(step))[0] ?? [];
  const sentence = Object.hasOwn(SENTENCES, tool) && SENTENCES[tool]?.(Object(args));
  return { tool, sentence: sentence || 'Not a step' };
}
