import { CircleCheck, ShieldAlert, TriangleAlert } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import type { ApprovalView } from '../../preload/contract/approval.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { Scroller, Sentence } from '../ui/content.tsx';
import { countdown } from '../ui/format.ts';
import { useNow } from '../ui/hooks.ts';
import { attempt } from '../ui/toasts.tsx';
import { TargetPicture } from './target-picture.tsx';
import { ARMING_MS, useArming } from './use-arming.ts';

function Quote({ label, text, kind }: { label: string; text?: string; kind?: 'price' | 'claim' }): ReactElement | null {
  if (!text) return null;
  return (
    <div className="quote" data-kind={kind}>
      <span className="caption">{label}</span>
      <Scroller className="quote-text" label={label}>
        <p dir="auto">{text}</p>
      </Scroller>
    </div>
  );
}

function Answers({ approval }: { approval: ApprovalView }): ReactElement {
  const [note, setNote] = useState('');
  const { id } = approval;
  const { round, armed, buttonProps } = useArming(JSON.stringify({ ...approval, picture: undefined }), () =>
    attempt(bridge.answer({ id, yes: true })),
  );
  // Deny is the form's submit button, so Return in the note denies.
  return (
    <form
      className="answers"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(bridge.answer({ id, yes: false, note: note.trim() || undefined }));
      }}
    >
      <input
        className="input"
        aria-label="Note for the agent"
        placeholder="If you deny, tell the agent why (optional)"
        dir="auto"
        maxLength={1000}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <button type="submit" className="button">
        Deny
      </button>
      <button type="button" className="button primary approve" {...buttonProps}>
        {!armed && <span key={round} className="arming" style={{ animationDuration: `${ARMING_MS}ms` }} />}
        Approve
      </button>
    </form>
  );
}

function TimeLeft({ until }: { until: number }): ReactElement {
  return <span className="numeric time-left">{countdown(until - useNow())} left</span>;
}

export function ApprovalCard({ approval }: { approval: ApprovalView }): ReactElement {
  const heading = useId();
  const phone = useAppState(
    ({ phones }) => phones.find(({ name }) => name === approval.phone)?.title ?? approval.phone,
  );
  const app = approval.appName ?? approval.app;
  const screen = approval.screenTitle === app ? undefined : approval.screenTitle;
  return (
    <article className="card" aria-labelledby={heading} data-destructive={approval.destructive}>
      <div className="card-request">
        <p className="card-origin">
          <span>
            <bdi title="The name that this agent gave itself">{approval.agent}</bdi> on {phone}
          </span>
          <TimeLeft until={approval.expiresAt} />
        </p>
        <h3 id={heading} title={approval.action}>
          <Sentence text={approval.action} />
        </h3>
        {app && (
          <p className="card-place" title={approval.app}>
            in <bdi>{app}</bdi>
            {screen && (
              <>
                {' '}
                › <bdi>{screen}</bdi>
              </>
            )}
          </p>
        )}
        <Quote label="Alert" text={approval.alertText} />
        <Quote label="Price on screen" text={approval.price} kind="price" />
        <Quote label="Draft on screen" text={approval.draft} />
        <Quote label="Written by the agent" text={approval.agentText} kind="claim" />
      </div>
      {approval.picture && <TargetPicture picture={approval.picture} target={approval.target} />}
      <div className="card-decision">
        <div className="callout consequence">
          {approval.destructive ? <TriangleAlert /> : <ShieldAlert />}
          <p>
            <strong>{approval.consequence}</strong>
            {approval.setting && <code>{approval.setting}</code>}
          </p>
        </div>
        {approval.state === 'pending' ? (
          <>
            <Answers approval={approval} />
            <p className="card-wait" data-waiting={approval.agentWaiting}>
              {approval.agentWaiting ? 'The agent is waiting' : 'The agent stopped waiting; your answer is kept'}
            </p>
          </>
        ) : (
          <div className="card-approved">
            <CircleCheck className="tone-good" />
            <p>Approved. Tell the agent to continue.</p>
            <span className="spacer" />
            <button
              type="button"
              className="button"
              onClick={() => attempt(bridge.answer({ id: approval.id, yes: false }))}
            >
              Deny
            </button>
          </div>
        )}
      </div>
    </article>
  );
}
