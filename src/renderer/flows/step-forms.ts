import type { FlowStep } from '../../preload/contract/flow.ts';

/** `text` may stay empty, where an empty `words` or `number` is left out. A list holds choices. */
export type FieldType = 'text' | 'words' | 'number' | 'switch' | 'target' | 'condition' | 'table' | 'file' | string[];

/** By key, each field's label and type. */
export type Form = Record<string, [label: string, type: FieldType]>;

const target: Form = { selector: ['Target', 'target'] };
const submit: Form = { submit: ['Then press Return', 'switch'] };
const touch: Form = { double: ['Twice', 'switch'], hold_s: ['Seconds held', 'number'] };
const direction: Form = { direction: ['Direction', ['down', 'up', 'left', 'right']] };
const YES_OR_NO = ['', 'true', 'false'];

/** The arguments that people change. The rest are in the step's YAML. */
export const FORMS: Record<string, Form> = {
  tap_element: { ...target, ...touch },
  tap: { x: ['Across', 'number'], y: ['Down', 'number'], ...touch },
  type: { text: ['Text', 'text'], ...target, clear: ['Clear the field first', 'switch'], ...submit },
  type_secret: { secret_ref: ['Secret', 'words'], ...target, ...submit },
  set_value: { ...target, value: ['Value', 'text'] },
  scroll: { ...direction, until: ['Until', 'target'], max_scrolls: ['Most scrolls', 'number'] },
  swipe: { ...direction, ...target },
  press: { name: ['Button', ['home', 'back', 'return', 'backspace', 'hide_keyboard', 'volume_up', 'volume_down']] },
  alert: { button: ['Button', 'words'], if_present: ['Only if an alert is up', 'switch'] },
  launch_app: { app: ['App', 'words'], fresh: ['Restart it', 'switch'], environment: ['Environment', 'table'] },
  open_url: { url: ['Address', 'words'] },
  clipboard: { action: ['Action', ['set', 'get']], text: ['Text', 'words'] },
  wait_for: { ...target, text: ['Or text', 'words'], absent: ['Until it is gone', 'switch'] },
  read_value: { ...target, field: ['Its', ['', 'value', 'label', 'identifier']] },
  expect: {
    ...target,
    text: ['Text', 'words'],
    value: ['Value', 'words'],
    count: ['Count', 'number'],
    enabled: ['Enabled', YES_OR_NO],
    selected: ['Selected', YES_OR_NO],
    absent: ['It is absent', 'switch'],
  },
  screenshot: { name: ['Picture’s name', 'words'] },
  repeat: { times: ['Times', 'number'], while: ['While', 'condition'] },
  flow: { file: ['File', 'file'] },
  stop: { reason: ['Reason', 'words'] },
};

export function optionsForm(tool: string): Form {
  return {
    ...(tool === 'read_value' && { as: ['Keep it as', 'words'] }),
    when: ['Run it', 'condition'],
    optional: ['Skip it if its target is missing', 'switch'],
    name: ['Step’s name', 'words'],
  };
}

/** What Add step offers. Each is valid as it stands, and opens in its form. */
export const NEW_STEPS: Record<string, FlowStep> = {
  'Open an app': { launch_app: { app: 'Settings', fresh: true } },
  'Open a link': { open_url: { url: 'https://example.com' } },
  Tap: { tap_element: { selector: { label: 'Next' } } },
  Type: { type: { text: 'Hello', clear: true } },
  'Type a secret': { type_secret: { secret_ref: 'password' } },
  'Set a value': { set_value: { selector: { label: 'Wi-Fi' }, value: 'on' } },
  Scroll: { scroll: { direction: 'down' } },
  Swipe: { swipe: { direction: 'left' } },
  Press: { press: { name: 'back' } },
  'Answer an alert': { alert: { button: 'OK' } },
  Wait: { wait_for: { selector: { label: 'Done' } } },
  Expect: { expect: { selector: { label: 'Done' } } },
  'Read a value': { read_value: { selector: { label: 'Total' } } },
  'Take a screenshot': { screenshot: { name: 'screen' } },
  Repeat: { repeat: { times: 2, steps: [{ scroll: { direction: 'down' } }] } },
  'Include a flow': { flow: { file: 'other.yaml' } },
  'Stop early': { stop: { reason: 'Nothing to do' }, when: { present: 'No results' } },
};

export const NEW_FINAL_STEP: FlowStep = { press: { name: 'home' } };
