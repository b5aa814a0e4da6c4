import { z } from 'zod';
import type { OwnerApi } from '../../owner/owner-api.ts';
import { type Handlers, noPayload, onePhone } from '../ipc.ts';
import type { WindowState } from '../window-state.ts';

type Names = 'getState' | 'showPhone' | 'answer' | 'endCaution' | 'halt' | 'resume' | 'takeOver' | 'handBack';

export function controlHandlers(owner: OwnerApi, state: WindowState): Handlers<Names> {
  return {
    getState: { payload: noPayload, run: () => state.current() },
    showPhone: { payload: onePhone, run: ({ phone }) => state.showPhone(phone) },
    answer: {
      payload: z.strictObject({ id: z.string().max(200), yes: z.boolean(), note: z.string().max(1000).optional() }),
      run: ({ id, yes, note }) => owner.answer(id, yes, note),
    },
    endCaution: {
      payload: onePhone.extend({ clientId: z.string().max(1000), app: z.string().max(1000).optional() }),
      run: ({ phone, clientId, app }) => owner.endCaution(phone, clientId, app),
    },
    halt: { payload: noPayload, run: () => owner.halt('Halt was pressed in the window') },
    resume: { payload: onePhone, run: ({ phone }) => owner.resume(phone) },
    takeOver: { payload: onePhone, run: ({ phone }) => owner.takeOver(phone) },
    handBack: { payload: onePhone, run: ({ phone }) => owner.handBack(phone) },
  };
}
