export type AppSwitches = Record<string, Record<string, boolean>>;

export type PolicyControl =
  | { kind: 'switch'; value: boolean }
  | { kind: 'number'; value: number }
  /** No value means a built-in list that cannot be shown entry by entry. */
  | { kind: 'list'; value?: string[]; defaults: string[] }
  | { kind: 'choices'; value: string[]; choices: string[] }
  | { kind: 'apps'; value: AppSwitches; switches: string[] };

export interface PolicyField {
  key: string;
  description: string;
  control: PolicyControl;
  isDefault: boolean;
  /** The variable or flag that outranks the settings file. */
  overriddenBy?: string;
}

/** A way in which the policy protects less than the default. */
export interface Weakness {
  /** The key in `policy` where it is mended. */
  setting: string;
  sentence: string;
}

export interface SettingsView {
  file: string;
  /** Why the file as it now is was not taken up. */
  fault?: string;
  warnings: string[];
  policyEnabled: boolean;
  /** Whether a yes in the window counts. */
  canApprove: boolean;
  /** The gravest first. */
  weaknesses: Weakness[];
  hasAllowRules: boolean;
  policy: PolicyField[];
  signing: { team?: string; bundle_id?: string; overriddenBy?: string };
}

export interface SecretView {
  name: string;
  source: 'keychain' | 'environment';
  /** Where it is tied to. */
  apps?: string[];
  sites?: string[];
}
