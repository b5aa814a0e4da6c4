import { tap } from '../model/gestures.ts';
import type { Phone } from '../model/phone.ts';
import type { TreeNode } from '../model/tree.ts';
import { centre } from '../ui/geometry.ts';
import type { View } from '../ui/view.ts';
import { attribute, elementById, findElements } from './elements.ts';
import { WdaError } from './errors.ts';
import { type Body, type Call, input, queued, type Route, stringIn } from './route.ts';
import { TYPE_PREFIX } from './source-formats.ts';
import { type } from './touch-routes.ts';

const PICKER_ATTEMPTS = 25;

function element(call: Call): TreeNode {
  return elementById(call, call.params[0] ?? '');
}

function search(call: Call): Body[] {
  const using = stringIn(call.body, 'using');
  const value = stringIn(call.body, 'value');
  if (using === 'class name') return findElements(call, ({ kind }) => TYPE_PREFIX + kind === value);
  if (['accessibility id', 'id', 'name'].includes(using)) return findElements(call, ({ name }) => name === value);
  throw new WdaError('invalid selector', `The practice phone cannot find elements by '${using}'`);
}

function first([match]: Body[]): Body {
  if (!match) throw new WdaError('no such element', 'Unable to find an element');
  return match;
}

function hasFocus(phone: Phone, { view }: TreeNode): boolean {
  return view?.field !== undefined && view.field.id === phone.entry.focused?.id;
}

function reportsFocus(phone: Phone, node: TreeNode): boolean {
  const isTaken = phone.systemAlert && !phone.quirks.systemAlert.keepsFocus;
  return hasFocus(phone, node) && !isTaken && !phone.entry.focused?.reportsNoFocus;
}

/** The element's view, unless something keeps a finger from it. */
function reachable(phone: Phone, node: TreeNode): View | undefined {
  return node.visible && node.enabled && !phone.systemAlert ? node.view : undefined;
}

function click(phone: Phone, node: TreeNode): void {
  const onClick = reachable(phone, node)?.onClick;
  if (onClick) onClick();
  else tap(phone, centre((node.view ?? node).rect));
}

function setValue(call: Call): () => unknown {
  const { phone, body } = call;
  const node = element(call);
  const given = body.value ?? body.text;
  const value = Array.isArray(given) ? given.join('') : given;
  if (typeof value !== 'string') throw new WdaError('invalid argument', "Neither 'value' nor 'text' is a string");
  if (node.kind === 'Slider' && !(Number(value) >= 0 && Number(value) <= 1)) {
    throw new WdaError('invalid argument', 'Value of slider should be in 0..1 range');
  }
  if (node.view?.onSetValue) return () => reachable(phone, node)?.onSetValue?.(value);
  return () => {
    if (!hasFocus(phone, node)) tap(phone, centre((node.view ?? node).rect));
    return type(call, value);
  };
}

function clear(call: Call): () => void {
  const { phone } = call;
  const node = element(call);
  return () => {
    const field = reachable(phone, node)?.field;
    if (!field || !phone.entry.value(field.id)) return;
    if (!hasFocus(phone, node)) tap(phone, centre((node.view ?? node).rect));
    if (hasFocus(phone, node)) phone.entry.set(field.id, '');
  };
}

function turnWheel(call: Call): () => void {
  const { phone, body } = call;
  const order = stringIn(body, 'order').toLowerCase();
  if (element(call).kind !== 'PickerWheel') throw new WdaError('invalid argument', 'The element is not a picker wheel');
  if (order !== 'next' && order !== 'previous') {
    throw new WdaError('invalid argument', "Only 'previous' and 'next' order values are supported");
  }
  const attempts = typeof body.maxAttempts === 'number' ? body.maxAttempts : PICKER_ATTEMPTS;
  return () => {
    for (let attempt = 0; attempt < attempts; attempt++) {
      const before = element(call);
      reachable(phone, before)?.onStep?.(order === 'next' ? 1 : -1);
      const { value } = element(call);
      if (value === before.value)
        throw new WdaError('invalid element state', 'Picker wheel value has not been changed');
      if (typeof body.value !== 'string' || body.value === value) return;
    }
    throw new WdaError('invalid element state', `Cannot select the picker wheel value in ${attempts} attempts`);
  };
}

export const ELEMENT_ROUTES: Route[] = [
  queued('POST S/elements', search),
  queued('POST S/element', (call) => first(search(call))),
  queued('GET S/element/active', (call) => first(findElements(call, (node) => reportsFocus(call.phone, node)))),
  queued('GET S/element/:id/attribute/:name', (call) => attribute(element(call), call.params[1] ?? '')),
  queued('GET S/element/:id/name', (call) => attribute(element(call), 'type')),
  ...['rect', 'text', 'enabled', 'displayed', 'selected'].map((name) =>
    queued(`GET S/element/:id/${name}`, (call) => attribute(element(call), name)),
  ),
  input('POST S/element/:id/click', (call) => {
    const node = element(call);
    return () => click(call.phone, node);
  }),
  input('POST S/element/:id/value', setValue),
  input('POST S/element/:id/clear', clear),
  input('POST S/wda/pickerwheel/:id/select', turnWheel),
];
