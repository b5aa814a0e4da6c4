/** What the window and the log call each policy setting. */
const LABELS: Record<string, string> = {
  enabled: 'Policy',
  confirm_destructive: 'Destructive actions',
  confirm_reaching_a_person: 'Reaching a person',
  confirm_permissions: 'Granting access',
  confirm_changes: 'Saving changes',
  confirm_new_sites: 'New sites',
  confirm_typed_text: 'Typed text',
  confirm_unknown_language: 'Unknown languages',
  confirm_all: 'Every input',
  require_task: 'Require a task',
  reviewer: 'A second opinion',
  reviewer_wait_s: 'Seconds for a second opinion',
  app_allowlist: 'Allowed apps',
  app_blocklist: 'Blocked apps',
  allowed_url_schemes: 'URL schemes',
  apps: 'Exceptions by app',
  approval_wait_s: 'Seconds to wait',
  max_consecutive_failures: 'Failures in a row',
  loop_detection_window: 'Going in circles',
  redact_screenshots: 'Mask pictures',
  redact_patterns: 'Patterns',
  destructive_labels: 'Destructive words',
  person_labels: 'Words for reaching a person',
  permission_labels: 'Words for granting access',
};

/** A list and its `extra_` list share a name, since the window shows them as one. */
export function labelOf(key: string): string {
  const name = key.replace(/^extra_/, '');
  return LABELS[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
}
