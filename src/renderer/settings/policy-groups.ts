import type { PolicyField } from '../../preload/contract/settings-view.ts';
import { capitalised } from '../ui/format.ts';

const GROUPS: Record<string, Record<string, string>> = {
  'What asks first': {
    enabled: 'Policy',
    confirm_destructive: 'Destructive actions',
    confirm_reaching_a_person: 'Reaching a person',
    confirm_permissions: 'Granting access',
    confirm_typed_text: 'Typed text',
    confirm_all: 'Every input',
  },
  Apps: {
    app_allowlist: 'Allowed apps',
    app_blocklist: 'Blocked apps',
    allowed_url_schemes: 'URL schemes',
    apps: 'Exceptions by app',
  },
  Approvals: { approvers: 'Approvers', approval_wait_s: 'Seconds to wait' },
  'Automatic halts': { max_consecutive_failures: 'Failures in a row', loop_detection_window: 'Going in circles' },
  Redaction: { redact_screenshots: 'Mask pictures', redact_patterns: 'Patterns' },
  Words: {
    extra_destructive_labels: 'More destructive words',
    extra_person_labels: 'More words for reaching a person',
    extra_permission_labels: 'More words for granting access',
    destructive_labels: 'Destructive words',
    person_labels: 'Words for reaching a person',
    permission_labels: 'Words for granting access',
  },
};

const LABELS: Record<string, string> = Object.assign({}, ...Object.values(GROUPS));

export function labelOf(key: string): string {
  return LABELS[key] ?? capitalised(key.replaceAll('_', ' '));
}

/** A setting that is not placed above still appears, under Other. */
export function grouped(fields: PolicyField[]): { title: string; fields: PolicyField[] }[] {
  const placed = Object.entries(GROUPS).map(([title, labels]) => ({
    title,
    fields: Object.keys(labels).flatMap((key) => fields.filter((field) => field.key === key)),
  }));
  const other = { title: 'Other', fields: fields.filter(({ key }) => !(key in LABELS)) };
  return [...placed, other].filter((group) => group.fields.length > 0);
}
