import type { PolicyField } from '../../preload/contract/settings-view.ts';

const GROUPS = {
  'Leaving a phone alone': ['require_task'],
  'What asks first': [
    'confirm_destructive',
    'confirm_reaching_a_person',
    'confirm_permissions',
    'confirm_changes',
    'confirm_new_sites',
  ],
  Apps: ['app_blocklist', 'app_allowlist', 'apps'],
  Sites: ['allowed_sites'],
  Redaction: ['redact_screenshots', 'redact_patterns'],
  'The gate': ['enabled', 'confirm_all', 'confirm_typed_text', 'confirm_unknown_language', 'allowed_url_schemes'],
  Approvals: ['approvers', 'approval_wait_s'],
  'Automatic halts': ['max_consecutive_failures', 'loop_detection_window'],
  Words: ['destructive_labels', 'person_labels', 'permission_labels'],
};

/** These stand beside the model that they use. */
export const REVIEWER_KEYS = ['reviewer', 'reviewer_wait_s'];

/** A setting that is not placed above still appears, under Other. */
export type GroupTitle = keyof typeof GROUPS | 'Other';

/** The groups in each section of Settings that has any. */
export const SECTION_GROUPS = {
  Asking: ['Leaving a phone alone', 'What asks first'],
  'Apps and sites': ['Apps', 'Sites'],
  Privacy: ['Redaction'],
  Advanced: ['The gate', 'Approvals', 'Automatic halts', 'Words', 'Other'],
} satisfies Record<string, GroupTitle[]>;

export function sectionOf(key: string): string | undefined {
  const group = Object.entries(GROUPS).find(([, keys]) => keys.includes(key))?.[0] ?? 'Other';
  return Object.entries<string[]>(SECTION_GROUPS).find(([, groups]) => groups.includes(group))?.[0];
}

/** A setting, and the `extra_` list that adds to it if it has one. */
export interface PlacedField {
  field: PolicyField;
  extra?: PolicyField;
}

export function fieldsOf(title: GroupTitle, fields: PolicyField[]): PlacedField[] {
  const named = (key: string): PolicyField | undefined => fields.find((field) => field.key === key);
  const placed = Object.values(GROUPS).flatMap((keys) => keys.flatMap((key) => [key, `extra_${key}`]));
  const others = fields.map(({ key }) => key).filter((key) => ![...placed, ...REVIEWER_KEYS].includes(key));
  return (title === 'Other' ? others : GROUPS[title])
    .flatMap((key) => named(key) ?? [])
    .map((field) => ({ field, extra: named(`extra_${field.key}`) }));
}
