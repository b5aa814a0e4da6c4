import './approvals.css';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SettingsView } from '../../preload/contract/settings-view.ts';
import { useAppState } from '../app-store.ts';
import { Empty } from '../ui/content.tsx';
import { ApprovalCard } from './approval-card.tsx';

/** An empty column must not reassure when no request can reach it. */
function promiseOf({ policyEnabled, policy }: SettingsView): string {
  const approvers = policy.find(({ key }) => key === 'approvers')?.control;
  if (!policyEnabled) return 'With the policy off, no action asks. Turn it on in Settings.';
  if (approvers?.kind === 'choices' && !approvers.value.includes('console'))
    return 'Requests do not come here. Turn on the console approver in Settings.';
  return 'When an agent is about to send, pay, delete or grant access, it asks here first.';
}

export function Approvals(): ReactElement {
  const approvals = useAppState((state) => state.approvals);
  const promise = useAppState(({ settings }) => promiseOf(settings));
  const pending = approvals.filter(({ state }) => state === 'pending').length;
  return (
    <aside className="approvals" aria-label="Approvals">
      <h2 aria-live="assertive" aria-atomic>
        Waiting for you <span className={pending > 0 ? 'count raised' : 'count'}>{pending}</span>
      </h2>
      {approvals.length === 0 ? (
        <Empty icon={ShieldCheck} title="Nothing to decide">
          {promise}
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
