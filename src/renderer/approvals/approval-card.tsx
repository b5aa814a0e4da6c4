import { PlanList, type Trimming } from '../tasks/plan-list.tsx';
import './approval-card.css';
import { CircleCheck, ShieldAlert, TriangleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { type ApprovalView, LONGEST_NOTE, type ShownChange } from '../../preload/contract/approval.ts';
import { NO_RECIPIENT, recipientOf } from '../../preload/contract/recipients.ts';
import { Scroller, Sentence } from '../ui/content.tsx';
import { countdown } from '../ui/format.ts';
import { useNow } from '../ui/hooks.ts';
import { ApproveButton } from './approve-button.tsx';
import { TargetPicture } from './target-picture.tsx';

/** The card knows nothing of the page around it: all that it shows and does comes through these. */
export interface ApprovalCardProps {
  approval: ApprovalView;
  phoneTitle: string;
  onAnswer(answer: { yes: boolean; note?: string }): void;
  /** Given while another phone is shown. */
  onShowPhone?(): void;
  /** Why a yes cannot be given here. Deny still works. */
  whyNoApprove?: string;
  /** Lets a task's plan be cut down. */
  trimming?: Trimming;
  /** Stands below the buttons while the request is open. */
  children?: ReactNode;
}

interface QuoteProps {
  label: string;
  text?: string;
  kind?: 'price' | 'claim';
  /** The phone gave only the start of the text. */
  isCut?: boolean;
}

/** A scroll bar may not show, so a text that may not fit says how long it is. */
function lengthOf(text: string): string | undefined {
  const [characters, lines] = [[...text].length, text.split('\n').length];
  if (characters > 120) return `${characters.toLocaleString('en')} characters`;
  return lines > 2 ? `${lines} lines` : undefined;
}

function Quote({ label, text, kind, isCut }: QuoteProps): ReactElement | null {
  if (!text) return null;
  const extent = isCut ? 'cut by iOS at 512 characters' : lengthOf(text);
  return (
    <div className="quote" data-kind={kind}>
      <span className="caption">
        {label}
        {extent && <span className="quote-extent"> · {extent}</span>}
      </span>
      <p dir="auto">{text}</p>
    </div>
  );
}

function Changes({ changes = [] }: { changes?: ShownChange[] }): ReactElement | null {
  if (changes.length === 0) return null;
  return (
    <div className="quote" data-kind="changes">
      <span className="caption">Changed by the agent</span>
      {changes.map(({ name, before, after }) => (
        <p key={JSON.stringify([name, before, after])}>
          <bdi>{name}</bdi>: {before && <del dir="auto">{before}</del>} {before && '→ '}
          {after ? <ins dir="auto">{after}</ins> : <em>empty</em>}
        </p>
      ))}
    </div>
  );
}

function Concerns({ approval: { concerns, consequence, destructive } }: { approval: ApprovalView }): ReactElement {
  return (
    <div className="callout consequence">
      {destructive ? <TriangleAlert /> : <ShieldAlert />}
      <ul aria-label="What a yes would do">
        {concerns.length === 0 && (
          <li>
            <strong>{consequence}</strong>
          </li>
        )}
        {concerns.map(({ headline, because }) => (
          <li key={headline}>
            <strong>{headline}:</strong> <Sentence text={`${because}.`} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Answers({ approval, onAnswer, whyNoApprove }: ApprovalCardProps): ReactElement {
  const [note, setNote] = useState('');
  // An agent that comes and goes changes nothing that the person agrees to, so it must not cost them a click.
  const content = JSON.stringify({ ...approval, picture: undefined, agentWaiting: undefined });
  // Deny is the form's submit button, so Return in the note denies.
  return (
    <form
      className="answers"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer({ yes: false, note: note.trim() || undefined });
      }}
    >
      <input
        className="input"
        aria-label="Note for the agent"
        placeholder="If you deny, tell the agent why (optional)"
        dir="auto"
        maxLength={LONGEST_NOTE}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <button type="submit" className="button">
        Deny
      </button>
      <ApproveButton content={content} disabled={Boolean(whyNoApprove)} onPress={() => onAnswer({ yes: true })}>
        Approve
      </ApproveButton>
      {whyNoApprove && <p className="card-limit">{whyNoApprove}</p>}
    </form>
  );
}

function Decision(props: ApprovalCardProps): ReactElement {
  const { approval, onAnswer, children } = props;
  if (approval.state === 'approved') {
    return (
      <div className="card-approved">
        <CircleCheck className="tone-good" />
        <p>
          {approval.agentWaiting
            ? 'Approved. Checking the screen…'
            : 'Approved. Tell the agent to continue: nothing is sent until it does.'}
        </p>
        <span className="spacer" />
        <button type="button" className="button" onClick={() => onAnswer({ yes: false })}>
          Deny
        </button>
      </div>
    );
  }
  return (
    <>
      <Answers {...props} />
      {children}
      <div className="card-foot">
        <p className="card-wait" data-waiting={approval.agentWaiting}>
          {approval.agentWaiting ? 'The agent is waiting' : 'The agent stopped waiting; your answer is kept'}
        </p>
        {[...new Set(approval.concerns.flatMap(({ settings }) => settings))].map((setting) => (
          <code key={setting} title="The setting that makes this ask">
            {setting}
          </code>
        ))}
      </div>
    </>
  );
}

function Place({ approval }: { approval: ApprovalView }): ReactElement | null {
  const { app, appName = app, site, screenTitle, to } = approval;
  if (!appName) return null;
  const recipient = recipientOf(approval);
  return (
    <p className="card-place" title={app}>
      in <bdi>{appName}</bdi>
      {!recipient && screenTitle && screenTitle !== appName && (
        <>
          {' '}
          › <bdi>{screenTitle}</bdi>
        </>
      )}
      {to && (
        <>
          {' '}
          › To: <bdi className="card-recipient">{recipient ?? NO_RECIPIENT}</bdi>
        </>
      )}
      {site && (
        <span className="card-site">
          Site: <strong>{site}</strong>
        </span>
      )}
    </p>
  );
}

function TimeLeft({ until }: { until: number }): ReactElement {
  return <span className="numeric time-left">{countdown(until - useNow())} left</span>;
}

export function ApprovalCard(props: ApprovalCardProps): ReactElement {
  const { approval, phoneTitle, onShowPhone } = props;
  const heading = useId();
  return (
    <article
      className="card"
      aria-labelledby={heading}
      data-destructive={approval.destructive}
      data-beyond={Boolean(approval.beyondTask)}
    >
      <p className="card-origin">
        <span>
          <span>
            <bdi title="The name that this agent gave itself">{approval.agent}</bdi> on {phoneTitle}
          </span>
          {onShowPhone && (
            <button type="button" className="card-show" onClick={onShowPhone}>
              Show this phone
            </button>
          )}
        </span>
        <TimeLeft until={approval.expiresAt} />
      </p>
      <Scroller className="card-details" label="The request">
        <div className="card-request">
          {approval.beyondTask && <p className="card-beyond">Not in the plan</p>}
          <h3 id={heading}>
            <Sentence text={approval.action} />
          </h3>
          <Place approval={approval} />
          <Quote label="Price on screen" text={approval.price} kind="price" />
          <Quote label="Full label" text={approval.fullLabel} />
          <Quote label="Alert" text={approval.alertText} />
          <Changes changes={approval.changes} />
          <Quote label="Draft on screen" text={approval.draft} isCut={approval.isDraftCut} />
          <Quote label="About" text={approval.subject} />
          <Quote
            label={approval.plan ? 'The goal, as the agent wrote it' : 'Written by the agent'}
            text={approval.agentText}
            kind="claim"
          />
          {approval.plan && (
            <PlanList plan={approval.plan} trimming={approval.state === 'pending' ? props.trimming : undefined} />
          )}
        </div>
        {approval.picture && <TargetPicture picture={approval.picture} target={approval.target} />}
      </Scroller>
      <div className="card-decision">
        <Concerns approval={approval} />
        {approval.repeats && (
          <p className="card-limit">
            <Sentence text={approval.repeats} />
          </p>
        )}
        {approval.unmetRule && (
          <p className="card-limit">
            <Sentence text={approval.unmetRule} />
          </p>
        )}
        <Decision {...props} />
      </div>
    </article>
  );
}
