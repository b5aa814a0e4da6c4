import type { Trim } from '../../preload/contract/payloads.ts';
import './plan-list.css';
import type { ReactElement, ReactNode } from 'react';
import type { TaskLine, TaskPlan } from '../../preload/contract/task.ts';
import { deedOf, lengthOf, limitsOf } from '../../preload/contract/task-wording.ts';
import { Sentence } from '../ui/content.tsx';

/** With this, each line can be struck out and each number lowered. */
export interface Trimming {
  trim: Trim;
  onChange(trim: Trim): void;
}

export function untrimmed({ read, allow, minutes }: TaskPlan): Trim {
  return { read: read.map(() => true), allow: allow.map(({ times, cap }) => ({ times, cap })), minutes };
}

/** Why the plan cannot be approved as it was trimmed. A slip must never grant all that the agent asked for. */
export function faultIn({ allow, minutes }: Trim, plan: TaskPlan): string | undefined {
  const faults = plan.allow.map((line, at) => {
    const { times, cap = 0 } = allow[at] ?? line;
    if (!(times <= line.times)) return `Give a number of times from 0 to ${line.times}.`;
    return times === 0 || cap <= (line.cap ?? 0)
      ? undefined
      : `Give a price of at most ${line.max_price}, as a plain number.`;
  });
  return minutes >= 1 && minutes <= plan.minutes ? faults.find(Boolean) : `Give from 1 to ${plan.minutes} minutes.`;
}

/** A line that is struck out keeps its price for when it is ticked again, and that may be no number. */
export function asApproved(trim: Trim): Trim {
  return { ...trim, allow: trim.allow.map((line) => (line.times === 0 ? { times: 0 } : line)) };
}

function Item(props: { isKept: boolean; onKeep?(isKept: boolean): void; children: ReactNode }): ReactElement {
  const { isKept, onKeep, children } = props;
  if (!onKeep) return <p className="plan-item">{children}</p>;
  return (
    <label className="plan-item" data-struck={!isKept}>
      <input type="checkbox" checked={isKept} onChange={({ target }) => onKeep(target.checked)} />
      <span>{children}</span>
    </label>
  );
}

const WHOLE_NUMBER = /^\d+$/;
const PRICE = /^\d+([.,]\d{1,2})?$/;

interface LimitProps {
  label: string;
  value: number;
  pattern?: RegExp;
  onChange(value: number): void;
}

/** Text that is no such number gives NaN. A number box would drop the comma of 19,99. */
function Limit({ label, value, pattern = WHOLE_NUMBER, onChange }: LimitProps): ReactElement {
  const numberIn = (typed: string): number => (pattern.test(typed) ? Number(typed.replace(',', '.')) : Number.NaN);
  return (
    <label>
      <input
        className="input numeric"
        inputMode="decimal"
        defaultValue={Number.isNaN(value) ? '' : value}
        onChange={({ target }) => onChange(numberIn(target.value.trim()))}
      />
      {label}
    </label>
  );
}

function Allowed({ line, at, trimming }: { line: TaskLine; at: number; trimming?: Trimming }): ReactElement {
  const kept = trimming?.trim.allow[at] ?? line;
  const change = (patch: Partial<Trim['allow'][number]>): void =>
    trimming?.onChange({ ...trimming.trim, allow: trimming.trim.allow.with(at, { ...kept, ...patch }) });
  const canLower = trimming && (line.times > 1 || line.cap !== undefined);
  return (
    <li>
      <Item isKept={kept.times !== 0} onKeep={trimming && ((isKept) => change({ times: isKept ? line.times : 0 }))}>
        <strong>
          <Sentence text={deedOf(line)} />
        </strong>
        {!canLower && `, ${limitsOf(line)}`}
      </Item>
      {line.text !== undefined && (
        <div className="quote" data-kind="claim">
          <span className="caption">Exactly this text</span>
          <p dir="auto">{line.text}</p>
        </div>
      )}
      {canLower && kept.times !== 0 && (
        <div className="plan-limits">
          <Limit
            label={kept.times === 1 ? 'time' : 'times'}
            value={kept.times}
            onChange={(times) => change({ times })}
          />
          {line.cap !== undefined && (
            <Limit
              label={`at most${kept.times > 1 ? ' each' : ''} (it asked for ${line.max_price})`}
              value={kept.cap ?? line.cap}
              pattern={PRICE}
              onChange={(cap) => change({ cap })}
            />
          )}
        </div>
      )}
    </li>
  );
}

/** What a task may read, what it may do, and for how long. */
export function PlanList({ plan, trimming }: { plan: TaskPlan; trimming?: Trimming }): ReactElement {
  const trim = trimming?.trim ?? untrimmed(plan);
  return (
    <div className="plan">
      {plan.read.length > 0 && <h4 className="caption">It may read</h4>}
      {[...plan.read.entries()].map(([at, { name }]) => (
        <Item
          key={at}
          isKept={trim.read[at] ?? false}
          onKeep={trimming && ((isKept) => trimming.onChange({ ...trim, read: trim.read.with(at, isKept) }))}
        >
          <bdi>{name}</bdi>
        </Item>
      ))}
      {plan.allow.length > 0 && <h4 className="caption">It may, without asking again</h4>}
      <ul>
        {[...plan.allow.entries()].map(([at, line]) => (
          <Allowed key={at} line={line} at={at} trimming={trimming} />
        ))}
      </ul>
      <h4 className="caption">For at most</h4>
      {trimming ? (
        <div className="plan-limits">
          <Limit label="minutes" value={trim.minutes} onChange={(minutes) => trimming.onChange({ ...trim, minutes })} />
        </div>
      ) : (
        <p>{lengthOf(plan.minutes)}</p>
      )}
    </div>
  );
}
