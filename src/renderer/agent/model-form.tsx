import './agent.css';
import { type FormEvent, type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import { Button } from 'react-aria-components';
import type { ModelForm, ModelView, Provider } from '../../preload/contract/agent.ts';
import { bridge } from '../bridge.ts';
import { showTab } from '../tab-store.ts';
import { Failure } from '../ui/content.tsx';
import { Picker } from '../ui/controls.tsx';
import { attempt, messageOf } from '../ui/toasts.tsx';
import { useDraft } from './agent-store.ts';
import { ReviewerOffer } from './reviewer-offer.tsx';

const PROVIDERS: { id: Provider | ''; label: string }[] = [
  { id: '', label: 'None' },
  { id: 'anthropic', label: 'Anthropic' },
  { id: 'openai', label: 'OpenAI' },
  { id: 'google', label: 'Google' },
  { id: 'openai-compatible', label: 'Local or OpenAI-compatible' },
];

function valuesOf(form: HTMLFormElement, provider: Provider | '', saved: ModelView): ModelForm {
  const fields = new FormData(form);
  const text = (name: string): string | undefined => String(fields.get(name) ?? '').trim() || undefined;
  return {
    provider: provider || undefined,
    model: text('model'),
    base_url: text('base_url'),
    key: text('key'),
    max_steps: Number(text('max_steps') ?? saved.max_steps),
    max_tokens: Number(text('max_tokens') ?? saved.max_tokens),
  };
}

function Fields({ provider, saved }: { provider: Provider; saved: ModelView }): ReactElement {
  const own = provider === saved.provider ? saved : undefined;
  const isLocal = provider === 'openai-compatible';
  const noKey = isLocal ? 'A local server needs none' : 'Kept in the keychain';
  const source = own?.keySource === 'keychain' ? 'the keychain' : own?.keySource;
  return (
    <div className="model-fields">
      <label>
        Model
        <input className="input" name="model" defaultValue={own?.model} required />
      </label>
      <label>
        Server
        <input
          className="input"
          name="base_url"
          type="url"
          defaultValue={own?.base_url}
          placeholder={isLocal ? 'http://127.0.0.1:11434/v1' : 'The provider’s own'}
          required={isLocal}
        />
      </label>
      <label>
        API key
        <input className="input" name="key" type="password" placeholder={source ? `From ${source}` : noKey} />
      </label>
      <label>
        Most steps for a goal
        <input className="input" name="max_steps" type="number" min={1} defaultValue={saved.max_steps} required />
      </label>
      <label>
        Most tokens for a goal
        <input className="input" name="max_tokens" type="number" min={1} defaultValue={saved.max_tokens} required />
      </label>
    </div>
  );
}

function Form({ saved, reload }: { saved: ModelView; reload(): Promise<void> }): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const [provider, setProvider] = useState<Provider | ''>(saved.provider ?? '');
  const [state, setState] = useState<{ isBusy?: boolean; said?: string; failure?: string }>({});
  const [cameFromGoal] = useState(() => useDraft.getState().seeksForm);

  useEffect(() => {
    if (!cameFromGoal) return;
    useDraft.setState({ seeksForm: false });
    form.current?.scrollIntoView({ block: 'center' });
    form.current?.querySelector('button')?.focus();
  }, [cameFromGoal]);

  // “Saved.” and a test's verdict are about what the form held then.
  const outdate = (): void => setState(({ isBusy }) => ({ isBusy }));

  function show(work: Promise<string>): void {
    setState({ isBusy: true });
    work.then(
      (said) => setState({ said }),
      (error: unknown) => setState({ failure: messageOf(error) }),
    );
  }

  async function change(work: Promise<void>, said: string): Promise<string> {
    await work;
    await reload();
    const key = form.current?.elements.namedItem('key');
    if (key instanceof HTMLInputElement) key.value = '';
    return said;
  }

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    show(change(bridge.saveModel(valuesOf(event.currentTarget, provider, saved)), 'Saved.'));
  }

  function test(): void {
    if (form.current?.reportValidity()) show(bridge.testModel(valuesOf(form.current, provider, saved)));
  }

  return (
    <form
      ref={form}
      className="setting-list setting"
      aria-label="Model of the built-in agent"
      onSubmit={save}
      onChange={outdate}
    >
      <p className="setting-text muted">
        Your goals, and the phone’s screen as agents see it, go to this provider. The screen is sent only for a goal, or
        for a second opinion if you turn that on.
      </p>
      <Picker<Provider | ''>
        label="Provider"
        value={provider}
        options={PROVIDERS}
        onChange={(chosen) => {
          setProvider(chosen);
          outdate();
        }}
      />
      {provider && <Fields key={provider} provider={provider} saved={saved} />}
      {(provider || saved.provider) && (
        <div className="setting-body field-row model-actions">
          <Button type="submit" className="button" isDisabled={state.isBusy}>
            Save model
          </Button>
          <Button className="button" isDisabled={state.isBusy || !provider} onPress={test}>
            Test
          </Button>
          {saved.keySource === 'keychain' && provider === saved.provider && (
            <Button className="button quiet" onPress={() => show(change(bridge.deleteModelKey(), 'Key deleted.'))}>
              Delete the key
            </Button>
          )}
          <p role="status">{state.isBusy ? 'One moment…' : state.said}</p>
          {cameFromGoal && saved.provider && (
            <Button className="button primary" onPress={() => showTab('tasks')}>
              Back to the goal
            </Button>
          )}
        </div>
      )}
      {saved.overriddenBy.length > 0 && <p className="muted">Outranked by {saved.overriddenBy.join(', ')}.</p>}
      <Failure message={state.failure} />
    </form>
  );
}

export function ModelSettings(): ReactElement {
  const [saved, setSaved] = useState<ModelView>();
  const reload = useCallback(() => bridge.getModel().then(setSaved), []);
  // An edit of the file starts the form anew, or saving it would undo that edit.
  const [edits, setEdits] = useState(0);
  useEffect(() => {
    attempt(reload());
    return bridge.onEntry(({ seq, tool, arguments: { key } }) => {
      if (tool === 'settings' && `${key}`.startsWith('agent.')) attempt(reload().then(() => setEdits(seq)));
    });
  }, [reload]);
  return (
    <>
      <h2>Built-in agent</h2>
      {saved && <Form key={edits} saved={saved} reload={reload} />}
      <ReviewerOffer hasModel={Boolean(saved?.provider && saved.model)} />
    </>
  );
}
