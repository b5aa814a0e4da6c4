import { CircleCheck, CircleDashed, CircleStop, StepForward, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { FlowRun } from '../../preload/contract/flow.ts';
import { useAppState } from '../app-store.ts';
import { Facts } from '../ui/content.tsx';

const ICONS = {
  running: CircleDashed,
  passed: CircleCheck,
  failed: TriangleAlert,
  invalid: TriangleAlert,
  stopped: CircleStop,
};

interface RunStatusProps {
  run: FlowRun;
  stepCount: number;
  runFrom?(step: number): void;
}

export function RunStatus({ run, stepCount, runFrom }: RunStatusProps): ReactElement {
  const { status, step, message, outputs = {} } = run;
  const asks = useAppState(({ approvals }) => approvals.some(({ state }) => state === 'pending'));
  const Icon = ICONS[status];
  const title = {
    running: `Step ${step} of ${stepCount}${asks ? ' waits for your answer' : ''}`,
    passed: run.from > 1 ? `Passed from step ${run.from}` : 'Passed',
    failed: `Failed at step ${step}`,
    invalid: 'Not started',
    stopped: `Stopped at step ${step}`,
  }[status];
  // The title names the step, and the log has the error's code.
  const cause = message?.replace(/^Step \d+ \(\w+\): \w+: /, '');
  const mayContinue = runFrom && (status === 'failed' || status === 'stopped') && step <= stepCount;
  return (
    <div className="callout flow-note run-status" data-status={status} role="status">
      <Icon />
      <div>
        <strong>{title}</strong>
        {cause && <p>{cause}</p>}
        <Facts rows={Object.entries(outputs).map(([name, value]) => [name, <bdi key={name}>{value ?? 'none'}</bdi>])} />
      </div>
      {mayContinue && (
        <Button className="button" onPress={() => runFrom(step)}>
          <StepForward />
          Continue
        </Button>
      )}
    </div>
  );
}
