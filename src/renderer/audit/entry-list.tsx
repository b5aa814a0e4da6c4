import { type ReactElement, useEffect, useMemo } from 'react';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { Sentence } from '../ui/content.tsx';
import { capitalised, dayAndTime, duration } from '../ui/format.ts';
import { type RowProps, VirtualRows } from '../ui/virtual-rows.tsx';
import { rangeOf, selectEntry, useAudit, wantEntry } from './audit-store.ts';
import { actorOf, OUTCOMES, OutcomeIcon } from './outcomes.tsx';

/** Only what departs from the ordinary gets a word. */
function remarkOn({ verdict, outcome }: AuditEntry): string | undefined {
  if (verdict === 'denied' || (verdict === 'approved' && outcome === 'applied')) return capitalised(verdict);
  return outcome === 'applied' || outcome === 'ok' ? undefined : OUTCOMES[outcome].label;
}

function EntryRow({ seq, previous, ...row }: RowProps & { seq: number; previous?: number }): ReactElement {
  const entry = useAudit(({ entries }) => entries.get(seq));
  const previousRun = useAudit(({ entries }) => entries.get(previous ?? -1)?.run);
  useEffect(() => {
    if (!entry) wantEntry(seq);
  }, [entry, seq]);
  const remark = entry && remarkOn(entry);
  return (
    <div
      {...row}
      className="row entry"
      data-kind={entry?.kind}
      data-new-run={entry && previousRun && previousRun !== entry.run}
    >
      {entry && (
        <>
          <time className="numeric muted">{dayAndTime(entry.time)}</time>
          <OutcomeIcon entry={entry} />
          <span className="clipped entry-summary">
            <Sentence text={entry.summary} />
          </span>
          {remark && <span className={`caption ${OUTCOMES[entry.outcome].tone}`}>{remark}</span>}
          <span className="clipped muted entry-actor">{actorOf(entry)}</span>
          <span className="numeric muted entry-duration">{entry.durationMs ? duration(entry.durationMs) : ''}</span>
        </>
      )}
    </div>
  );
}

export function EntryList({ seqs }: { seqs: number[] }): ReactElement {
  const selection = useAudit((state) => state.selection);
  const current = useMemo(() => (selection ? seqs.lastIndexOf(selection.current) : -1), [seqs, selection]);
  const range = selection && rangeOf(selection);
  return (
    <VirtualRows
      role="listbox"
      aria-label="Activity log"
      aria-multiselectable
      count={seqs.length}
      rowHeight={28}
      current={current}
      followsEnd={!selection}
      onMove={(index, extend) => selectEntry(seqs[index], extend)}
      onKeyDown={({ key }) => key === 'Escape' && selectEntry(undefined)}
    >
      {(index, row) => {
        const seq = seqs[index] as number;
        return (
          <EntryRow
            key={seq}
            {...row}
            seq={seq}
            previous={seqs[index - 1]}
            role="option"
            aria-selected={range !== undefined && seq >= range.fromSeq && seq <= range.toSeq}
            aria-posinset={index + 1}
            aria-setsize={seqs.length}
          />
        );
      }}
    </VirtualRows>
  );
}
