import { Check as CheckMark, CircleDashed, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Check } from '../../preload/contract/connect.ts';
import type { Finding } from '../../preload/contract/live-check.ts';

type Result = Check['result'] | Finding['result'];

const RESULTS: Record<Result, { icon: LucideIcon; tone: string; label: string }> = {
  passed: { icon: CheckMark, tone: 'tone-good', label: 'Passed' },
  held: { icon: CheckMark, tone: 'tone-good', label: 'Held' },
  failed: { icon: TriangleAlert, tone: 'tone-caution', label: 'Failed' },
  unknown: { icon: CircleDashed, tone: 'tone-quiet', label: 'Check by hand' },
  skipped: { icon: CircleDashed, tone: 'tone-quiet', label: 'Skipped' },
  note: { icon: Info, tone: 'tone-quiet', label: 'Note' },
};

export function ResultIcon({ result }: { result: Result }): ReactElement {
  const { icon: Icon, tone, label } = RESULTS[result];
  return <Icon className={tone} role="img" aria-label={label} aria-hidden={false} />;
}

export function Checklist({ checks }: { checks: Check[] }): ReactElement {
  return (
    <ul className="setting-body checklist">
      {checks.map(({ title, result, detail, remedy }) => (
        <li key={title}>
          <ResultIcon result={result} />
          <span>{title}</span>
          <span className="muted">{remedy ?? detail}</span>
        </li>
      ))}
    </ul>
  );
}
