import { z } from 'zod';
import type { OwnerDesk } from '../../host/owner-desk.ts';
import { type Handlers, noPayload, onePhone } from '../ipc.ts';
import type { WindowState } from '../window-state.ts';

type Names = 'getState' | 'showPhone' | 'answer' | 'halt' | 'resume' | 'takeOver' | 'handBack';

export function controlHandlers(desk: OwnerDesk, state: WindowState): Handlers<Names> {
  return {
    getState: { payload: noPayload, run: () => state.current() },
    showPhone: { payload: onePhone, run: ({ phone }) => state.showPhone(phone) },
    answer: {
      payload: z.strictObject({ id: z.string().max(200), yes: z.boolean(), note: z.string().max(1000).optional() }),
      run: ({ id, yes, note }) => desk.answer(id, yes, note),
    },
    halt: { payload: noPayload, run: () => desk.halt('Halt was pressed in the window') },
    resume: { payload: noPayload, run: () => desk.resume() },
    takeOver: { payload: onePhone, run: ({ phone }) => desk.takeOver(phone) },
    handBack: { payload: onePhone, run: ({ phone }) => desk.handBack(phone) },
  };
}
