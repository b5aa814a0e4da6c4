import './agent.css';
import { ArrowUp, Check, ChevronDown, Square } from 'lucide-react';
import { type FormEvent, type KeyboardEvent, type ReactElement, useRef } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { type GoalView, LONGEST_GOAL } from '../../preload/contract/agent.ts';
import { counted } from '../../preload/contract/entry-wording.ts';
import { useAppState, usePhoneTitle } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { nameAmong, refreshKnownApps, useKnownApps } from '../known-apps.ts';
import { attempt } from '../ui/toasts.tsx';
import { showModelForm, useAgent, useDraft } from './agent-store.ts';
import { GoalProgress } from './goal-progress.tsx';

function useAppsLabel(ids: string[] = []): string {
  const { apps } = useKnownApps();
  return ids.length === 0 ? 'Any app' : `Only ${ids.map((id) => nameAmong(apps, id)).join(', ')}`;
}

function AppLimit(): ReactElement {
  const chosen = useDraft((draft) => draft.apps);
  const { apps = [] } = useKnownApps();
  return (
    <MenuTrigger onOpenChange={(isOpen) => isOpen && refreshKnownApps()}>
      <Button className="button quiet goal-apps">
        <span className="clipped">{useAppsLabel(chosen)}</span>
        <ChevronDown />
      </Button>
      <Popover offset={4} placement="top end">
        <Menu
          className="options goal-app-list"
          selectionMode="multiple"
          escapeKeyBehavior="none"
          selectedKeys={chosen}
          onSelectionChange={(keys) => useDraft.setState({ apps: keys === 'all' ? [] : [...keys].map(String) })}
        >
          {apps.map(({ bundleId, name = bundleId }) => (
            <MenuItem key={bundleId} id={bundleId} textValue={name} className="option">
              {name}
              <Check />
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}

function GoalFacts({ goal, onClear }: { goal: GoalView; onClear(): void }): ReactElement {
  const apps = useAppsLabel(goal.apps);
  return (
    <>
      <span className="caption numeric clipped">
        {goal.apps && `${apps} · `}
        {counted(goal.tokens, 'token')}
      </span>
      {goal.end && (
        <Button className="button quiet" onPress={onClear}>
          New goal
        </Button>
      )}
    </>
  );
}

function placeholderFor(goal: GoalView | undefined, phoneTitle: string | undefined): string {
  if (!goal) return `What should be done on ${phoneTitle ?? 'the phone'}?`;
  const where = phoneTitle ? ` on ${phoneTitle}` : '';
  if (!goal.end) return `Working${where}…`;
  return goal.end.status === 'question' ? 'Your answer' : `Follow up${where}`;
}

function submitOnReturn(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function GoalBox(): ReactElement {
  const { recipient, goal } = useAgent();
  const { text, apps } = useDraft();
  const phone = useAppState((state) => state.shownPhone ?? '');
  const isWorking = goal !== undefined && !goal.end;
  // A goal stays with its phone, whichever the mirror shows.
  const phoneTitle = usePhoneTitle(goal?.phone ?? phone);
  const field = useRef<HTMLTextAreaElement>(null);

  /** The pressed button goes away, so the keyboard moves to the field. */
  function leave(request: Promise<void>): void {
    field.current?.focus();
    attempt(request);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isWorking || !text.trim()) return;
    if (!recipient) showModelForm();
    else {
      const limit = apps.length > 0 ? apps : undefined;
      const sent = goal ? bridge.followUp({ text }) : bridge.startGoal({ phone, text, apps: limit });
      attempt(sent.then(() => useDraft.setState({ text: '', apps: [] })));
    }
  }

  return (
    <section className="goal" aria-label="Built-in agent">
      {goal && <GoalProgress goal={goal} />}
      <form className="goal-form" onSubmit={submit}>
        <textarea
          ref={field}
          aria-label="Goal"
          placeholder={placeholderFor(goal, phoneTitle)}
          dir="auto"
          rows={1}
          maxLength={LONGEST_GOAL}
          value={text}
          onChange={(event) => useDraft.setState({ text: event.target.value })}
          onKeyDown={submitOnReturn}
        />
        {isWorking ? (
          <Button className="button" onPress={() => leave(bridge.stopGoal())}>
            <Square />
            Stop
          </Button>
        ) : (
          <Button type="submit" className="button primary square" aria-label="Go" isDisabled={!text.trim()}>
            <ArrowUp />
          </Button>
        )}
      </form>
      <div className="goal-foot">
        <p className="caption">
          {recipient
            ? `Text on the screen goes to ${recipient}.`
            : 'This needs a model. Text on the screen then goes to its provider.'}
        </p>
        {goal && <GoalFacts goal={goal} onClear={() => leave(bridge.clearGoal())} />}
        {!goal && recipient && <AppLimit />}
        {!recipient && (
          <Button className="button quiet" onPress={showModelForm}>
            Choose a model
          </Button>
        )}
      </div>
    </section>
  );
}
