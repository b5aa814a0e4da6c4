import './pairing.css';
import { TabletSmartphone } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { AddressTest, PairedDevice } from '../../preload/contract/remote.ts';
import { useAgent } from '../agent/agent-store.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Failure } from '../ui/content.tsx';
import { dayAndTime } from '../ui/format.ts';
import { usePolled, useWork } from '../ui/hooks.ts';
import { messageOf, showUndo } from '../ui/toasts.tsx';
import { NoticeTopic } from './notice-topic.tsx';
import { PageAddress } from './page-address.tsx';
import { PairingSteps } from './pairing-steps.tsx';

type Act = (change: Promise<unknown>) => void;

function DeviceRow({ device: { name, lastUsedAt }, act }: { device: PairedDevice; act: Act }): ReactElement {
  const revoke = (): void =>
    act(bridge.revokeDevice({ name }).then(() => showUndo(`Revoked “${name}”`, () => bridge.restoreDevice({ name }))));
  return (
    <li className="setting">
      <TabletSmartphone className="muted" />
      <p className="setting-text">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span className="muted">{lastUsedAt ? `last used ${dayAndTime(lastUsedAt)}` : 'not used yet'}</span>
      </p>
      <Button className="button" aria-label={`Revoke ${name}`} onPress={revoke}>
        Revoke
      </Button>
    </li>
  );
}

/** A pairing holds every agent, so it asks first while one is at work. */
function StartPairing({ act }: { act: Act }): ReactElement {
  const hasGoal = useAgent(({ goal }) => goal !== undefined && !goal.end);
  const driver = useAppState(({ phones }) => phones.find((phone) => phone.driver)?.driver);
  const [isAsking, setAsking] = useState(false);
  const isAtWork = hasGoal || driver !== undefined;
  function answer(goesOn: boolean): void {
    setAsking(false);
    if (goesOn) act(bridge.startPairing());
  }
  return (
    <>
      <Button className="button primary" onPress={() => (isAtWork ? setAsking(true) : answer(true))}>
        Pair a device
      </Button>
      {isAsking && isAtWork && (
        <Confirm action="Pair anyway" cancel="Not now" onAnswer={answer}>
          Agents can neither see nor touch a phone during a pairing.{' '}
          {hasGoal ? 'The goal that is running would stop.' : `“${driver}” is at work, and may give up.`}
        </Confirm>
      )}
    </>
  );
}

/** A result counts only for the address and the round that it was asked for. */
function useAddressTest(origin: string | undefined, round: number): AddressTest | undefined {
  const [latest, setLatest] = useState<{ of: string; test: AddressTest }>();
  const of = origin && `${round} ${origin}`;
  useEffect(() => {
    if (!of) return;
    let isCurrent = true;
    bridge
      .testAddress()
      .catch((error: unknown): AddressTest => ({ result: 'failed', sentence: messageOf(error) }))
      .then((test) => isCurrent && setLatest({ of, test }));
    return () => {
      isCurrent = false;
    };
  }, [of]);
  return latest?.of === of ? latest?.test : undefined;
}

export function PairedDevices(): ReactElement | null {
  const { value: view, refresh } = usePolled(bridge.getRemote);
  const [testRound, setTestRound] = useState(0);
  const test = useAddressTest(view?.origin, testRound);
  const { failure, run } = useWork();
  if (!view) return null;

  const act: Act = (change) => void run(change).finally(refresh);

  function testAgain(): void {
    refresh();
    setTestRound((count) => count + 1);
  }
  return (
    <>
      <h2>Paired devices</h2>
      <ul className="setting-list" aria-label="Paired devices">
        <li className="setting">
          {view.pairing ? (
            <PairingSteps pairing={view.pairing} address={test?.result} act={act} />
          ) : (
            <p className="setting-text muted">
              Approve, deny and halt from a second phone, a tablet or a laptop.
              {!view.origin && ' First give its page an address, below.'}
            </p>
          )}
          {view.origin && !view.pairing && <StartPairing act={act} />}
          {view.troubles.map((trouble) => (
            <Failure key={trouble} message={trouble} />
          ))}
          <Failure message={failure} />
        </li>
        {view.devices.map((device) => (
          <DeviceRow key={device.name} device={device} act={act} />
        ))}
      </ul>
      <PageAddress view={view} test={test} onChange={testAgain} />
      <NoticeTopic host={view.noticeHost} onChange={refresh} />
    </>
  );
}
