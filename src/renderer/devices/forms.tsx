import type { ComponentProps, FormEvent, ReactElement, ReactNode } from 'react';
import type { PhoneAddress } from '../../preload/contract/payloads.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { Failure } from '../ui/content.tsx';
import { useWork } from '../ui/hooks.ts';
import { showDone } from '../ui/toasts.tsx';

interface FormProps {
  title: string;
  hint: string;
  button: string;
  children: ReactNode;
  /** `field` gives nothing for one that was left empty. */
  onSubmit(field: (name: string) => string | undefined): Promise<void>;
}

export function Form({ title, hint, button, children, onSubmit }: FormProps): ReactElement {
  const { failure, run, clear } = useWork();
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    void run(onSubmit((name) => String(fields.get(name)).trim() || undefined));
  }
  return (
    <li className="setting">
      <div className="setting-text">
        <strong>{title}</strong>
        <p className="muted">{hint}</p>
      </div>
      <form className="setting-body form-fields" aria-label={title} onSubmit={submit} onChange={clear}>
        {children}
        <button type="submit" className="button">
          {button}
        </button>
      </form>
      <Failure message={failure} />
    </li>
  );
}

interface FieldProps extends ComponentProps<'input'> {
  label: string;
  span?: 'wide' | 'whole';
}

export function Field({ label, span, ...input }: FieldProps): ReactElement {
  return (
    <label className="form-field" data-span={span}>
      <span className="caption">{label}</span>
      <input className="input" spellCheck={false} {...input} />
    </label>
  );
}

export async function addPhone(title: string, address: PhoneAddress): Promise<void> {
  const name = await bridge.addPhone({ title, address });
  await bridge.showPhone({ phone: name });
  showDone(`Added “${title}”`);
}

export function AddressForm(): ReactElement {
  return (
    <Form
      title="By address"
      hint="For a WebDriverAgent that already runs, on any system."
      button="Attach"
      onSubmit={(field) => addPhone(field('name') ?? 'phone', { wda: field('wda') ?? '', mjpeg: field('mjpeg') })}
    >
      <Field label="Phone name" name="name" placeholder="phone" maxLength={40} />
      <Field label="WebDriverAgent address" span="wide" name="wda" placeholder="http://127.0.0.1:8100" required />
      <Field label="Stream address (optional)" span="wide" name="mjpeg" placeholder="http://127.0.0.1:9100" />
    </Form>
  );
}

export function SigningForm({ onSaved }: { onSaved(): void }): ReactElement {
  const { team, bundle_id: bundleId, overriddenBy } = useAppState((state) => state.settings.signing);
  async function save(field: (name: string) => string | undefined): Promise<void> {
    if (field('team') !== team) await bridge.changeSigning({ key: 'team', value: field('team') });
    if (field('bundle_id') !== bundleId) await bridge.changeSigning({ key: 'bundle_id', value: field('bundle_id') });
    showDone('Saved for the next launch');
    onSaved();
  }
  const hint =
    'An iPhone runs WebDriverAgent only once your Apple team has signed it. A free account will do. ' +
    'The team id is your certificate’s Organisational Unit in Keychain Access.';
  return (
    <Form
      title="Signing"
      hint={overriddenBy ? `${overriddenBy} outranks what you save here.` : hint}
      button="Save"
      onSubmit={save}
    >
      <Field label="Team id" name="team" placeholder="10 characters" defaultValue={team} />
      <Field
        label="Bundle id (optional)"
        span="wide"
        name="bundle_id"
        placeholder="dev.tapwarden.wda.<team>"
        defaultValue={bundleId}
      />
    </Form>
  );
}
