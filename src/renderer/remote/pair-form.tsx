import { type PublicKeyCredentialCreationOptionsJSON, startRegistration } from '@simplewebauthn/browser';
import { type FormEvent, type ReactElement, useRef } from 'react';
import { LONGEST_DEVICE_NAME } from '../../preload/contract/remote.ts';
import { Failure } from '../ui/content.tsx';
import { useWork } from '../ui/hooks.ts';
import { ask, explain } from './api.ts';

export function PairForm({ code, onRegistered }: { code: string; onRegistered(): void }): ReactElement {
  const { isBusy, failure, run } = useWork(explain);
  // The code works once, so a second try at the passkey uses what the first was given.
  const options = useRef<PublicKeyCredentialCreationOptionsJSON>(undefined);

  async function pair(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const name = new FormData(event.currentTarget).get('name');

    options.current ??= await ask<PublicKeyCredentialCreationOptionsJSON>('pair', { code, name });
    await ask('passkey', { passkey: await startRegistration({ optionsJSON: options.current }) });
    onRegistered();
  }

  return (
    <form className="page-panel" onSubmit={(event) => run(pair(event))}>
      <h2>Pair this device</h2>
      <p className="muted">It will be able to approve, deny and halt. Never pair a phone that an agent drives.</p>
      <input
        className="input"
        name="name"
        aria-label="Name of this device"
        placeholder="A name for it, such as iPad"
        maxLength={LONGEST_DEVICE_NAME}
        required
      />
      <button type="submit" className="button primary" disabled={isBusy}>
        Make a passkey
      </button>
      <Failure message={failure} />
    </form>
  );
}
