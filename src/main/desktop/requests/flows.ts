import { z } from 'zod';
import { ELEMENT_USES, type FlowRequests } from '../../../preload/contract/flow.ts';
import type { OwnerApi } from '../../owner/owner-api.ts';
import { type Handlers, noPayload, onePhone, seqRange } from '../ipc.ts';

type Names = keyof FlowRequests;

/** Past a flow's own limit, so that the editor can say which limit it is. */
const text = z.string().max(1024 * 1024);
const at = z.int().min(0);
const step = z.strictObject({ at, within: z.array(at).max(20).optional() });
const keys = z.array(text).min(1).max(20);
const edit = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('source'), source: text }),
  z.strictObject({ type: z.literal('name'), name: text }),
  z.strictObject({ type: z.literal('add'), step: z.record(z.string(), z.json()) }),
  z.strictObject({ type: z.literal('add_input'), name: text, default: text.optional() }),
  z.strictObject({ type: z.literal('remove_input'), name: text }),
  step.extend({ type: z.literal('move'), to: at }),
  step.extend({ type: z.literal('remove') }),
  step.extend({ type: z.literal('step'), text }),
  step.extend({ type: z.literal('value'), keys, value: z.json().optional() }),
  step.extend({ type: z.literal('make_input'), keys }),
]);

export function flowHandlers({ flows }: OwnerApi): Handlers<Names> {
  return {
    getFlows: { payload: noPayload, run: () => flows.view() },
    openFlow: { payload: z.strictObject({ key: text.optional() }), run: ({ key }) => flows.open(key) },
    newFlow: {
      payload: z.strictObject({ range: seqRange.optional() }),
      run: ({ range }) => (range ? flows.createFrom(range) : flows.create()),
    },
    editFlow: { payload: edit, run: (change) => flows.edit(change) },
    addToFlow: {
      payload: z.strictObject({ use: z.enum(ELEMENT_USES), selector: z.record(z.string(), z.unknown()) }),
      run: ({ use, selector }) => flows.addElement(use, selector),
    },
    saveFlow: { payload: noPayload, run: () => flows.save() },
    discardFlow: { payload: noPayload, run: () => flows.discard() },
    deleteFlow: { payload: noPayload, run: () => flows.remove() },
    recordFlow: { payload: onePhone, run: ({ phone }) => flows.record(phone) },
    recordStep: {
      payload: z.union([z.strictObject({ secret: text }), z.strictObject({ alertButton: text })]),
      run: (what) => flows.recording?.performStep(what),
    },
    runFlow: {
      payload: onePhone.extend({ inputs: z.record(z.string(), text), from: z.int().min(1) }),
      run: ({ phone, inputs, from }) => flows.run(phone, inputs, from),
    },
    runSample: { payload: onePhone, run: ({ phone }) => flows.runSample(phone) },
    stopFlow: { payload: noPayload, run: () => flows.stop() },
  };
}
