import {
  ArrowDown,
  ArrowUp,
  Check,
  CircleDashed,
  GripVertical,
  ListPlus,
  Play,
  Trash2,
  TriangleAlert,
  X,
} from 'lucide-react';
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { Button, GridList, GridListItem, useDragAndDrop } from 'react-aria-components';
import type { FlowDraft, FlowEdit, FlowRun } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { Empty, Sentence } from '../ui/content.tsx';
import { IconButton } from '../ui/controls.tsx';
import { attempt } from '../ui/toasts.tsx';
import { useFlows } from './flows-store.ts';

interface StepsProps {
  steps: NonNullable<FlowDraft['steps']>;
  run?: FlowRun;
  /** Absent while the flow cannot be run. */
  runFrom?(step: number): void;
}

function Progress({ number, run }: { number: number; run?: FlowRun }): ReactElement {
  const reached = run && run.status !== 'invalid' && number >= run.from && number <= run.step;
  if (reached && (number < run.step || run.status === 'passed'))
    return <Check className="tone-good" role="img" aria-label="Passed" />;
  if (reached && run.status === 'running')
    return <CircleDashed className="tone-accent turning" role="img" aria-label="Running" />;
  if (reached && run.status === 'failed')
    return <TriangleAlert className="tone-caution" role="img" aria-label="Failed" />;
  return <span className="caption numeric">{number}</span>;
}

function StepEditor({
  steps,
  runFrom,
  at,
  select,
}: StepsProps & { at: number; select(at?: number): void }): ReactElement {
  const text = steps[at]?.text ?? '';
  const edit = (change: FlowEdit, next?: number): void => attempt(bridge.editFlow(change).then(() => select(next)));
  const move = (to: number) => (): void => edit({ type: 'move', at, to }, to);
  function apply(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    edit({ type: 'step', at, text: String(new FormData(event.currentTarget).get('step')) }, at);
  }
  return (
    <form className="step-editor" aria-label={`Step ${at + 1}`} onSubmit={apply}>
      <div className="toolbar details-bar">
        <h2 className="clipped spacer">Step {at + 1}</h2>
        <IconButton icon={Play} label="Run from this step" isDisabled={!runFrom} onPress={() => runFrom?.(at + 1)} />
        <IconButton icon={ArrowUp} label="Move up" isDisabled={at === 0} onPress={move(at - 1)} />
        <IconButton icon={ArrowDown} label="Move down" isDisabled={at === steps.length - 1} onPress={move(at + 1)} />
        <IconButton icon={Trash2} label="Remove step" onPress={() => edit({ type: 'remove', at })} />
        <IconButton icon={X} label="Close step" onPress={() => select()} />
      </div>
      <div className="step-text">
        <textarea
          key={`${at} ${text}`}
          className="input mono"
          name="step"
          aria-label="Step as YAML"
          spellCheck={false}
          defaultValue={text}
        />
        <button type="submit" className="button">
          Apply
        </button>
      </div>
    </form>
  );
}

export function Steps(props: StepsProps): ReactElement {
  const { steps, run } = props;
  const [selected, select] = useState<number>();
  const list = useRef<HTMLDivElement>(null);
  const isRecording = useFlows(({ recording }) => recording !== undefined);
  const running = run?.status === 'running';
  const followed = running ? run.step : isRecording ? steps.length : undefined;
  useEffect(() => {
    if (followed) list.current?.querySelector(`[data-key="${followed - 1}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [followed]);

  const { dragAndDropHooks } = useDragAndDrop({
    isDisabled: running,
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': steps[Number(key)]?.text ?? '' })),
    onReorder: ({ keys: [key], target }) => {
      const [at, gap] = [Number(key), Number(target.key) + Number(target.dropPosition === 'after')];
      const to = gap > at ? gap - 1 : gap;
      attempt(bridge.editFlow({ type: 'move', at, to }).then(() => select(to)));
    },
  });

  if (steps.length === 0) {
    return (
      <Empty icon={ListPlus} title="No steps yet">
        {isRecording
          ? 'Click, scroll and type in the mirror.'
          : 'Press Record, or pick an element in the Inspector and add it to this flow.'}
      </Empty>
    );
  }
  return (
    <>
      <GridList
        ref={list}
        className="flow-steps"
        aria-label="Steps"
        selectionMode="single"
        selectionBehavior="replace"
        selectedKeys={selected === undefined ? [] : [`${selected}`]}
        onSelectionChange={([key]) => select(key === undefined ? undefined : Number(key))}
        dragAndDropHooks={dragAndDropHooks}
      >
        {[...steps.entries()].map(([at, { tool, sentence }]) => (
          <GridListItem key={at} id={`${at}`} className="flow-step" textValue={sentence}>
            <span className="step-mark">
              <Progress number={at + 1} run={run} />
            </span>
            <span className="clipped spacer step-sentence" title={sentence}>
              <Sentence text={sentence} />
            </span>
            <code className="muted">{tool}</code>
            <Button slot="drag" className="button quiet square">
              <GripVertical />
            </Button>
          </GridListItem>
        ))}
      </GridList>
      {selected !== undefined && selected < steps.length && !running && (
        <StepEditor {...props} at={selected} select={select} />
      )}
    </>
  );
}
