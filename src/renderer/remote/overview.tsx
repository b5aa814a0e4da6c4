import { Inbox, OctagonX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PageState } from '../../preload/contract/remote.ts';
import { Statement } from '../tasks/statement.tsx';
import { Empty, Failure, Sentence } from '../ui/content.tsx';
import { dayAndTime } from '../ui/format.ts';
import { useWork } from '../ui/hooks.ts';
import { explain, send } from './api.ts';
import { Request } from './request.tsx';

interface OverviewProps {
  state: PageState;
  aheadMs: number;
  isOutOfTouch: boolean;
  refresh(): void;
}

function Lines({ title, lines }: { title: string; lines: PageState['effects'] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <section className="page-lines" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {lines.map(({ key, time, sentence }) => (
          <li key={key}>
            <span className="numeric muted">{dayAndTime(time)}</span>
            <p>
              <Sentence text={sentence} />
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function HaltBar({ isHalted, refresh }: { isHalted: boolean; refresh(): void }): ReactElement {
  const { failure, run, clear } = useWork((error) => `The halt is not confirmed. ${explain(error)}`);
  // Once the halt is seen the doubt is over, and must not come back at the next resume.
  if (isHalted && failure) clear();
  const halt = (): unknown => run(send('halt', {})).finally(refresh);
  return (
    <footer className="page-foot">
      <Failure message={failure} />
      <button type="button" className="button page-halt" disabled={isHalted} onClick={halt}>
        <OctagonX />
        {isHalted ? 'Halted' : 'Halt'}
      </button>
    </footer>
  );
}

export function Overview({ state, aheadMs, isOutOfTouch, refresh }: OverviewProps): ReactElement {
  const { phones, cards, atDesk, ended, effects, isApprover } = state;
  const halted = phones.filter(({ haltReason }) => haltReason !== undefined);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region has to take focus */}
      <main className="page-body" tabIndex={0}>
        {halted.map(({ name, title, haltReason }) => (
          <p key={name} className="callout page-halted" role="status">
            <span>
              <strong>{title} is halted.</strong> <bdi>{haltReason}</bdi> Resume it at the desk.
            </span>
          </p>
        ))}
        {!isApprover && (
          <p className="callout">
            No requests come here until “A paired device” is an approver, in Settings at the desk.
          </p>
        )}
        {atDesk.map(({ id, sentence }) => (
          <p key={id} className="callout" role="status">
            <span>
              <strong>Waiting at the desk.</strong> <Sentence text={sentence} />
            </span>
          </p>
        ))}
        {cards.map((card) => (
          <Request
            key={card.id}
            card={{ ...card, expiresAt: card.expiresAt + aheadMs }}
            phoneTitle={phones.find(({ name }) => name === card.phone)?.title ?? card.phone}
            isOutOfTouch={isOutOfTouch}
            onAnswered={refresh}
          />
        ))}
        {cards.length + atDesk.length === 0 && !isOutOfTouch && (
          <Empty icon={Inbox} title="Nothing is waiting">
            A request appears here when an agent needs your yes.
          </Empty>
        )}
        {state.tasks.map((receipt) => (
          <Statement
            key={receipt.id}
            receipt={receipt}
            phoneTitle={phones.find(({ name }) => name === receipt.phone)?.title ?? receipt.phone}
          />
        ))}
        <Lines
          title="Earlier requests"
          lines={ended.map(({ id, time, action, outcome }) => ({ key: id, time, sentence: `${outcome}: ${action}` }))}
        />
        <Lines title="Recent effects" lines={effects} />
      </main>
      <HaltBar isHalted={!isOutOfTouch && phones.length > 0 && halted.length === phones.length} refresh={refresh} />
    </>
  );
}
