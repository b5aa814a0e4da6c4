import './tasks.css';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { LoggedEffect } from '../../preload/contract/account.ts';
import type { Receipt } from '../../preload/contract/task.ts';
import { useAgent } from '../agent/agent-store.ts';
import { GoalBox } from '../agent/goal-box.tsx';
import { useAppState } from '../app-store.ts';
import { showEntry } from '../audit/audit-store.ts';
import { usePictures } from '../audit/step-pictures.tsx';
import { bridge } from '../bridge.ts';
import { ReturningReport } from '../report/report.tsx';
import { Scroller } from '../ui/content.tsx';
import { dayAndMinute } from '../ui/format.ts';
import { useImageUrl } from '../ui/hooks.ts';
import { attempt } from '../ui/toasts.tsx';
import { OtherWaysIn, Welcome } from '../welcome/welcome.tsx';
import { KeepTask } from './keep-task.tsx';
import { Statement } from './statement.tsx';
import { useTasks } from './tasks-store.ts';

function Thumbnail({ effect: { seq } }: { effect: LoggedEffect }): ReactElement {
  const { before, after } = usePictures(seq);
  const url = useImageUrl(after ?? before);
  return (
    <Button className="task-picture" aria-label={`Show entry ${seq} in Activity`} onPress={() => showEntry(seq)}>
      {url ? <img src={url} alt="" /> : `#${seq}`}
    </Button>
  );
}

function TaskCard({ receipt }: { receipt: Receipt }): ReactElement {
  const { id, phone, phoneId, end, isHolding, until } = receipt;
  const title = useAppState(({ phones }) => phones.find((each) => each.id === phoneId)?.title ?? phone);
  return (
    <Statement receipt={receipt} phoneTitle={title} pictureOf={(effect) => <Thumbnail effect={effect} />}>
      {!end && (
        <Button className="button" onPress={() => attempt(bridge.stopTask({ id }))}>
          Stop the task
        </Button>
      )}
      {end && <KeepTask receipt={receipt} />}
      {isHolding && (
        <p className="task-hold">
          <span className="muted">Until {dayAndMinute(until)}, this agent needs a new task to do more.</span>
          <Button className="button quiet" onPress={() => attempt(bridge.releaseTask({ id }))}>
            Let it go
          </Button>
        </p>
      )}
    </Statement>
  );
}

const AT_FIRST = 8;

export function TasksTab(): ReactElement | null {
  const { receipts } = useTasks();
  const hasGoal = useAgent(({ goal }) => goal !== undefined);
  const [showsAll, setShowsAll] = useState(false);
  if (!receipts) return null;
  const isBare = receipts.length === 0 && !hasGoal;
  const running = receipts.filter(({ end }) => !end);
  const past = receipts.filter(({ end }) => end);
  return (
    <>
      <ReturningReport />
      {isBare && <Welcome />}
      {receipts.length > 0 && (
        <Scroller className="tasks" label="Tasks and receipts">
          {[...running, ...(showsAll ? past : past.slice(0, AT_FIRST))].map((receipt) => (
            <TaskCard key={receipt.id} receipt={receipt} />
          ))}
          {!showsAll && past.length > AT_FIRST && (
            <Button className="button" onPress={() => setShowsAll(true)}>
              Show earlier receipts
            </Button>
          )}
        </Scroller>
      )}
      <GoalBox />
      {isBare && <OtherWaysIn />}
    </>
  );
}
