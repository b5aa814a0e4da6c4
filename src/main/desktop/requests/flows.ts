import { z } from 'zod';
import { ELEMENT_USES, KEPT_VERSIONS } from '../../../preload/contract/flow.ts';
import { flowEdit, flowText, stepId } from '../../../preload/contract/payloads.ts';
import type { Owner } from '../../owner/owner.ts';
import { onePhone, phoneName, request, seqRange } from '../ipc.ts';

const keptSteps = seqRange.extend({ actor: flowText.optional(), phone: phoneName.optional() });
const runStart = onePhone.extend({ inputs: z.record(z.string(), flowText) });

export function flowRequests({ flows }: Owner) {
  return {
    getFlows: () => flows.view(),
    openFlow: request(z.strictObject({ key: flowText.optional() }), ({ key }) => flows.open(key)),
    newFlow: request(z.strictObject({ range: keptSteps.optional() }), ({ range }) =>
      range ? flows.createFrom(range) : flows.create(),
    ),
    editFlow: request(flowEdit, (change) => flows.edit(change)),
    typeInStep: request(z.strictObject({ at: stepId, text: flowText.optional() }), ({ at, text }) =>
      flows.type(at, text),
    ),
    applyTypedStep: () => flows.applyTyped(),
    undoFlowChange: () => flows.undo(),
    keepFlowVersion: request(z.strictObject({ version: z.enum(KEPT_VERSIONS), seen: flowText }), ({ version, seen }) =>
      flows.keep(version, seen),
    ),
    addToFlow: request(
      z.strictObject({ use: z.enum(ELEMENT_USES), selector: z.record(z.string(), z.unknown()) }),
      ({ use, selector }) => flows.addElement(use, selector),
    ),
    saveFlow: () => flows.save(),
    discardFlow: () => flows.discard(),
    listIncluders: () => flows.includers(),
    deleteFlow: () => flows.remove(),
    bringBackFlow: request(z.strictObject({ id: flowText }), ({ id }) => flows.bringBack(id)),
    recordFlow: request(onePhone, ({ phone }) => flows.record(phone)),
    recordStep: request(
      z.union([z.strictObject({ secret: flowText }), z.strictObject({ alertButton: flowText })]),
      (what) => flows.recording?.performStep(what),
    ),
    runFlow: request(runStart.extend({ at: stepId.optional() }), ({ phone, inputs, at }) =>
      at === undefined ? flows.run(phone, inputs, 1) : flows.runFrom(phone, inputs, at),
    ),
    continueFlow: request(runStart, ({ phone, inputs }) => flows.goOn(phone, inputs)),
    runSample: request(onePhone, ({ phone }) => flows.runSample(phone)),
    stopFlow: () => flows.stop(),
  };
}
