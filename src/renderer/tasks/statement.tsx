import './statement.css';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { LoggedEffect } from '../../preload/contract/account.ts';
import { changesOf, placeOf } from '../../preload/contract/entry-wording.ts';
import { ENDINGS, type Receipt, type Step, type TaskLine } from '../../preload/contract/task.ts';
import {
  deedOf,
  fateOf,
  limitsOf,
  NOTHING_ELSE,
  refusedHeading,
  stepsHeading,
  TROUBLE_HEADING,
} from '../../preload/contract/task-wording.ts';
import { Sentence } from '../ui/content.tsx';
import { dayAndMinute } from '../ui/format.ts';

const MOST_REFUSED_OPEN = 5;

interface StatementProps {
  receipt: Receipt;
  phoneTitle: string;
  /** The window has the log's pictures, and the paired page has none. */
  pictureOf?(effect: LoggedEffect): ReactNode;
  /** What the owner can do about the task. */
  children?: ReactNode;
}

function toneOf({ verdict, result }: LoggedEffect): string {
  if (verdict === 'denied') return 'tone-quiet';
  return result === 'done' ? 'tone-good' : 'tone-caution';
}

function Rows({ effects, pictureOf }: { effects: LoggedEffect[] } & Pick<StatementProps, 'pictureOf'>): ReactElement {
  return (
    <ul className="statement-rows">
      {[...effects.entries()].map(([at, effect]) => (
        <li key={at}>
          <span className="numeric muted">{dayAndMinute(effect.time)}</span>
          <div>
            <p dir="auto">{effect.text ?? effect.subject ?? <Sentence text={effect.action} />}</p>
            {effect.changed && (
              <p>
                <Sentence text={changesOf(effect) ?? ''} />
              </p>
            )}
            <p className="muted">
              {(effect.text ?? effect.subject) && (
                <>
                  <Sentence text={effect.action} /> ·{' '}
                </>
              )}
              <bdi>{placeOf({ ...effect, title: effect.recipient ?? effect.title }, effect.app)}</bdi>
            </p>
          </div>
          <span className="statement-sum">
            {effect.amount && <bdi className="numeric">{effect.amount}</bdi>}
            <span className={toneOf(effect)}>{fateOf(effect)}</span>
          </span>
          {pictureOf?.(effect)}
        </li>
      ))}
    </ul>
  );
}

function Steps({ steps }: { steps: Step[] }): ReactElement {
  return (
    <ul className="statement-rows">
      {steps.map(({ seq, time, summary }) => (
        <li key={seq}>
          <span className="numeric muted">{dayAndMinute(time)}</span>
          <div>
            <Sentence text={summary} />
          </div>
        </li>
      ))}
    </ul>
  );
}

function Heading({ line, done }: { line: TaskLine; done: LoggedEffect[] }): ReactElement {
  const sent = done.filter(({ result }) => result !== 'not_sent').length;
  const isDone = done.some(({ result }) => result === 'done');
  return (
    <h4>
      {isDone ? <CircleCheck className="tone-good" /> : <Circle className="tone-quiet" />}
      <span>
        <Sentence text={deedOf(line)} />
        {(line.max_price || line.isLeftToRules) && <span className="muted">, {limitsOf(line)}</span>}
      </span>
      {!line.isLeftToRules && <span className="numeric">{`${sent} of ${line.times}`}</span>}
    </h4>
  );
}

/** A task's plan beside what the log says was done. It ticks off while the task runs, and is its receipt afterwards. */
export function Statement({ receipt, phoneTitle, pictureOf, children }: StatementProps): ReactElement {
  const { plan, agent, simulated, startedAt, until, end, done, outside, alsoSet, otherSteps, refused } = receipt;
  return (
    <article className="statement" aria-label={end ? 'Receipt' : 'Running task'} data-running={!end}>
      <header>
        <h3 dir="auto" title="The goal, in the agent’s own words">
          {plan.goal}
        </h3>
        <span className={end ? 'badge' : 'badge tone-accent'}>
          {end ? ENDINGS[end.ending] : `Running until ${dayAndMinute(until)}`}
        </span>
        <p className="muted">
          <bdi>{agent}</bdi> on {phoneTitle}
          {simulated && ' (simulated)'} · {dayAndMinute(startedAt)}
          {end && ` to ${dayAndMinute(end.time)}`}
          {plan.read.length > 0 && (
            <>
              {' '}
              · may read <bdi>{plan.read.map(({ name }) => name).join(', ')}</bdi>
            </>
          )}
        </p>
      </header>
      {[...plan.allow.entries()].map(([at, line]) => (
        <div key={at} className="statement-part">
          <Heading line={line} done={done[at] ?? []} />
          <Rows effects={done[at] ?? []} pictureOf={pictureOf} />
        </div>
      ))}
      {alsoSet.length > 0 && (
        <div className="statement-part">
          <h4>Also changed, which uses up no line</h4>
          <Steps steps={alsoSet} />
        </div>
      )}
      {otherSteps.length > 0 && (
        <details className="statement-part">
          <summary className="muted">{stepsHeading(otherSteps)}</summary>
          <Steps steps={otherSteps} />
        </details>
      )}
      {receipt.trouble && (
        <div className="statement-part">
          <h4>{TROUBLE_HEADING}</h4>
          <Steps steps={[receipt.trouble]} />
        </div>
      )}
      {(outside.length > 0 || refused.length > 0) && (
        <div className="statement-part" data-outside>
          <h4>Outside the plan</h4>
          <Rows effects={outside} pictureOf={pictureOf} />
          {refused.length > 0 && (
            <details open={refused.length <= MOST_REFUSED_OPEN}>
              <summary className="muted">{refusedHeading(refused)}</summary>
              <Steps steps={refused} />
            </details>
          )}
        </div>
      )}
      <footer>
        {outside.length === 0 && <p className="muted">{NOTHING_ELSE}</p>}
        <span className="spacer" />
        {children}
      </footer>
    </article>
  );
}
