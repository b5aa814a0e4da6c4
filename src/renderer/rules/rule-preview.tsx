import './rules.css';
import { type ReactElement, type ReactNode, useCallback, useMemo, useState } from 'react';
import type { NewRule } from '../../preload/contract/payloads.ts';
import { bridge } from '../bridge.ts';
import { Sentence } from '../ui/content.tsx';
import { Segments } from '../ui/controls.tsx';
import { useAnswer } from '../ui/hooks.ts';

export type Term = 'hour' | 'today' | 'revoked' | 'kept';

const TERMS: { id: Term; label: string }[] = [
  { id: 'hour', label: 'For an hour' },
  { id: 'today', label: 'Today' },
  { id: 'revoked', label: 'Until revoked' },
];

function endOf(term: Term): number | undefined {
  if (term === 'revoked') return undefined;
  return term === 'hour' ? Date.now() + 3_600_000 : new Date().setHours(24, 0, 0, 0);
}

interface RulePreviewProps {
  /** Memoise it. */
  rule: NewRule;
  firstTerm: Term;
  /** The end that an edited rule has now. */
  endsAt?: number;
  autoFocus?: boolean;
  /** The buttons. They get the rule that the sentence tells, or nothing while there is none. */
  children(shown: NewRule | undefined): ReactNode;
}

/** Lets the owner choose how long a rule lasts, and shows it as a sentence before it is saved. */
export function RulePreview({ rule, firstTerm, endsAt, autoFocus, children }: RulePreviewProps): ReactElement {
  const [term, setTerm] = useState(firstTerm);
  const wanted = useMemo(() => ({ ...rule, until: term === 'kept' ? endsAt : endOf(term) }), [rule, term, endsAt]);
  const { value, failure } = useAnswer(
    useCallback(async () => ({ shown: wanted, sentence: await bridge.previewRule(wanted) }), [wanted]),
  );
  return (
    <div className="rule-preview">
      <Segments<Term>
        label="How long the rule lasts"
        value={term}
        options={endsAt === undefined ? TERMS : [{ id: 'kept', label: 'As before' }, ...TERMS]}
        autoFocus={autoFocus}
        onChange={setTerm}
      />
      <p className="rule-sentence" data-problem={failure !== undefined} aria-live="polite">
        {failure ?? <Sentence text={value?.sentence ?? ''} />}
      </p>
      <div className="rule-actions">{children(value?.shown === wanted ? wanted : undefined)}</div>
    </div>
  );
}
