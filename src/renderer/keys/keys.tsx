import { KeyRound } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { Failure } from '../ui/content.tsx';
import { Picker, Toggle } from '../ui/controls.tsx';
import { CopyButton } from '../ui/copy.tsx';
import { useList } from '../ui/hooks.ts';
import { showUndo } from '../ui/toasts.tsx';

const EVERY_PHONE = '*';

function NewToken({ name, token }: { name: string; token: string }): ReactElement {
  return (
    <li className="setting">
      <pre className="setting-body snippet">{token}</pre>
      <p className="setting-text muted">
        Give this to <bdi>{name}</bdi> as <code>TAPWARDEN_KEY</code>. It is not shown again.
      </p>
      <CopyButton text={token} what="Key" label="Copy key" />
    </li>
  );
}

export function Keys(): ReactElement {
  const phones = useAppState((state) => state.phones);
  const { value: keys = [], failure, listAfter } = useList(bridge.listKeys);
  const [made, setMade] = useState<{ name: string; token: string }>();
  const [phone, setPhone] = useState(EVERY_PHONE);
  const [readOnly, setReadOnly] = useState(false);

  function add(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const name = String(new FormData(form).get('name')).trim();
    const key = { name, phones: phone === EVERY_PHONE ? undefined : [phone], readOnly: readOnly || undefined };
    void listAfter(
      bridge.addKey(key).then((token) => {
        setMade({ name, token });
        form.reset();
      }),
    );
  }

  async function revoke(name: string): Promise<void> {
    await bridge.revokeKey({ name });
    showUndo(`Revoked “${name}”`, () => bridge.restoreKey({ name }).then(() => listAfter()));
  }

  const titleOf = (id: string): string => phones.find((each) => each.id === id)?.title ?? 'a phone that is not open';
  return (
    <>
      <h2>Keys</h2>
      <ul className="setting-list" aria-label="Keys">
        {keys.map(({ name, phones: names, phoneIds, readOnly: onlyReads }) => (
          <li key={name} className="setting">
            <KeyRound className="muted" />
            <p className="setting-text">
              <strong>{name}</strong>
              <span className="muted">
                {onlyReads ? 'reads' : 'reads and acts on'}{' '}
                {(phoneIds?.map(titleOf) ?? names)?.join(', ') ?? 'every phone'}
              </span>
            </p>
            <Button className="button" aria-label={`Revoke ${name}`} onPress={() => listAfter(revoke(name))}>
              Revoke
            </Button>
          </li>
        ))}
        {made && keys.some(({ name }) => name === made.name) && <NewToken {...made} />}
        <li className="setting">
          <p className="muted">An agent’s name is only its claim. With a key it is proven, and a rule can name it.</p>
          <form className="setting-body field-row" onSubmit={add}>
            <input className="input" name="name" aria-label="Key name" placeholder="Name" maxLength={60} required />
            {phones.length > 1 && (
              <Picker
                label="Phones that it reaches"
                value={phone}
                options={[
                  { id: EVERY_PHONE, label: 'Every phone' },
                  ...phones.map(({ name, title }) => ({ id: name, label: title })),
                ]}
                onChange={setPhone}
              />
            )}
            <Toggle isSelected={readOnly} onChange={setReadOnly}>
              Reading only
            </Toggle>
            <button type="submit" className="button">
              Make a key
            </button>
          </form>
          <Failure message={failure} />
        </li>
      </ul>
    </>
  );
}
