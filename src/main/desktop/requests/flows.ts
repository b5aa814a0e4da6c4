import { z } from 'zod';
import { ELEMENT_USES } from '../../../preload/contract/flow.ts';
import type { Owner } from '../../owner/owner.ts';
import { anyJson, onePhone, request, seqRange } from '../ipc.ts';

/** Past a flow's own limit, so that the editor can say which limit it is. */
const text = z.string().max(1024 * 1024);
const at = z.int().min(0);
const step = z.strictObject({ at, within: z.array(at).max(20).optional() });
const keys = z.array(text).min(1).max(20);
const edit = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('source'), source: text }),
  z.strictObject({ type: z.literal('name'), name: text }),
  z.strictObject({ type: z.literal('add'), step: z.record(z.string(), anyJson) }),
  z.strictObject({ type: z.literal('add_input'), name: text, default: text.optional() }),
  z.strictObject({ type: z.literal('remove_input'), name: text }),
  step.extend({ type: z.literal('move'), to: at }),
  step.extend({ type: z.literal('remove') }),
  step.extend({ type: z.literal('step'), text }),
  step.extend({ type: z.literal('value'), keys, value: anyJson.optional() }),
  step.extend({ type: z.literal('make_input'), keys }),
]);

export function flowRequests({ flows }: Owner) {
  return {
    getFlows: () => flows.view(),
    openFlow: request(z.strictObject({ key: text.optional() }), ({ key }) => flows.open(key)),
    newFlow: request(z.strictObject({ range: seqRange.optional() }), ({ range }) =>
      range ? flows.createFrom(range) : flows.create(),
    ),
    editFlow: request(edit, (change) => flows.edit(change)),
    addToFlow: request(
      z.strictObject({ use: z.enum(ELEMENT_USES), selector: z.record(z.string(), z.unknown()) }),
      ({ use, selector }) => flows.addElement(use, selector),
    ),
    saveFlow: () => flows.save(),
    discardFlow: () => flows.discard(),
    deleteFlow: () => flows.remove(),
    recordFlow: request(onePhone, ({ phone }) => flows.record(phone)),
    recordStep: request(z.union([z.strictObject({ secret: text }), z.strictObject({ alertButton: text })]), (what) =>
      flows.recording?.performStep(what),
    ),
    runFlow: request(
      onePhone.extend({ inputs: z.record(z.string(), text), from: z.int().min(1) }),
      ({ phone, inputs, from }) => flows.run(phone, inputs, from),
    ),
    runSample: request(onePhone, ({ phone }) => flows.runSample(phone)),
    stopFlow: () => flows.stop(),
  };
}
