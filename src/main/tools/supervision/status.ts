import { z } from 'zod';
import type { Size } from '../../../preload/contract/geometry.ts';
import type { PhoneStatus } from '../../session/status.ts';
import { defineTool } from '../tool.ts';

export interface StatusResult extends Omit<PhoneStatus, 'size'> {
  device: { name: string; title: string; simulated: boolean; size?: Size };
  instances: string[];
}

export const status = defineTool({
  name: 'phone_status',
  kind: 'immediate',
  needsNoTask: true,
  summary: 'Checked the status',
  description: ['Whether the phone can be driven, and what to do if not.'],
  details: ['Also the front app, halt, pending approvals and instances (phone names).'],
  arguments: z.strictObject({}),
  prepare:
    () =>
    async ({ phone, phones, caller }): Promise<StatusResult> => {
      const { drivable, state, next_step, size, ...rest } = await phone.status(caller);
      const { name, title, simulated } = phone.identity;
      const instances = phones.map(({ identity }) => identity.name);
      return { drivable, state, next_step, device: { name, title, simulated, size }, ...rest, instances };
    },
});
