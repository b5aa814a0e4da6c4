import { KeyRound, Trash2 } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { SecretView } from '../../preload/contract/settings-view.ts';
import { bridge } from '../bridge.ts';
import { Failure } from '../ui/content.tsx';
import { IconButton } from '../ui/controls.tsx';
import { useList } from '../ui/hooks.ts';

function SecretRow({ secret, onDelete }: { secret: SecretView; onDelete(): void }): ReactElement {
  const [confirming, setConfirming] = useState(false);
  return (
    <li className="setting secret">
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
