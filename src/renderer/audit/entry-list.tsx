import { type ReactElement, useMemo } from 'react';
import { effectsOf } from '../../preload/contract/account.ts';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { STATUSES, statusOf } from '../../preload/contract/entry-status.ts';
import { stakesOf } from '../../preload/contract/entry-wording.ts';
import { usePhoneTitle } from '../app-store.ts';
import { dayAndTime, duration } from '../ui/format.ts';
import { type RowProps, VirtualRows } from '../ui/virtual-rows.tsx';
import { isFiltered, rangeOf, selectEntry, useAudit, useEntry } from './audit-store.ts';
import { actorOf, OutcomeIcon, toneOf } from './outcomes.tsx';
import { Summary } from './summary.tsx';

function EntryCells({ entry }: { entry: AuditEntry }): ReactElement {
  const phoneTitle = usePhoneTitle(entry.phone, entry.phoneId);
  const [status, effects] = [statusOf(entry), effectsOf(entry)];
  const stakes = effects.map(stakesOf).filter(Boolean).join(' · ');
  // A call that ends as Denied may have sent two messages before that.
  const done = effects.filter(({ result, effects: kinds }) => result === 'done' && kinds.length > 0).length;
  // Only what departs from the ordinary gets a word.
  const isOrdinary = status === 'applied' || status === 'ok';
  return (
    <>
      <time className="numeric muted">{dayAndTime(entry.time)}</time>
      <OutcomeIcon entry={entry} />
      <span className="clipped entry-summary">
        <Summary entry={entry} />
        {stakes && <bdi className="entry-stakes">{stakes}</bdi>}
      </span>
      {done > 0 && effects.length > 1 && <span className="caption tone-good">{done} done</span>}
      {!isOrdinary && <span className={`caption ${toneOf(status)}`}>{STATUSES[status].label}</span>}
      {/* A setting belongs to no phone, though the log files it under one. */}
      {phoneTitle && (
        <bdi className="clipped muted entry-phone" title={phoneTitle}>
          {entry.tool === 'settings' ? '' : phoneTitle}
        </bdi>
      )}
      <span className="clipped muted entry-actor">{actorOf(entry)}</span>
      <span className="numeric muted entry-duration">{entry.durationMs ? duration(entry.durationMs) : ''}</span>
    </>
  );
}

function EntryRow({ seq, previous, ...row }: RowProps & { seq: number; previous?: number }): ReactElement {
  const entry = useEntry(seq);
  const previousRun = useAudit(({ entries }) => entries.get(previous ?? -1)?.run);
  // A filter may hide the batch, and its steps would then seem to belong to the row above.
  const isNested = useAudit(({ filter }) => entry?.parent !== undefined && !isFiltered(filter));
  return (
    <div
      {...row}
      className="row entry"
      data-kind={entry?.kind}
      data-nested={isNested}
      data-new-run={entry && previousRun && previousRun !== entry.run}
    >
      {entry && <EntryCells entry={entry} />}
    </div>
  );
}

export function EntryList({ seqs }: { seqs: Uint32Array }): ReactElement {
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
