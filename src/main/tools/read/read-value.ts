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

/** It has one of `value`, `label` and `identifier`, or none. */
interface ValueResult {
  /** The row, as a message names it. */
  target: string;
  value?: string;
  label?: string;
  identifier?: string;
  complete: boolean;
  notices: string[];
}

const ROW_FIELDS = ['label', 'value', 'identifier'] as const;

export const readValue = defineTool({
  name: 'phone_read_value',
  kind: 'read',
  summary: 'Read a value',
  description: ['Read a target’s full value.'],
  details: ['Says whether it is complete. Refuses secure fields.'],
  arguments: z.strictObject({
    ...targetArguments,
    field: z.enum(ROW_FIELDS).optional(),
    max_chars: z.int().min(1).max(65_536).optional(),
  }),
  asked: (args, quoted) => `Read the value of ${targetName(args, quoted)}`,
  prepare: ({ max_chars: most = 8192, field, ...args }) => {
    const target = requiredTarget(args);
    return async (phone) => {
      const scene = await phone.look();
      const row = await phone.withWholeValue(rowToRead(phone, target, scene), scene);
      if (row.secure) {
        throw new Refusal('not_supported', `${describe(row)} is a secure field.`, 'Its value is never read out.');
      }
      return fullValue(row, most, field);
    };
  },
  render: ({ target, complete, notices, ...texts }: ValueResult) => {
    const field = ROW_FIELDS.find((each) => texts[each] !== undefined);
    const said = field ? `${field}=${quote(texts[field] ?? '')}` : `${target} has no value`;
    return [`complete=${complete}`, ...formatNotices(notices), said];
  },
});

/** What lies behind an alert may no longer be true. */
export function rowToRead(phone: ReadContext, target: Target, scene: Scene): Row {
  const { row } = findUnlessAlert(phone, target, scene);
  if (!isInFront(row, scene.view)) throw alertPresent(scene);
  return row;
}

function fullValue(row: Row, most: number, field?: (typeof ROW_FIELDS)[number]): ValueResult {
  // A row leaves out a value that repeats its label, and some text is only a label.
  const value = row.value ?? row.members.find(({ kind }) => kind === row.kind)?.value;
  const read = field ?? (value === undefined ? 'label' : 'value');
  const text = read === 'value' ? value : row[read];
  if (text === undefined) return { target: describe(row), complete: true, notices: [] };
  const shown = clip(text, most);
  const notices = [
    shown.length < text.length && `these are the first ${most} characters; raise max_chars.`,
    read === 'value' && row.valueCut && 'iOS gives only the first 512 characters of a field.',
    isRedacted(text) && 'private text in it is redacted.',
  ].filter((notice) => notice !== false);
  return {
    target: describe(row),
    [read]: shown,
    complete: notices.length === 0,
    notices,
  };
}
