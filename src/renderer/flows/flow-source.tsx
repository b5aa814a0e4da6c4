import { type ReactElement, useRef, useState } from 'react';
import type { FlowDraft } from '../../preload/contract/flow.ts';
import { editFlow } from './step-editing.ts';

/** It holds its own text while it has the focus, so that an answer from main cannot move the caret. */
export function Source({ draft, locked }: { draft: FlowDraft; locked: boolean }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const gutter = useRef<HTMLDivElement>(null);
  const text = typed ?? draft.source;
  const numbers = text.split('\n').map((_, at) => at + 1);
  function change(source: string): void {
    setTyped(source);
    editFlow({ type: 'source', source });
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
        onBlur={() => setTyped(undefined)}
        onScroll={({ currentTarget }) => gutter.current?.scrollTo({ top: currentTarget.scrollTop })}
      />
    </div>
  );
}
