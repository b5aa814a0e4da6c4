import type { StepView } from '../../preload/contract/flow.ts';
import { isTable, type Table } from '../../preload/contract/plain-data.ts';
import { appleAppName } from '../driver/apple-apps.ts';
import { RELATIONS } from '../screen/relations.ts';
import { curlyQuoted } from '../screen/text.ts';
import { partsOf } from './step-parts.ts';

/** What a person sees for an identifier, a bundle id or an included file, if that is known. */
export type NameOf = (id: string) => string | undefined;

/** Puts a text or a selector into words. */
type Named = (sought: unknown) => string;

const quoted = (value: unknown): string => curlyQuoted(String(value ?? '').replaceAll('\b', '⌫'));
const isOn = (value: unknown): boolean => String(value).toLowerCase() === 'true';

function soughtInWords(sought: unknown, nameOf: NameOf): string {
  if (!isTable(sought)) return quoted(sought);
  const { label, label_contains: part, name, identifier, placeholder, value, kind } = sought;
  const known = identifier === undefined ? undefined : (nameOf(`${identifier}`) ?? identifier);
  const text = label ?? part ?? name ?? known ?? placeholder ?? value;
  const places = RELATIONS.filter((relation) => sought[relation] !== undefined).map(
    (relation) => ` ${relation} ${soughtInWords(sought[relation], nameOf)}`,
  );
  return (text === undefined ? `the ${kind ?? 'element'}` : quoted(text)) + places.join('');
}

function typing(what: string, { selector, submit }: Table, named: Named): string {
  return `Type ${what}${selector ? ` into ${named(selector)}` : ''}${isOn(submit) ? ' and press Return' : ''}`;
}

function expecting({ selector, text, value, absent, count, enabled, selected }: Table, named: Named): string {
  const claims = [
    isOn(absent) && 'be absent',
    count !== undefined && `be there ${count} times`,
    selector && text !== undefined && `show ${quoted(text)}`,
    value !== undefined && `have the value ${quoted(value)}`,
    enabled !== undefined && (isOn(enabled) ? 'be enabled' : 'be disabled'),
    selected !== undefined && (isOn(selected) ? 'be selected' : 'be unselected'),
  ].filter(Boolean);
  return `Expect ${named(selector ?? text)}${claims.length > 0 ? ` to ${claims.join(' and ')}` : ''}`;
}

function condition(given: unknown, named: Named): string {
  const { present, absent } = Object(given);
  const parts = [present && `${named(present)} is there`, absent && `${named(absent)} is not there`];
  return parts.filter(Boolean).join(' and ');
}

function launchManner({ fresh, arguments: words, environment }: Table): string {
  return words || environment ? ' with launch options' : isOn(fresh) ? ' afresh' : '';
}

const touch = ({ double, hold_s: hold }: Table): string => (isOn(double) ? 'Double-tap' : hold ? 'Hold' : 'Tap');

const SENTENCES: Record<string, (args: Table, named: Named, nameOf: NameOf) => string> = {
  tap_element: (args, named) => `${touch(args)} ${named(args.selector)}`,
  tap: (args) => `${touch(args)} at ${args.x}, ${args.y}`,
  type: (args, named) =>
    args.text === '' && isOn(args.clear) && args.selector
      ? `Clear ${named(args.selector)}`
      : typing(quoted(args.text), args, named),
  type_secret: (args, named) => typing(`the secret ${quoted(args.secret_ref)}`, args, named),
  set_value: ({ selector, value }, named) => `Set ${named(selector)} to ${quoted(value)}`,
  scroll: ({ direction, until }, named) => `Scroll ${direction}${until ? ` to ${named(until)}` : ''}`,
  swipe: ({ selector, direction }, named) =>
    `Swipe ${selector ? `${named(selector)} ` : ''}${direction ?? 'between two points'}`,
  press: ({ name }) => `Press ${String(name).replaceAll('_', ' ')}`,
  alert: ({ button, action, if_present: optional }) =>
    `Answer the alert with ${button ? quoted(button) : action}${isOn(optional) ? ', if it is up' : ''}`,
  launch_app: (args, _named, nameOf) =>
    `Open ${quoted(appleAppName(`${args.app}`) ?? nameOf(`${args.app}`) ?? args.app)}${launchManner(args)}`,
  open_url: ({ url }) => `Open ${quoted(url)}`,
  clipboard: ({ action, text }) => (action === 'set' ? `Copy ${quoted(text)}` : 'Read the clipboard'),
  wait_for: ({ text, selector, absent }, named) => `Wait for ${named(selector ?? text)}${isOn(absent) ? ' to go' : ''}`,
  read_value: ({ selector, field }, named) => `Read ${field ? `the ${field} of ` : ''}${named(selector)}`,
  expect: expecting,
  screenshot: ({ name }) => (name ? `Take the screenshot ${quoted(name)}` : 'Take a screenshot'),
  repeat: ({ times, while: during }, named) =>
    during ? `Repeat while ${condition(during, named)}, at most ${times} times` : `Repeat ${times} times`,
  flow: ({ file }, _named, nameOf) => `Run ${quoted(nameOf(`${file}`) ?? file)}`,
  stop: ({ reason }) => `Stop and pass: ${quoted(reason)}`,
};

/** A step in words. It comes from an editor, so it may be anything. */
export function describeStep(
  step: unknown,
  nameOf: NameOf = () => undefined,
): Pick<StepView, 'tool' | 'sentence' | 'opens' | 'remarks'> {
  const { kind, args, options } = partsOf(step);
  const named: Named = (sought) => soughtInWords(sought, nameOf);
  const sentence = Object.hasOwn(SENTENCES, kind) && SENTENCES[kind]?.(args, named, nameOf);
  const remarks = [
    options.as !== undefined && `as ${options.as}`,
    options.when !== undefined && `if ${condition(options.when, named)}`,
    isOn(options.optional) && 'optional',
  ];
  const app = `${args.app}`;
  const isUnnamed = kind === 'launch_app' && !appleAppName(app) && !nameOf(app);
  const opens = isUnnamed ? { app, manner: launchManner(args) } : undefined;
  return {
    tool: kind,
    sentence: sentence || 'Not a step',
    opens,
    remarks: remarks.filter((remark) => remark !== false),
  };
}
