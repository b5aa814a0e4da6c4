import './approvals.css';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDesk } from '../desk-store.ts';
import { Empty } from '../ui/content.tsx';
import { ApprovalCard } from './approval-card.tsx';

export function Approvals(): ReactElement {
  const approvals = useDesk((desk) => desk.approvals);
  const pending = approvals.filter(({ state }) => state === 'pending').length;
  return (
    <aside className="approvals" aria-label="Approvals">
      <h2 aria-live="assertive" aria-atomic>
        Waiting for you <span className={pending > 0 ? 'count raised' : 'count'}>{pending}</span>
      </h2>
      {approvals.length === 0 ? (
        <Empty icon={ShieldCheck} title="Nothing to decide">
          When an agent is about to send, pay, delete or grant access, it asks here first.
        </Empty>
      ) : (
        <div className="cards">
          {approvals.map((approval) => (
            <ApprovalCard key={approval.id} approval={approval} />
          ))}
        </div>
      )}
    </aside>
  );
}
