export type AppSwitches = Record<string, Record<string, boolean>>;

export type PolicyControl =
  | { kind: 'switch'; value: boolean }
  | { kind: 'number'; value: number }
  /** No value means the built-in list. */
  | { kind: 'list'; value?: string[] }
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
  policy: PolicyField[];
  signing: { team?: string; bundle_id?: string; overriddenBy?: string };
}

export interface SecretView {
  name: string;
  source: 'keychain' | 'environment';
}
