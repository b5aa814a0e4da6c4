import { z } from 'zod';
import { ELEMENT_USES } from '../../../preload/contract/flow.ts';
import { flowEdit, flowText } from '../../../preload/contract/payloads.ts';
import type { Owner } from '../../owner/owner.ts';
import { onePhone, phoneName, request, seqRange } from '../ipc.ts';

const keptSteps = seqRange.extend({ actor: flowText.optional(), phone: phoneName.optional() });

export function flowRequests({ flows }: Owner) {
  return {
    getFlows: () => flows.view(),
    openFlow: request(z.strictObject({ key: flowText.optional() }), ({ key }) => flows.open(key)),
    newFlow: request(z.strictObject({ range: keptSteps.optional() }), ({ range }) =>
      range ? flows.createFrom(range) : flows.create(),
    ),
    editFlow: request(flowEdit, (change) => flows.edit(change)),
    addToFlow: request(
      z.strictObject({ use: z.enum(ELEMENT_USES), selector: z.record(z.string(), z.unknown()) }),
      ({ use, selector }) => flows.addElement(use, selector),
    ),
    saveFlow: () => flows.save(),
    discardFlow: () => flows.discard(),
    deleteFlow: () => flows.remove(),
    recordFlow: request(onePhone, ({ phone }) => flows.record(phone)),
    recordStep: request(
      z.union([z.strictObject({ secret: flowText }), z.strictObject({ alertButton: flowText })]),
      (what) => flows.recording?.performStep(what),
    ),
    runFlow: request(
      onePhone.extend({ inputs: z.record(z.string(), flowText), from: z.int().min(1) }),
      ({ phone, inputs, from }) => flows.run(phone, inputs, from),
    ),
    runSample: request(onePhone, ({ phone }) => flows.runSample(phone)),
    stopFlow: () => flows.stop(),
  };
}
