import { type ReactElement, useCallback, useState } from 'react';
import { Button } from 'react-aria-components';
import type { Receipt } from '../../preload/contract/task.ts';
import { ApproveButton } from '../approvals/approve-button.tsx';
import { bridge } from '../bridge.ts';
import { Failure, Sentence } from '../ui/content.tsx';
import { useAnswer } from '../ui/hooks.ts';
import { attempt, showDone } from '../ui/toasts.tsx';

function Choice({ receipt: { id }, onClose }: { receipt: Receipt; onClose(): void }): ReactElement {
  const { value: sentences, failure } = useAnswer(useCallback(() => bridge.previewKeptTask({ id }), [id]));
  const keep = (saving: Promise<void>, done: string): void => {
    onClose();
    attempt(saving.then(() => showDone(done)));
  };
  const content = JSON.stringify(sentences);
  return (
    <section className="task-keep" aria-label="Keep this task">
      <Failure message={failure} />
      {sentences?.map((sentence) => (
        <p key={sentence}>
          <Sentence text={sentence} />
        </p>
      ))}
      <p className="muted">
        As a flow, the same steps run with no model, and only that flow is allowed this, whoever runs it.
      </p>
      <div>
        <Button className="button" onPress={onClose}>
          Cancel
        </Button>
        {sentences && sentences.length > 0 && (
          <ApproveButton content={content} onPress={() => keep(bridge.keepTaskAsRules({ id }), 'Kept as rules')}>
            Keep as rules
          </ApproveButton>
        )}
        {sentences && (
          <ApproveButton content={content} onPress={() => keep(bridge.keepTaskAsFlow({ id }), 'Kept as a flow')}>
            Keep as a flow
          </ApproveButton>
        )}
      </div>
    </section>
  );
}

/** Offered for a task that did what its plan allowed. */
export function KeepTask({ receipt }: { receipt: Receipt }): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false);
  const { end, range, done } = receipt;
  const hasWorked = done.length === 0 || done.flat().some(({ result }) => result === 'done');
  if (end?.ending !== 'finished' || !range || !hasWorked) return null;
  if (isOpen) return <Choice receipt={receipt} onClose={() => setIsOpen(false)} />;
  return (
    <Button className="button" onPress={() => setIsOpen(true)}>
      Keep…
    </Button>
  );
}
