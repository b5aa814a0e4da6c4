import { useEffect } from 'react';
import { create } from 'zustand';
import type { AuditEntry, AuditFilter } from '../../preload/contract/audit.ts';
import { coalesce } from '../../preload/contract/coalesce.ts';
import { bridge } from '../bridge.ts';
import { showTab } from '../tab-store.ts';
import { attempt } from '../ui/toasts.tsx';

interface AuditState {
  filter: AuditFilter;
  /** Every matching entry's number, in the order of the rows; absent until the first answer. */
  seqs?: Uint32Array;
  /** Whether the whole log is empty, whatever the filter; absent until the first answer. */
  isEmpty?: boolean;
  /** Only the entries that have been on screen lately. */
  entries: ReadonlyMap<number, AuditEntry>;
  /** A range runs from `anchor` to `current`, in either direction. */
  selection?: { anchor: number; current: number };
}

const SEARCH_DELAY_MS = 150;
const MOST_CACHED = 600;

export const useAudit = create<AuditState>(() => ({ filter: {}, entries: new Map() }));

export function isFiltered(filter: AuditFilter): boolean {
  return Object.values(filter).some(Boolean);
}

async function search(): Promise<void> {
  const { filter } = useAudit.getState();
  const seqs = await bridge.findEntries(filter);
  if (!seqs || filter !== useAudit.getState().filter) return;
  useAudit.setState({ seqs, isEmpty: seqs.length === 0 && !isFiltered(filter) });
}

const searchSoon = coalesce(SEARCH_DELAY_MS, () => attempt(search()));

export function setFilter(filter: AuditFilter): void {
  useAudit.setState({ filter, selection: undefined });
  searchSoon();
}

function remember(fresh: AuditEntry[]): void {
  const { entries, selection } = useAudit.getState();
  const selected = entries.get(selection?.current ?? -1);
  const kept = [...[...entries.values()].slice(-MOST_CACHED), ...(selected ? [selected] : []), ...fresh];
  useAudit.setState({ entries: new Map(kept.map((entry) => [entry.seq, entry])) });
}

const wanted = new Set<number>();

/** Rows ask one by one as they appear; those of one render go to main together. */
function wantEntry(seq: number): void {
  if (wanted.size === 0) {
    queueMicrotask(() => {
      attempt(bridge.getEntries({ seqs: [...wanted] }).then(remember));
      wanted.clear();
    });
  }
  wanted.add(seq);
}

export function useEntry(seq: number | undefined): AuditEntry | undefined {
  const entry = useAudit(({ entries }) => entries.get(seq ?? -1));
  useEffect(() => {
    if (!entry && seq !== undefined) wantEntry(seq);
  }, [entry, seq]);
  return entry;
}

export function selectEntry(seq: number | undefined, extend = false): void {
  useAudit.setState(({ selection }) => ({
    selection: seq === undefined ? undefined : { anchor: extend && selection ? selection.anchor : seq, current: seq },
  }));
}

export function rangeOf({ anchor, current }: NonNullable<AuditState['selection']>): { fromSeq: number; toSeq: number } {
  return { fromSeq: Math.min(anchor, current), toSeq: Math.max(anchor, current) };
}

function appended(seqs: Uint32Array, seq: number): Uint32Array {
  const longer = new Uint32Array(seqs.length + 1).fill(seq, -1);
  longer.set(seqs);
  return longer;
}

bridge.onEntry((entry) => {
  remember([entry]);
  const { filter, seqs, entries } = useAudit.getState();
  // Only main knows whether it matches a filter.
  if (isFiltered(filter) || !seqs) return searchSoon();
  if (seqs.lastIndexOf(entry.seq) >= 0) return;
  const last = seqs.at(-1) ?? -1;
  const goesLast =
    entry.parent === undefined ? entry.seq > last : [last, entries.get(last)?.parent].includes(entry.parent);
  if (goesLast) useAudit.setState({ seqs: appended(seqs, entry.seq), isEmpty: false });
  else searchSoon();
});
attempt(search());

export function showEntry(seq: number): void {
  showTab('activity');
  setFilter({});
  selectEntry(seq);
}
