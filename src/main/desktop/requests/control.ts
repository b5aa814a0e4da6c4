import { z } from 'zod';
import { trim } from '../../../preload/contract/payloads.ts';
import type { Owner } from '../../owner/owner.ts';
import { onePhone, request } from '../ipc.ts';
import type { WindowState } from '../window-state.ts';

export function controlRequests({ controls, approver }: Owner, state: WindowState) {
  return {
    getState: () => state.current(),
    showPhone: request(onePhone, ({ phone }) => state.showPhone(phone)),
    answer: request(
      z.strictObject({
        id: z.string().max(200),
        yes: z.boolean(),
        note: z.string().max(1000).optional(),
        trim: trim.optional(),
      }),
      ({ id, ...answer }) => approver.answer(id, answer),
    ),
    endCaution: request(
      onePhone.extend({ principal: z.string().max(1000), app: z.string().max(1000).optional() }),
      ({ phone, principal, app }) => controls.endCaution(phone, principal, app),
    ),
    halt: () => controls.halt('Halt was pressed in the window'),
    resume: request(onePhone, ({ phone }) => controls.resume(phone)),
    takeOver: request(onePhone, ({ phone }) => controls.takeOver(phone)),
    handBack: request(onePhone, ({ phone }) => controls.handBack(phone)),
  };
}
