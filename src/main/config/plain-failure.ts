import type { z } from 'zod';
import { messageOf } from '../refusal.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'is not there',
  EACCES: 'is not open to this user',
  EPERM: 'is not open to this user',
  EISDIR: 'is a folder',
  ENOTDIR: 'has a file where its path needs a folder',
  EEXIST: 'exists already',
  EROFS: 'is on a read-only disk',
  ENOSPC: 'does not fit, since the disk is full',
  EDQUOT: 'does not fit in this user’s disk quota',
  EBUSY: 'is in use',
  ENAMETOOLONG: 'has too long a name',
};

/** Node's own wording, such as `ENOENT: no such file or directory, open '/a/b'`. It may be inside a longer message. */
const SYSTEM_ERROR = /\b(E[A-Z]{2,}): ([^,\n]+), \w+(?: '(.*?)'(?: -> '(.*?)')?(?=$|[\s.]))?\.?/gm;

/** An error's message, with the system's codes put into words. */
export function plainFailure(error: unknown): string {
  return messageOf(error).replace(
    SYSTEM_ERROR,
    (_whole, code: string, cause: string, from?: string, to?: string) =>
      `${to ?? from ?? 'The file'} ${FILE_FAULTS[code] ?? `cannot be used: ${cause}`}.`,
  );
}

const KINDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  string: 'text',
  array: 'a list',
};

/** Words for zod's commonest complaints. A schema's own message outranks them. */
export const plainIssue: z.core.$ZodErrorMap = (issue) => {
  const unit = issue.origin === 'string' ? ' characters' : issue.origin === 'array' ? ' entries' : '';
  switch (issue.code) {
    case 'too_big':
      return `The most is ${issue.maximum.toLocaleString('en')}${unit}.`;
    case 'too_small':
      if (unit && Number(issue.minimum) === 1) return 'It cannot be empty.';
      return `It must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}${unit}.`;
    case 'invalid_type':
      return `It must be ${KINDS[issue.expected] ?? 'a table'}.`;
    case 'invalid_value':
      return `It must be one of ${issue.values.map(String).join(', ')}.`;
    default:
      return undefined;
  }
};
