import { Check, CircleDashed, Download, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { Button } from 'react-aria-components';
import { durationOf, type Finding, type LiveCheckView } from '../../preload/contract/live-check.ts';
import { bridge } from '../bridge.ts';
import { useAnswer, useNow } from '../ui/hooks.ts';
import { attempt, showDone } from '../ui/toasts.tsx';

const RESULTS: Record<Finding['result'], { icon: LucideIcon; tone: string; label: string }> = {
  held: { icon: Check, tone: 'tone-good', label: 'Held' },
  failed: { icon: TriangleAlert, tone: 'tone-caution', label: 'Failed' },
  note: { icon: Info, tone: 'tone-quiet', label: 'Note' },
  skipped: { icon: CircleDashed, tone: 'tone-quiet', label: 'Skipped' },
};

/** The latest check, which main keeps while another tab is open, and how to start one. */
export function useLiveCheck(): { check?: LiveCheckView; start(phone: string): void } {
  const now = useNow();
  const [changes, setChanges] = useState(0);
  const { value: check } = useAnswer(useCallback(() => bridge.getLiveCheck(), [now, changes]));
  const refresh = (): void => setChanges((count) => count + 1);
  const start = (phone: string): void => {
    attempt(bridge.runLiveCheck({ phone }).finally(refresh));
    refresh();
  };
  return { check, start };
}

function FindingRow({ finding }: { finding: Finding }): ReactElement {
  const { icon: Icon, tone, label } = RESULTS[finding.result];
  return (
    <li>
      <Icon className={tone} role="img" aria-label={label} aria-hidden={false} />
      <span>
        {finding.assumption}
        <span className="muted">{finding.detail}</span>
      </span>
      <span className="muted">{durationOf(finding)}</span>
    </li>
  );
}

export function LiveCheck({ check: { findings, total, summary } }: { check: LiveCheckView }): ReactElement {
  const save = (): void => attempt(bridge.saveLiveCheck().then((file) => file && showDone('Report saved')));
  return (
    <section className="setting-body live-check" aria-label="Live check">
      <header>
        <div role="status">
          <strong>{summary ?? 'Trying the phone in Settings…'}</strong>
          <p className="muted">
            {summary ? 'The report holds these lines and version numbers.' : 'Leave it alone. No setting is changed.'}
          </p>
        </div>
        <Button className="button" onPress={summary ? save : () => attempt(bridge.stopLiveCheck())}>
          {summary && <Download />}
          {summary ? 'Save report' : 'Stop check'}
        </Button>
      </header>
      {!summary && <progress aria-label="Assumptions tried" value={findings.length} max={total} />}
      <ul>
        {findings.map((finding) => (
          <FindingRow key={finding.id} finding={finding} />
        ))}
      </ul>
    </section>
  );
}
