import './approvals.css';
import { Inbox, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAppState } from '../app-store.ts';
import { Empty } from '../ui/content.tsx';
import { ApprovalCard } from './approval-card.tsx';
import { Notices, WeakerBadge } from './notices.tsx';

export function Approvals(): ReactElement {
  const approvals = useAppState((state) => state.approvals);
  // An empty column must not reassure when the gate is not as it should be.
  const isWeaker = useAppState(({ settings }) => settings.weaknesses.length > 0);
  const pending = approvals.filter(({ state }) => state === 'pending').length;
  return (
    <aside className="approvals" aria-label="Approvals">
      <h2 aria-live="assertive" aria-atomic>
        Waiting for you <span className={pending > 0 ? 'count raised' : 'count'}>{pending}</span>
        <WeakerBadge />
      </h2>
      {approvals.length === 0 ? (
        <Empty icon={isWeaker ? Inbox : ShieldCheck} title="Nothing to decide">
          {!isWeaker && 'When an agent is about to send, pay, delete or grant access, it asks here first.'}
        </Empty>
      ) : (
        <div className="cards">
          {approvals.map((approval) => (
            <ApprovalCard key={approval.id} approval={approval} />
          ))}
        </div>
      )}
      <Notices />
    </aside>
  );
}
