import { Workflow } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { GOAL_STATUSES, type GoalEnd, type GoalLine, type GoalView } from '../../preload/contract/agent.ts';
import { STATUSES } from '../../preload/contract/entry-status.ts';
import { toneOf } from '../audit/outcomes.tsx';
import { saveAsFlow } from '../flows/flows-store.ts';
import { Scroller, Sentence } from '../ui/content.tsx';

function Line({ line }: { line: GoalLine }): ReactElement {
  if (line.kind !== 'step') {
    return (
      <li data-kind={line.kind} dir="auto">
        {line.text}
      </li>
    );
  }
  return (
    <li data-kind="step">
      <span className="clipped">
        <Sentence text={line.text} />
      </span>
      {line.status !== 'ok' && line.status !== 'applied' && (
        <span className={toneOf(line.status)}>{STATUSES[line.status].label}</span>
      )}
    </li>
  );
}

function End({ end: { status, text, log, range } }: { end: GoalEnd }): ReactElement {
  return (
    <div className="goal-end" data-status={status} role="status">
      <div>
        <h3 className="caption">{GOAL_STATUSES[status]}</h3>
        <p dir="auto">{text}</p>
      </div>
      {status !== 'question' && log.length > 0 && (
        <div>
          <h3 className="caption">The log says</h3>
          {[...log.entries()].map(([at, sentence]) => (
            <p key={at}>
              <Sentence text={sentence} />
            </p>
          ))}
          {status === 'reached' && range && (
            <Button className="button" onPress={() => saveAsFlow(range)}>
              <Workflow />
              Keep as a flow
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

export function GoalProgress({ goal: { lines, end } }: { goal: GoalView }): ReactElement {
  return (
    <Scroller label="What the agent says and does" className="goal-progress">
      <div>
        <ul>
          {lines.map((line) => (
            <Line key={line.id} line={line} />
          ))}
        </ul>
        {end && <End end={end} />}
      </div>
    </Scroller>
  );
}
