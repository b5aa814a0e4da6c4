import { z } from 'zod';
import { isInScope } from '../../policy/scope.ts';
import type { PhoneSession } from '../../session/session.ts';
import { defineTool } from '../tool.ts';

const FRONT_APP_PATIENCE_MS = 3000;

export const status = defineTool({
  name: 'phone_status',
  effect: 'immediate',
  summary: 'Checked the status',
  description: [
    'Whether the phone can be driven, and if not, what to do.',
    'Also the front app, halt, pending approvals and instances (phone names).',
  ],
  arguments: z.strictObject({}),
  prepare:
    () =>
    async ({ session, call, instances }) => {
      const { health, reader, frames, control, approvals, services } = session.parts;
      await health.probe();
      const isSeen = health.condition === 'ready' && !control.takeover;
      const app = isSeen
        ? await reader.frontApp(AbortSignal.timeout(FRONT_APP_PATIENCE_MS)).catch(() => undefined)
        : undefined;
      const { name, title, simulated, size, halt, driver } = session.view();
      const obstacle = obstacleTo(session, call.client.id);
      const report = {
        drivable: !obstacle,
        ...obstacle,
        device: { name, title, simulated, size },
        stream_error: frames.fault,
        front_app: app,
        front_app_allowed: app === undefined ? undefined : isInScope(app, services.policy.settings),
        halt: halt ? { reason: halt.reason, by: halt.by } : null,
        driver,
        pending_approvals: approvals.views().length,
        policy_enabled: services.policy.settings.enabled,
        instances: instances.all().map(({ identity }) => identity.name),
      };
      return { text: JSON.stringify(report) };
    },
});

function obstacleTo(
  { parts: { health, control } }: PhoneSession,
  clientId: string,
): { state: string; next_step?: string } | undefined {
  const { condition, trouble } = health;
  if (trouble) return { state: condition, next_step: `${trouble.what}. ${trouble.nextStep}` };
  const refusal = control.refusal() ?? control.refusalOfTurn(clientId);
  return refusal && { state: refusal.code, next_step: `${refusal.message} ${refusal.hint}` };
}
