import { z } from 'zod';
import { isRedacted } from '../../policy/typed-secrets.ts';
import { Refusal } from '../../refusal.ts';
import { formatNotices } from '../../screen/format.ts';
import type { Row } from '../../screen/row.ts';
import { clip, quote } from '../../screen/text.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import { alertPresent } from '../../session/input/refusals.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { describe, type Target } from '../../session/output/targets.ts';
import { isInFront } from '../targets/sought.ts';
import { requiredTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { findUnlessAlert } from '../touch/tapping.ts';

/** It has `value`, or else `label`, or neither. */
interface ValueResult {
  /** The row, as a message names it. */
  target: string;
  value?: string;
  label?: string;
  complete: boolean;
  notices: string[];
}

export const readValue = defineTool({
  name: 'phone_read_value',
  kind: 'read',
  summary: 'Read a value',
  description: [
    "Read a target's full value, behind its preview.",
    'Says whether it is complete. Refuses secure fields.',
  ],
  arguments: z.strictObject({ ...targetArguments, max_chars: z.int().min(1).max(65_536).optional() }),
  asked: (args, quoted) => `Read the value of ${targetName(args, quoted)}`,
  prepare: ({ max_chars: most = 8192, ...args }) => {
    const target = requiredTarget(args);
    return async (phone) => {
      const row = rowToRead(phone, target, await phone.look());
      if (row.secure) {
        throw new Refusal('not_supported', `${describe(row)} is a secure field.`, 'Its value is never read out.');
      }
      return fullValue(row, most);
    };
  },
  render: ({ target, value, label, complete, notices }: ValueResult) => {
    const text = value ?? label;
    const said =
      text === undefined ? `${target} has no value` : `${value === undefined ? 'label' : 'value'}=${quote(text)}`;
    return [`complete=${complete}`, ...formatNotices(notices), said];
  },
});

/** What lies behind an alert may no longer be true. */
export function rowToRead(phone: ReadContext, target: Target, scene: Scene): Row {
  const { row } = findUnlessAlert(phone, target, scene);
  if (!isInFront(row, scene.view)) throw alertPresent(scene);
  return row;
}

function fullValue(row: Row, most: number): ValueResult {
  // A row leaves out a value that repeats its label, and some text is only a label.
  const value = row.value ?? row.members.find(({ kind }) => kind === row.kind)?.value;
  const text = value ?? row.label;
  if (text === undefined) return { target: describe(row), complete: true, notices: [] };
  const shown = clip(text, most);
  const notices = [
    shown.length < text.length && `these are the first ${most} characters; raise max_chars.`,
    row.valueCut && 'iOS gives only the first 512 characters of a field.',
    isRedacted(text) && 'private text in it is redacted.',
  ].filter((notice) => notice !== false);
  return {
    target: describe(row),
    [value === undefined ? 'label' : 'value']: shown,
    complete: notices.length === 0,
    notices,
  };
}
