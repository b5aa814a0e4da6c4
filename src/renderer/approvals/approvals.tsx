import { asApproved, faultIn, untrimmed } from '../tasks/plan-list.tsx';
import './approvals.css';
import { Inbox, ShieldCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ApprovalView } from '../../preload/contract/approval.ts';
import type { AppState } from '../../preload/contract/bridge.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { RuleOffer } from '../rules/rule-offer.tsx';
import { useTasks } from '../tasks/tasks-store.ts';
import { Empty } from '../ui/content.tsx';
import { attempt } from '../ui/toasts.tsx';
import { ApprovalCard } from './approval-card.tsx';
import { hasNotices, Notices, WeakerBadge } from './notices.tsx';
import { PlaceOffers } from './place-offers.tsx';

function WindowCard({ approval }: { approval: ApprovalView }): ReactElement {
  const { id, phone } = approval;
  const title = useAppState(({ phones }) => phones.find(({ name }) => name === phone)?.title ?? phone);
  const isShown = useAppState(({ shownPhone }) => shownPhone === phone);
  const canApprove = useAppState(({ settings }) => settings.canApprove);
  const [trim, setTrim] = useState(approval.plan && untrimmed(approval.plan));
  return (
    <ApprovalCard
      approval={approval}
      phoneTitle={title}
      onAnswer={(answer) =>
        attempt(bridge.answer({ id, ...answer, trim: answer.yes && trim ? asApproved(trim) : undefined }))
      }
      trimming={trim && { trim, onChange: setTrim }}
      onShowPhone={isShown ? undefined : () => attempt(bridge.showPhone({ phone }))}
      whyNoApprove={
        canApprove
          ? trim && approval.plan && faultIn(trim, approval.plan)
          : 'To approve here, turn on “This window” in Settings, under Advanced.'
      }
    >
      {canApprove && <PlaceOffers approval={approval} />}
      {canApprove && <RuleOffer approval={approval} />}
    </ApprovalCard>
  );
}

function isColumnNeeded(state: AppState): boolean {
  return state.approvals.length > 0 || hasNotices(state) || state.phones.some(({ driver }) => driver);
}

/** Comes when it is first needed, and then stays, so that the tabs do not change width with each card. */
export function Approvals(): ReactElement | null {
  const isNeeded = useAppState(isColumnNeeded);
  const [isShown, setIsShown] = useState(isNeeded);
  if (isNeeded && !isShown) setIsShown(true);
  return isShown ? <Column /> : null;
}

function promiseOf(hasAllowRules: boolean, hasTask: boolean): string {
  const grants = [hasAllowRules && 'your rules', hasTask && 'a running task'].filter(Boolean).join(' or ');
  return grants
    ? `What is allowed by ${grants} is done without asking. Beyond that, sending, paying, deleting and granting access ask here.`
    : 'When an agent is about to send, pay, delete or grant access, it asks here first.';
}

function Column(): ReactElement {
  const approvals = useAppState((state) => state.approvals);
  // An empty column must not reassure when the gate is not as it should be.
  const isWeaker = useAppState(({ settings }) => settings.weaknesses.length > 0);
  const hasAllowRules = useAppState(({ settings }) => settings.hasAllowRules);
  const hasTask = useTasks(({ receipts }) => receipts?.some(({ end }) => !end) ?? false);
  const pending = approvals.filter(({ state }) => state === 'pending').length;
  return (
    <aside className="approvals" aria-label="Approvals">
      <h2 aria-live="assertive" aria-atomic>
        Waiting for you <span className={pending > 0 ? 'count raised' : 'count'}>{pending}</span>
        {approvals.length > 0 && <WeakerBadge />}
      </h2>
      {approvals.length === 0 ? (
        <Empty icon={isWeaker ? Inbox : ShieldCheck} title="Nothing to decide">
          {!isWeaker && promiseOf(hasAllowRules, hasTask)}
        </Empty>
      ) : (
        <div className="cards">
          {approvals.map((approval) => (
            <WindowCard key={approval.id} approval={approval} />
          ))}
        </div>
      )}
      <Notices />
    </aside>
  );
}
