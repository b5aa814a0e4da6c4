import { type PolicySettings, settingsSchema } from './settings.ts';

export const DEFAULT_POLICY: PolicySettings = settingsSchema.parse({}).policy;
