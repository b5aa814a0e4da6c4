import { type ReactElement, useCallback, useId, useState } from 'react';
import { Button } from 'react-aria-components';
import { create } from 'zustand';
import type { ExportProgress, TraceOptions, TracePreview, TraceRange } from '../../preload/contract/trace-export.ts';
import { bridge } from '../bridge.ts';
import { nameAmong, useKnownApps } from '../known-apps.ts';
import { Facts, Failure } from '../ui/content.tsx';
import { Segments, Toggle } from '../ui/controls.tsx';
import { counted, dayAndTime } from '../ui/format.ts';
import { useAnswer, useDialog } from '../ui/hooks.ts';
import { attempt, messageOf, showDone } from '../ui/toasts.tsx';
import { rangeOf, useAudit } from './audit-store.ts';

const useExport = create<{ open: boolean }>(() => ({ open: false }));
const close = (): void => useExport.setState({ open: false });
const THIS_RUN: TraceRange = {};

export function openExportDialog(): void {
  useExport.setState({ open: true });
}

bridge.onMenuCommand((command) => command === 'export-trace' && openExportDialog());

function Contents({ preview, pictures }: { preview: TracePreview; pictures: boolean }): ReactElement {
  const known = useKnownApps().apps;
  const { steps, inputs, byPerson, apps, period } = preview;
  if (!period)
    return <p className="muted">This run has no steps yet. Select earlier ones in Activity to export those.</p>;
  return (
    <Facts
      rows={[
        ['Steps', `${steps.toLocaleString()}, with ${counted(inputs, 'input')} sent`],
        ['Yours', byPerson > 0 && `${counted(byPerson, 'step')}, without what you typed`],
        ['Time', `${dayAndTime(period.from)} to ${dayAndTime(period.to)}`],
        ['Apps', apps.length > 0 && apps.map((app) => nameAmong(known, app)).join(', ')],
        ['Text', 'Labels and agents’ typing, redacted'],
        ['Pictures', pictures ? 'Of each input, even a refused or failed one' : 'None'],
      ]}
    />
  );
}

function Progress({ done, total }: ExportProgress): ReactElement {
  return (
    <div className="export-progress">
      <progress aria-label="Export" value={done} max={total} />
      <span className="caption numeric">
        Step {done.toLocaleString()} of {total.toLocaleString()}
      </span>
    </div>
  );
}

function ExportForm(): ReactElement {
  const heading = useId();
  const [dialog, dismiss] = useDialog();
  const [selected] = useState(() => {
    const { selection } = useAudit.getState();
    return selection && rangeOf(selection);
  });
  const [scope, setScope] = useState(selected && selected.fromSeq < selected.toSeq ? 'selection' : 'run');
  const [format, setFormat] = useState<TraceOptions['format']>('html');
  const [pictures, setPictures] = useState(true);
  const [saving, setSaving] = useState<{ isBusy?: boolean; progress?: ExportProgress; failure?: string }>({});
  const range = (scope === 'selection' && selected) || THIS_RUN;
  const { value: preview, failure } = useAnswer(useCallback(() => bridge.previewTrace(range), [range]));

  async function save(): Promise<void> {
    setSaving({ isBusy: true });
    const stopListening = bridge.onExportProgress((progress) => setSaving({ isBusy: true, progress }));
    try {
      const path = await bridge.exportTrace({ ...range, format, pictures }).finally(stopListening);
      setSaving({});
      if (!path) return;
      dismiss();
      showDone(`Saved ${path}`);
    } catch (error) {
      setSaving({ failure: messageOf(error) });
    }
  }

  function closed(): void {
    if (saving.isBusy) attempt(bridge.cancelExport());
    close();
  }

  return (
    <dialog {...dialog} className="export" aria-labelledby={heading} onClose={closed}>
      <div className="export-options">
        <h2 id={heading}>Export trace</h2>
        <div className="export-choice">
          <span>Format</span>
          <Segments<TraceOptions['format']>
            label="Format"
            value={format}
            options={[
              { id: 'html', label: 'HTML' },
              { id: 'json', label: 'JSON' },
            ]}
            onChange={setFormat}
          />
        </div>
        {selected && (
          <div className="export-choice">
            <span>Steps</span>
            <Segments
              label="Steps"
              value={scope}
              options={[
                { id: 'run', label: 'This run' },
                { id: 'selection', label: 'Selection' },
              ]}
              onChange={setScope}
            />
          </div>
        )}
        <Toggle isSelected={pictures} onChange={setPictures}>
          Include pictures
        </Toggle>
        <div className="export-contents">
          <h3 className="caption">The file will hold</h3>
          {failure ? (
            <p className="tone-caution">{failure}</p>
          ) : (
            preview && <Contents preview={preview} pictures={pictures} />
          )}
        </div>
      </div>
      <div className="export-foot">
        {saving.progress && <Progress {...saving.progress} />}
        <Failure message={saving.failure} />
        <div className="export-actions">
          <p className="caption">Messages and names are not masked. Look through the file before you share it.</p>
          <Button className="button" onPress={dismiss}>
            Cancel
          </Button>
          <Button className="button primary" isDisabled={!preview?.steps || saving.isBusy} onPress={save}>
            Save…
          </Button>
        </div>
      </div>
    </dialog>
  );
}

export function ExportDialog(): ReactElement | null {
  return useExport().open ? <ExportForm /> : null;
}
