import { type ReactElement, useRef } from 'react';
import type { FlowDraft } from '../../preload/contract/flow.ts';
import { useTypedText } from '../ui/hooks.ts';
import { editFlow } from './step-editing.ts';

export function Source({ draft, locked }: { draft: FlowDraft; locked: boolean }): ReactElement {
  const { text, hold, release } = useTypedText(draft.source);
  const gutter = useRef<HTMLDivElement>(null);
  const numbers = text.split('\n').map((_, at) => at + 1);
  function change(source: string): void {
    hold(source);
    editFlow({ type: 'source', source, typedOver: text });
  }
  return (
    <div className="mono flow-source">
      <div ref={gutter} className="line-numbers" aria-hidden="true">
        {numbers.map((number) => (
          <div key={number} data-broken={number === draft.problem?.line}>
            {number}
          </div>
        ))}
      </div>
      <textarea
        aria-label="Flow source"
        spellCheck={false}
        wrap="off"
        readOnly={locked}
        value={text}
        onChange={({ target }) => change(target.value)}
        onBlur={release}
        onScroll={({ currentTarget }) => gutter.current?.scrollTo({ top: currentTarget.scrollTop })}
      />
    </div>
  );
}
