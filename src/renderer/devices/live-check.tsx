import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { durationOf, type Finding, type LiveCheckView } from '../../preload/contract/live-check.ts';
import { bridge } from '../bridge.ts';
import { usePolled } from '../ui/hooks.ts';
import { attempt, showDone } from '../ui/toasts.tsx';
import { ResultIcon } from './checklist.tsx';

/** The latest check, which main keeps while another tab is open, and how to start one. */
export function useLiveCheck(): { check?: LiveCheckView; start(phone: string): void } {
  const { value: check, refresh } = usePolled(bridge.getLiveCheck);
  const start = (phone: string): void => {
    attempt(bridge.runLiveCheck({ phone }).finally(refresh));
    refresh();
  };
  return { check, start };
}

function FindingRow({ finding }: { finding: Finding }): ReactElement {
  return (
    <li>
      <ResultIcon result={finding.result} />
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
