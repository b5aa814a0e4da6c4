import { KeyRound, Trash2 } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { TieEdit } from '../../preload/contract/payloads.ts';
import type { SecretView } from '../../preload/contract/settings-view.ts';
import { bridge } from '../bridge.ts';
import { Failure } from '../ui/content.tsx';
import { IconButton } from '../ui/controls.tsx';
import { useList } from '../ui/hooks.ts';
import { showUndo } from '../ui/toasts.tsx';
import { AddApp, AppChip } from './app-entries.tsx';
import { AddText, Chip } from './chips.tsx';

interface SecretProps {
  secret: SecretView;
  onDelete(): void;
  onChange(change?: Promise<unknown>): Promise<boolean>;
}

function Ties({ secret: { name, apps, sites }, onChange }: Omit<SecretProps, 'onDelete'>): ReactElement {
  function change(kind: TieEdit['kind'], place: string, isTied: boolean): Promise<boolean> {
    const tie = { secret: name, kind, place };
    const saved = bridge.changeTie({ ...tie, isTied }).then(() => {
      if (!isTied) showUndo('Removed the tie', () => bridge.changeTie({ ...tie, isTied: true }).then(() => onChange()));
    });
    return onChange(saved);
  }
  return (
    <div className="setting-body chips">
      <span className="muted tie-lead">{apps || sites ? 'Goes only to' : 'Asks in each new place'}</span>
      {apps?.map((app) => (
        <AppChip key={app} entry={app} onRemove={() => change('apps', app, false)} />
      ))}
      {sites?.map((site) => (
        <Chip key={site} text={site} onRemove={() => change('sites', site, false)} />
      ))}
      <AddApp label={`the apps of ${name}`} add={(app) => change('apps', app, true)} />
      <AddText label={`the sites of ${name}`} placeholder="Add a site" add={(site) => change('sites', site, true)} />
    </div>
  );
}

function SecretRow({ secret, onDelete, onChange }: SecretProps): ReactElement {
  const [confirming, setConfirming] = useState(false);
  return (
    <li className="setting">
      <KeyRound className="muted" />
      <code className="clipped">{secret.name}</code>
      <span className="badge">{secret.source}</span>
      <span className="spacer" />
      {confirming && (
        <Button className="button" onPress={onDelete}>
          Delete for good
        </Button>
      )}
      {secret.source === 'keychain' && (
        <IconButton icon={Trash2} label={`Delete ${secret.name}`} onPress={() => setConfirming(!confirming)} />
      )}
      <Ties secret={secret} onChange={onChange} />
    </li>
  );
}

export function Secrets(): ReactElement {
  const { value: secrets = [], failure, listAfter } = useList(bridge.listSecrets);

  // The fields are uncontrolled, so that the value is held nowhere once the form is reset.
  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form);
    const secret = { name: String(fields.get('name')).trim(), value: String(fields.get('value')) };
    void listAfter(bridge.setSecret(secret).then(() => form.reset()));
  }

  return (
    <ul className="setting-list">
      {secrets.map((secret) => (
        <SecretRow
          key={`${secret.source} ${secret.name}`}
          secret={secret}
          onChange={listAfter}
          onDelete={() => listAfter(bridge.deleteSecret({ name: secret.name }))}
        />
      ))}
      <li className="setting">
        <p className="muted">
          An agent types a secret by its name and never sees the value. Nor is it shown here again.
        </p>
        <form className="setting-body field-row" onSubmit={save}>
          <input className="input" name="name" aria-label="Secret name" placeholder="Name" required />
          <input
            className="input"
            name="value"
            aria-label="Secret value"
            placeholder="Value"
            type="password"
            required
          />
          <button type="submit" className="button">
            Save to keychain
          </button>
        </form>
        <Failure message={failure} />
      </li>
    </ul>
  );
}
