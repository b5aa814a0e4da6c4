import { z } from 'zod';
import type { Size } from '../../../preload/contract/geometry.ts';
import type { Halt } from '../../../preload/contract/phone.ts';
import { defineTool } from '../tool.ts';

export interface StatusResult {
  drivable: boolean;
  state?: string;
  next_step?: string;
  device: { name: string; title: string; simulated: boolean; size?: Size };
  stream_error?: string;
  front_app?: string;
  front_app_allowed?: boolean;
  /** The front app's language, if the gate has no words for it, so that every named control asks. */
  unknown_language?: string;
  /** Present for a client that is limited to these. */
  only_apps?: string[];
  halt: Pick<Halt, 'reason' | 'by'> | null;
  /** The client whose turn it is. */
  driver?: string;
  pending_approvals: number;
  policy_enabled: boolean;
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
      const { obstacle, size, frontApp, halt, ...now } = await phone.status(caller);
      const { name, title, simulated } = phone.identity;
      return {
        drivable: !obstacle,
        state: obstacle?.state ?? (now.isIdle ? 'idle' : undefined),
        next_step: obstacle?.nextStep,
        device: { name, title, simulated, size },
        stream_error: now.streamError,
        front_app: frontApp?.id,
        unknown_language: now.unknownLanguage,
        front_app_allowed: frontApp?.isAllowed,
        only_apps: caller.reach.apps === 'all' ? undefined : caller.reach.apps,
        halt: halt ? { reason: halt.reason, by: halt.by } : null,
        driver: now.activeClient,
        pending_approvals: now.pendingApprovals,
        policy_enabled: now.isPolicyEnabled,
        instances: phones.map(({ identity }) => identity.name),
      };
    },
});
