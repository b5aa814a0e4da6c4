import { CircleDot, Info, KeyRound, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { FlowRecording } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { gesturesFor, useMirror } from '../mirror/mirror-store.ts';
import { ActionMenu } from '../ui/controls.tsx';
import { useAnswer } from '../ui/hooks.ts';
import { attempt } from '../ui/toasts.tsx';
import { stopRecording } from './flows-store.ts';

export function RecordingBar({ recording }: { recording: FlowRecording }): ReactElement {
  const { phone, notice, alertButtons = [] } = recording;
  const { mode } = useMirror();
  const { value: secrets = [] } = useAnswer(bridge.listSecrets);
  const record = (step: Parameters<typeof bridge.recordStep>[0]): void =>
    attempt(gesturesFor(phone).drained.then(() => bridge.recordStep(step)));
  return (
    <>
      <div className="callout flow-note recording">
        <CircleDot />
        <div role="status">
          <strong>Recording</strong>
          <p>
            {mode === 'touch'
              ? 'What you do in the mirror is real, and asks nobody.'
              : 'Switch the mirror to Touch to go on.'}
          </p>
        </div>
        {secrets.length > 0 && (
          <ActionMenu
            icon={KeyRound}
            label="Type a secret"
            actions={secrets.map(({ name }) => ({ id: name, label: name }))}
            onAction={(secret) => record({ secret })}
          />
        )}
        <Button className="button primary" onPress={() => attempt(stopRecording(phone))}>
          <Square />
          Stop recording
        </Button>
      </div>
      {alertButtons.length > 0 && (
        <div className="flow-note alert-answers">
          <span className="caption">Answer the alert</span>
          {[...new Set(alertButtons)].map((alertButton) => (
            <Button key={alertButton} className="button" onPress={() => record({ alertButton })}>
              <bdi className="clipped">{alertButton}</bdi>
            </Button>
          ))}
        </div>
      )}
      {notice && (
        <p className="callout flow-note" role="status">
          <Info />
          {notice}
        </p>
      )}
    </>
  );
}
