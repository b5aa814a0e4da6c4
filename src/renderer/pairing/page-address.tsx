import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { AddressTest, RemoteView } from '../../preload/contract/remote.ts';
import { bridge } from '../bridge.ts';
import { Field, Form } from '../devices/forms.tsx';
import { Failure } from '../ui/content.tsx';
import { useAnswer, useWork } from '../ui/hooks.ts';
import { showUndo } from '../ui/toasts.tsx';

interface PageAddressProps {
  view: RemoteView;
  /** Absent while it is under way. */
  test?: AddressTest;
  /** Reads the address again, and tests it. */
  onChange(): void;
}

function TailscaleOffer({ view, onChange }: PageAddressProps): ReactElement | null {
  const { value: found } = useAnswer(bridge.findTailscale);
  const { isBusy, failure, run } = useWork();
  if (!found) return null;
  const serve = (): unknown => run(bridge.serveThroughTailscale()).finally(onChange);
  return (
    <li className="setting">
      <div className="setting-text">
        <strong>Through Tailscale</strong>
        <p className="muted">
          {found.trouble ??
            `Has Tailscale Serve pass ${found.origin} on to port ${view.port}. Only your own tailnet can reach it.`}
        </p>
      </div>
      {found.origin && (
        <Button className="button primary" isDisabled={isBusy} onPress={serve}>
          {isBusy ? 'One moment…' : 'Use Tailscale'}
        </Button>
      )}
      <Failure message={failure} />
    </li>
  );
}

/** Where a device finds the approval page. The ways to choose one show until there is one that works. */
export function PageAddress(props: PageAddressProps): ReactElement {
  const { view, test, onChange } = props;
  const { origin, port } = view;
  const { failure, run } = useWork();
  const save = (value?: string): Promise<void> => bridge.changeRemote({ key: 'origin', value }).then(onChange);

  const turnOff = (): unknown => run(save().then(() => showUndo(`Removed ${origin}`, () => save(origin))));
  return (
    <>
      <h2>The page’s address</h2>
      <ul className="setting-list" aria-label="The page’s address">
        {origin && (
          <li className="setting">
            <div className="setting-text">
              <strong>{origin}</strong>
              <p className={test?.result === 'failed' ? 'tone-caution' : 'muted'} role="status">
                {test?.sentence ?? 'Testing…'}
              </p>
            </div>
            <Button className="button" onPress={onChange}>
              Test again
            </Button>
            <Button className="button" onPress={turnOff}>
              Turn off
            </Button>
          </li>
        )}
        {(!origin || (test && test.result !== 'reached')) && (
          <>
            <TailscaleOffer {...props} />
            <Form
              title="Through a name of your own"
              hint={`An HTTPS name that Tailscale or a reverse proxy passes on to 127.0.0.1:${port}.`}
              button="Save and test"
              onSubmit={(field) => save(field('origin'))}
            >
              <Field
                label="Page address"
                span="wide"
                name="origin"
                placeholder="https://approve.example.com"
                required
              />
            </Form>
          </>
        )}
        {!origin && (
          <li className="setting">
            <div className="setting-text">
              <strong>On this computer only</strong>
              <p className="muted">To try the page in a browser here. No other device can open it.</p>
            </div>
            <Button className="button" onPress={() => run(save(`http://localhost:${port}`))}>
              Use localhost
            </Button>
          </li>
        )}
      </ul>
      <Failure message={failure} />
    </>
  );
}
