import type { PolicyField } from '../../preload/contract/settings-view.ts';

const GROUPS: Record<string, string[]> = {
  'What asks first': [
    'enabled',
    'require_task',
    'confirm_destructive',
    'confirm_reaching_a_person',
    'confirm_permissions',
    'confirm_changes',
    'confirm_new_sites',
    'confirm_typed_text',
    'confirm_unknown_language',
    'confirm_all',
  ],
  'Apps and sites': ['app_blocklist', 'app_allowlist', 'apps', 'allowed_sites', 'allowed_url_schemes'],
  Approvals: ['approvers', 'approval_wait_s'],
  'Automatic halts': ['max_consecutive_failures', 'loop_detection_window'],
  Redaction: ['redact_screenshots', 'redact_patterns'],
  Words: ['destructive_labels', 'person_labels', 'permission_labels'],
};

/** These stand beside the model that they use. */
export const REVIEWER_KEYS = ['reviewer', 'reviewer_wait_s'];

/** A setting, and the `extra_` list that adds to it if it has one. */
export interface PlacedField {
  field: PolicyField;
  extra?: PolicyField;
}

/** A setting that is not placed above still appears, under Other. */
export function grouped(fields: PolicyField[]): { title: string; fields: PlacedField[] }[] {
  const named = (key: string): PolicyField | undefined => fields.find((field) => field.key === key);
  const placed = Object.values(GROUPS).flatMap((keys) => keys.flatMap((key) => [key, `extra_${key}`]));
  const others = fields.map(({ key }) => key).filter((key) => ![...placed, ...REVIEWER_KEYS].includes(key));
  return Object.entries({ ...GROUPS, Other: others })
    .map(([title, keys]) => ({
      title,
      fields: keys.flatMap((key) => named(key) ?? []).map((field) => ({ field, extra: named(`extra_${field.key}`) })),
    }))
    .filter((group) => group.fields.length > 0);
}
