import type { ElementUse } from '../../preload/contract/flow.ts';
import type { Additions } from './editing.ts';
import { freeName, literal, mapTexts, placeholderFor } from './inputs.ts';

/** What adding an element from the inspector writes into a flow. */
export function additionsFor(use: ElementUse, given: Record<string, unknown>, takenNames: string[]): Additions {
  const selector = mapTexts(given, literal);
  const name = freeName(String(given.identifier ?? given.label ?? 'text'), takenNames);
  switch (use) {
    case 'tap':
      return { steps: [{ tap_element: { selector } }] };
    case 'type':
      return { inputs: { [name]: {} }, steps: [{ type: { selector, text: placeholderFor(name), clear: true } }] };
    case 'expect':
      return { steps: [{ expect: { selector } }] };
    case 'wait':
      return { steps: [{ wait_for: { selector } }] };
    case 'scroll':
      return { steps: [{ scroll: { direction: 'down', until: selector } }] };
    case 'output':
      return { outputs: { [name]: { selector } } };
  }
}
