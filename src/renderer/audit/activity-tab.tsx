import './audit.css';
import { Activity, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { ActorKind, EntryStatus } from '../../preload/contract/audit.ts';
import { ENTRY_STATUSES, STATUSES } from '../../preload/contract/entry-status.ts';
import { useAppState } from '../app-store.ts';
import { Empty } from '../ui/content.tsx';
import { Picker, SearchBox } from '../ui/controls.tsx';
import { Split } from '../ui/split.tsx';
import { isFiltered, setFilter, useAudit } from './audit-store.ts';
import { EntryList } from './entry-list.tsx';
import { StepDetails } from './step-details.tsx';
import { EnlargedPictures } from './step-pictures.tsx';

function Filters(): ReactElement {
  const filter = useAudit((state) => state.filter);
  const phones = useAppState((state) => state.phones);
  return (
    <div className="toolbar filters" data-filtered={isFiltered(filter)}>
      <SearchBox
        label="Search activity"
        value={filter.text ?? ''}
        onChange={(text) => setFilter({ ...filter, text: text || undefined })}
      />
      <Picker<ActorKind | ''>
        label="Filter by actor"
        value={filter.actorKind ?? ''}
        options={[
          { id: '', label: 'Anyone' },
          { id: 'agent', label: 'Agents' },
          { id: 'person', label: 'You' },
          { id: 'system', label: 'Tapwarden' },
        ]}
        onChange={(actorKind) => setFilter({ ...filter, actorKind: actorKind || undefined })}
      />
      <Picker<EntryStatus | ''>
        label="Filter by outcome"
        value={filter.status ?? ''}
        options={[{ id: '', label: 'Any outcome' }, ...ENTRY_STATUSES.map((id) => ({ id, label: STATUSES[id].label }))]}
        onChange={(status) => setFilter({ ...filter, status: status || undefined })}
      />
      {(phones.length > 1 || filter.phone) && (
        <Picker
          label="Filter by phone"
          value={filter.phone ?? ''}
          options={[{ id: '', label: 'Any phone' }, ...phones.map(({ name, title }) => ({ id: name, label: title }))]}
          onChange={(phone) => setFilter({ ...filter, phone: phone || undefined })}
        />
      )}
    </div>
  );
}

function NoMatch(): ReactElement {
  const clear = (
    <Button className="button" onPress={() => setFilter({})}>
      Clear filters
    </Button>
  );
  return (
    <Empty icon={SearchX} title="No step matches" action={clear}>
      This run and every earlier one were searched.
    </Empty>
  );
}

export function ActivityTab(): ReactElement {
  const seqs = useAudit((state) => state.seqs);
  const entry = useAudit(({ entries, selection }) => entries.get(selection?.current ?? -1));
  const isEmpty = useAudit((state) => state.isEmpty);
  const [enlarged, setEnlarged] = useState<number>();
  return (
    <>
      {isEmpty && (
        <Empty icon={Activity} title="Nothing has happened yet">
          Every step that an agent takes is listed here, with its pictures.
        </Empty>
      )}
      {isEmpty === false && <Filters />}
      {isEmpty === false && seqs?.length === 0 && <NoMatch />}
      {seqs && seqs.length > 0 && (
        <Split
          list={<EntryList seqs={seqs} />}
          details={entry && <StepDetails entry={entry} onEnlarge={() => setEnlarged(entry.seq)} />}
        />
      )}
      {entry && entry.seq === enlarged && <EnlargedPictures entry={entry} onClose={() => setEnlarged(undefined)} />}
    </>
  );
}
