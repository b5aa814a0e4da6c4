/** What an input would do to the owner's world. `change` commits an edit or a choice, and `other` is whatever has no name here, or is not known. */
export const EFFECTS = ['send', 'pay', 'delete', 'social', 'account', 'access', 'secret', 'change', 'other'] as const;

export type Effect = (typeof EFFECTS)[number];
