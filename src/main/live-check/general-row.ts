import type { ListedRow } from '../screen/listed.ts';
import { plain } from '../screen/text.ts';

const IDENTIFIERS = ['com.apple.settings.general', 'General'];
/** Where the row has no identifier, as before iOS 18. A name that is missing here only skips the tap. */
const LABELS =
  'General Allgemein Général Generali Geral Algemeen Allmänt Generelt Yleiset Ogólne Obecné Genel Основные 一般 通用 일반 عام'.split(
    ' ',
  );

/** General only opens a page, on every iOS. No other row is known to be that harmless. */
export function generalRow(rows: ListedRow[]): { kind: string; label: string } | undefined {
  const row = rows.find(
    ({ kind, identifier = '', label = '' }) =>
      ['Cell', 'Button'].includes(kind) && (IDENTIFIERS.includes(identifier) || LABELS.includes(plain(label))),
  );
  return row?.label === undefined ? undefined : { kind: row.kind, label: row.label };
}
