import type { RuleFields } from './payloads.ts';

export interface RuleView {
  name: string;
  verdict: 'allow' | 'ask' | 'deny';
  sentence: string;
  uses: number;
  lastUsedAt?: number;
  /** Why it lets nothing through any more, if it does not. */
  lapsed?: string;
  /** Those that the form can edit. */
  fields: RuleFields;
  endsAt?: number;
}

export interface TrustableFlow {
  id: string;
  name: string;
  app?: string;
  hash: string;
  inputs: { name: string; default?: string }[];
}

export interface RulesView {
  rules: RuleView[];
  flows: TrustableFlow[];
  /** The variable that sets the rules, which the window then cannot change. */
  overriddenBy?: string;
}
