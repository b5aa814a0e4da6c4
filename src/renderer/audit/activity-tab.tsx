import './audit.css';
import { Activity, Play, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { ActorKind, EntryStatus } from '../../preload/contract/audit.ts';
import { ENTRY_STATUSES, STATUSES } from '../../preload/contract/entry-status.ts';
import { GoalBox } from '../agent/goal-box.tsx';
import { shownPhoneOf, useAppState } from '../app-store.ts';
import { runSample } from '../flows/flows-store.ts';
import { ReturningReport } from '../report/report.tsx';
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
    <div className="toolbar filters">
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
      <Picker
        label="Filter by phone"
        value={filter.phone ?? ''}
        options={[{ id: '', label: 'Any phone' }, ...phones.map(({ name, title }) => ({ id: name, label: title }))]}
        onChange={(phone) => setFilter({ ...filter, phone: phone || undefined })}
      />
    </div>
  );
}

function NoEntries(): ReactElement {
  const isPractice = useAppState((state) => shownPhoneOf(state)?.simulated);
  if (!useAudit(({ filter }) => isFiltered(filter))) {
    const sample = (
      <Button className="button primary" onPress={runSample}>
        <Play />
        Run a sample flow
      </Button>
    );
    return (
      <Empty icon={Activity} title="Nothing has happened yet" action={isPractice && sample}>
        Type a goal below, connect an agent, or switch the mirror to Touch and try the phone yourself. Every step is
        listed here.
      </Empty>
    );
  }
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
  const [enlarged, setEnlarged] = useState<number>();
  return (
    <>
      <ReturningReport />
      <Filters />
      {seqs?.length === 0 && <NoEntries />}
      {seqs && seqs.length > 0 && (
        <Split
          list={<EntryList seqs={seqs} />}
          details={entry && <StepDetails entry={entry} onEnlarge={() => setEnlarged(entry.seq)} />}
        />
      )}
      <GoalBox />
      {entry && entry.seq === enlarged && <EnlargedPictures entry={entry} onClose={() => setEnlarged(undefined)} />}
    </>
  );
}
