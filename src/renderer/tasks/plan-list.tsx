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

interface LimitProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** What is typed may be empty or out of range for a moment. The plan always has a number, and leaving the box shows it. */
function Limit({ label, value, least, most, onChange }: LimitProps): ReactElement {
  const clamp = (typed: number): number => Math.min(most, Math.max(least, least < 1 ? typed : Math.floor(typed)));
  return (
    <label>
      <input
        className="input numeric"
        type="number"
        min={least}
        max={most}
        step={least < 1 ? 'any' : 1}
        defaultValue={value}
        onChange={({ target }) => onChange(clamp(target.valueAsNumber || 0))}
        onBlur={({ target }) => {
          target.value = `${value}`;
        }}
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
      <Item isKept={kept.times > 0} onKeep={trimming && ((isKept) => change({ times: isKept ? line.times : 0 }))}>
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
      {canLower && kept.times > 0 && (
        <div className="plan-limits">
          <Limit
            label={kept.times === 1 ? 'time' : 'times'}
            value={kept.times}
            least={1}
            most={line.times}
            onChange={(times) => change({ times })}
          />
          {line.cap !== undefined && (
            <Limit
              label={`at most${kept.times > 1 ? ' each' : ''} (it asked for ${line.max_price})`}
              value={kept.cap ?? line.cap}
              least={0}
              most={line.cap}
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
          <Limit
            label="minutes"
            value={trim.minutes}
            least={1}
            most={plan.minutes}
            onChange={(minutes) => trimming.onChange({ ...trim, minutes })}
          />
        </div>
      ) : (
        <p>{lengthOf(plan.minutes)}</p>
      )}
    </div>
  );
}
