import { Hand, OctagonX, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, VisuallyHidden } from 'react-aria-components';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { setMirrorMode, useMirror } from '../mirror/mirror-store.ts';
import { Picker } from '../ui/controls.tsx';
import { attempt } from '../ui/toasts.tsx';

function Status({ phone }: { phone: PhoneView }): ReactElement {
  const { mode } = useMirror();
  if (phone.takeover)
    return <>{mode === 'touch' ? 'You are in control' : 'Agents wait for you. Clicks only inspect'}</>;
  if (phone.halt) return <>No agent can act</>;
  if (phone.trouble) return <>{phone.trouble.what}</>;
  if (!phone.driver) return <>No agent is driving</>;
  return (
    <>
      <bdi>{phone.driver}</bdi> is driving
    </>
  );
}

function TakeOver({ phone }: { phone: PhoneView }): ReactElement {
  async function toggle(): Promise<void> {
    await (phone.takeover ? bridge.handBack : bridge.takeOver)({ phone: phone.name });
    setMirrorMode(phone.takeover ? 'inspect' : 'touch');
  }
  const look = phone.takeover ? 'primary' : phone.driver ? '' : 'quiet';
  return (
    <Button className={`button take-over ${look}`} onPress={() => attempt(toggle())}>
      {phone.takeover ? <Undo2 /> : <Hand />}
      {phone.takeover ? 'Hand back' : 'Take over'}
    </Button>
  );
}

/** Never disabled, and Resume never takes its place: a second press in a panic must not undo the first. */
function HaltButton(): ReactElement {
  const shortcut = useAppState((state) => state.haltShortcut);
  const halted = useAppState((state) => state.phones.every(({ halt }) => halt));
  return (
    <div className="halt" data-halted={halted}>
      <button
        type="button"
        title={shortcut ? `Stops every phone. ${shortcut} works from any app.` : 'Stops every phone.'}
        onClick={() => attempt(bridge.halt())}
      >
        <OctagonX />
        Halt
      </button>
      {shortcut && <kbd>{shortcut}</kbd>}
    </div>
  );
}

export function TopBar({ phone }: { phone: PhoneView }): ReactElement {
  const phones = useAppState((state) => state.phones);
  return (
    <div className="top-bar">
      <VisuallyHidden elementType="h1">Tapwarden</VisuallyHidden>
      <Picker
        label="Phone"
        value={phone.name}
        options={phones.map(({ name, title, condition }) => ({
          id: name,
          label: title,
          prefix: <span className="light" data-condition={condition} />,
        }))}
        onChange={(name) => attempt(bridge.showPhone({ phone: name }))}
      />
      {phone.simulated && <span className="badge">simulated</span>}
      <p className="driver clipped" role="status">
        <Status phone={phone} />
      </p>
      <TakeOver phone={phone} />
      <HaltButton />
    </div>
  );
}
