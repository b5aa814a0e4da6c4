import type { PolicySettings, Settings } from '../config/settings.ts';
import { Gate } from './gate.ts';
import { Redactor } from './redactor.ts';
import type { TypedSecrets } from './typed-secrets.ts';

/** The policy as one value, replaced whole when the owner changes a setting. */
export interface Policy {
  settings: PolicySettings;
  gate: Gate;
  redactor: Redactor;
}

/** The settings and the policy in force. Both change under whoever holds this, so read them at each use. */
export interface Config {
  readonly settings: Settings;
  readonly policy: Policy;
}

export function buildPolicy(settings: PolicySettings, secrets: TypedSecrets): Policy {
  const redactor = new Redactor(settings.redact_patterns, secrets, settings.extra_redact_patterns);
  return { settings, gate: new Gate(settings), redactor };
}
