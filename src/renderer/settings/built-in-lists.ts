interface BuiltInList {
  purpose: string;
  holds: string;
  /** Absent for a list that is dropped one entry at a time. */
  ifDropped?: string;
}

export const BUILT_IN_LISTS: Record<string, BuiltInList | undefined> = {
  app_blocklist: {
    purpose: 'Agents can neither see nor touch these apps.',
    holds: 'Wallet, banking and payment apps, password managers and authenticators',
  },
  redact_patterns: {
    purpose: 'Text that matches one of these regular expressions is hidden from agents and the log.',
    holds: 'One-time codes, card and id numbers, IBANs, email addresses, tokens in links and recovery phrases',
    ifDropped:
      'Agents will read one-time codes, card numbers and the rest in clear, unless a pattern of yours matches them.',
  },
  destructive_labels: {
    purpose: 'A control that says one of these asks as a destructive action.',
    holds: 'Pay, Delete, Sign Out and their like, in many languages',
    ifDropped: 'Agents will pay and delete without asking, unless the control says a word of yours.',
  },
  person_labels: {
    purpose: 'A control that says one of these asks as reaching a person.',
    holds: 'Call, Post, Share and their like, in many languages',
    ifDropped: 'Agents will call, post and share without asking, unless the control says a word of yours.',
  },
  permission_labels: {
    purpose: 'A control that says one of these asks as granting access.',
    holds: 'Allow, Trust and their like, in many languages',
    ifDropped: 'Agents will grant access without asking, unless the control says a word of yours.',
  },
};
