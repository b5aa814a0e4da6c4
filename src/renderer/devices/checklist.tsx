import { Check as CheckMark, CircleDashed, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Check } from '../../preload/contract/connect.ts';

const RESULTS: Record<Check['result'], { icon: LucideIcon; tone: string; label: string }> = {
  passed: { icon: CheckMark, tone: 'tone-good', label: 'Passed' },
  failed: { icon: TriangleAlert, tone: 'tone-caution', label: 'Failed' },
  unknown: { icon: CircleDashed, tone: 'tone-quiet', label: 'Check by hand' },
  note: { icon: Info, tone: 'tone-quiet', label: 'Note' },
};

export function Checklist({ checks }: { checks: Check[] }): ReactElement {
  return (
    <ul className="setting-body checklist">
      {checks.map(({ title, result, detail, remedy }) => {
        const { icon: Icon, tone, label } = RESULTS[result];
        return (
          <li key={title}>
            <Icon className={tone} role="img" aria-label={label} aria-hidden={false} />
            <span>{title}</span>
            <span className="muted">{remedy ?? detail}</span>
          </li>
        );
      })}
    </ul>
  );
}
