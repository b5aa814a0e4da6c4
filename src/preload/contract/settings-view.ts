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

export interface SettingsView {
  file: string;
  policyEnabled: boolean;
  /** Whether a yes in the window counts. */
  canApprove: boolean;
  /** Each way in which the policy protects less than the default, as a sentence. */
  weaknesses: string[];
  policy: PolicyField[];
  signing: { team?: string; bundle_id?: string; overriddenBy?: string };
}

export interface SecretView {
  name: string;
  source: 'keychain' | 'environment';
}
