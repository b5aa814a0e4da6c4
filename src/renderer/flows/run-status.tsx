import { CircleCheck, CircleDashed, CircleStop, History, StepForward, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import type { FlowRun } from '../../preload/contract/flow.ts';
import { useAppState } from '../app-store.ts';
import { Facts, Sentence } from '../ui/content.tsx';
import { useImageUrl } from '../ui/hooks.ts';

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
  /** Absent while the flow cannot be run. */
  onContinue?(): void;
}

function Picture({ name, jpeg }: FlowRun['pictures'][number]): ReactElement {
  const url = useImageUrl(jpeg);
  return (
    <DialogTrigger>
      <Button className="run-picture" aria-label={`Enlarge the picture “${name}”`}>
        <img src={url} alt="" title={name} />
      </Button>
      <Popover placement="left" offset={8}>
        <Dialog className="options enlarged-run-picture" aria-label={name}>
          <img src={url} alt={name} />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

export function RunStatus({ run, stepCount, onContinue }: RunStatusProps): ReactElement {
  const { status, step, path, message, reason, pictures, onward, isOutdated, outputs = {} } = run;
  const asks = useAppState(({ approvals }) => approvals.some(({ state }) => state === 'pending'));
  const isStale = isOutdated && status === 'passed';
  const Icon = isStale ? History : ICONS[status];
  const isFinal = step > stepCount;
  const place = path === undefined ? '' : isFinal ? ' while cleaning up' : ` at step ${path}`;
  const title = {
    running: `${isFinal ? 'Cleaning up' : path ? `Step ${path} of ${stepCount}` : 'Running'}${asks ? ' waits for your answer' : ''}`,
    passed: isStale ? 'Not run since the last change' : run.from > 1 ? `Passed from step ${run.from}` : 'Passed',
    failed: `Failed${place}`,
    invalid: 'Not started',
    stopped: `Stopped${place}`,
  }[status];
  return (
    <div className="callout flow-note run-status" data-status={isStale ? 'stopped' : status} role="status">
      <Icon />
      <div>
        <strong>{title}</strong>
        {message && (
          <p>
            <Sentence text={message} />
          </p>
        )}
        {reason && (
          <p>
            It stopped early: <bdi>{reason}</bdi>
          </p>
        )}
        {onward && 'obstacle' in onward && <p>{onward.obstacle}</p>}
        <Facts rows={Object.entries(outputs).map(([name, value]) => [name, <bdi key={name}>{value ?? 'none'}</bdi>])} />
      </div>
      {[...pictures.entries()].map(([at, picture]) => (
        <Picture key={at} {...picture} />
      ))}
      {onContinue && onward && 'step' in onward && (
        <Button className="button" onPress={onContinue}>
          <StepForward />
          {path === `${onward.step}`
            ? 'Continue'
            : path && step === onward.step
              ? `Redo step ${step}`
              : `Continue at step ${onward.step}`}
        </Button>
      )}
    </div>
  );
}
