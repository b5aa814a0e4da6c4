import { Check, CircleDashed, GripVertical, ListPlus, Minus, TriangleAlert } from 'lucide-react';
import { type CSSProperties, type ReactElement, useEffect, useRef } from 'react';
import { Button, GridList, GridListItem, useDragAndDrop } from 'react-aria-components';
import type { FlowRun, StepView } from '../../preload/contract/flow.ts';
import { useAppName } from '../known-apps.ts';
import { Empty, Sentence } from '../ui/content.tsx';
import { useFlows } from './flows-store.ts';
import { editAndSelect, selectStep, useEditing } from './step-editing.ts';
import { StepEditor, siblingsOf } from './step-editor.tsx';

interface StepsProps {
  steps: StepView[];
  run?: FlowRun;
  /** Absent while the flow cannot be run. */
  runFrom?(at: string): void;
}

function Progress({ path, run }: { path: string; run?: FlowRun }): ReactElement {
  const state = run?.status === 'invalid' ? undefined : run?.states[path];
  if (state === 'passed') return <Check className="tone-good" role="img" aria-label="Passed" />;
  if (state === 'skipped') return <Minus className="muted" role="img" aria-label="Skipped" />;
  if (run?.status === 'failed' ? state : state === 'failed' && run?.status === 'running')
    return <TriangleAlert className="tone-caution" role="img" aria-label="Failed" />;
  if (state && run?.status === 'running')
    return <CircleDashed className="tone-accent turning" role="img" aria-label="Running" />;
  return <span className="caption numeric">{path.split('.').at(-1)}</span>;
}

function Words({ step }: { step: StepView }): ReactElement {
  const { opens, options, remarks } = step;
  const appName = useAppName(opens?.app);
  const sentence = opens ? `Open “${appName}”${opens.manner}` : step.sentence;
  const name = typeof options.name === 'string' ? options.name : undefined;
  const aside = [...(name ? [sentence] : []), ...remarks].join(', ');
  return (
    <span className="clipped spacer step-sentence" title={[name ?? sentence, aside].filter(Boolean).join(': ')}>
      {name ? <bdi>{name}</bdi> : <Sentence text={sentence} />}
      {aside && (
        <span className="muted step-aside">
          {' '}
          <Sentence text={aside} />
        </span>
      )}
    </span>
  );
}

export function Steps({ steps, run, runFrom }: StepsProps): ReactElement {
  const selected = useEditing((editing) => editing.selected);
  const list = useRef<HTMLDivElement>(null);
  const isRecording = useFlows(({ recording }) => recording !== undefined);
  const running = run?.status === 'running';
  const stepAt = (key: unknown): StepView | undefined => steps.find(({ id }) => id === key);
  const edited = running ? undefined : stepAt(selected);
  const followed = isRecording
    ? steps.findLast(({ isFinal }) => !isFinal)?.id
    : (edited ?? steps.find(({ path }) => path === run?.path))?.id;
  // Also when the form or a card takes room from the list, which may hide the step.
  useEffect(() => {
    const rows = list.current;
    if (!followed || !rows) return;
    const observer = new ResizeObserver(() =>
      rows.querySelector(`[data-key="${followed}"]`)?.scrollIntoView({ block: 'nearest' }),
    );
    observer.observe(rows);
    return () => observer.disconnect();
  }, [followed]);

  const { dragAndDropHooks } = useDragAndDrop({
    isDisabled: running,
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': stepAt(key)?.text ?? '' })),
    onReorder: ({ keys: [key], target }) => {
      const step = stepAt(key);
      const siblings = step ? siblingsOf(step, steps) : [];
      const [from = -1, beside = -1] = [key, target.key].map((each) => siblings.findIndex(({ id }) => id === each));
      const gap = beside + Number(target.dropPosition === 'after');
      const to = siblings[gap > from ? gap - 1 : gap];
      if (step && to && beside >= 0) editAndSelect({ type: 'move', at: step.id, to: to.id });
    },
  });

  if (steps.length === 0) {
    return (
      <Empty icon={ListPlus} title="No steps yet">
        {isRecording
          ? 'Click, scroll and type in the mirror.'
          : 'Press Record, or add a step here or from the Inspector.'}
      </Empty>
    );
  }
  const firstFinal = steps.find(({ isFinal }) => isFinal);
  return (
    <>
      <GridList
        ref={list}
        className="flow-steps"
        aria-label="Steps"
        selectionMode="single"
        selectionBehavior="replace"
        selectedKeys={selected === undefined ? [] : [selected]}
        onSelectionChange={([key]) => selectStep(key === undefined ? undefined : `${key}`)}
        dragAndDropHooks={dragAndDropHooks}
      >
        {steps.map((step) => (
          <GridListItem
            key={step.id}
            id={step.id}
            className={step === firstFinal ? 'flow-step first-final' : 'flow-step'}
            style={{ '--depth': step.path.split('.').length - 1 } as CSSProperties}
            textValue={step.sentence}
          >
            <span className="step-mark">
              <Progress path={step.path} run={run} />
            </span>
            <Words step={step} />
            {step.isFinal && !step.path.includes('.') && <span className="badge">finally</span>}
            <Button slot="drag" className="button quiet square" isDisabled={Boolean(step.includedFrom)}>
              <GripVertical />
            </Button>
          </GridListItem>
        ))}
      </GridList>
      {edited && <StepEditor key={edited.id} step={edited} steps={steps} runFrom={runFrom} />}
    </>
  );
}
