import { type KeyboardEvent, type ReactElement, type SyntheticEvent, useState } from 'react';
import { ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { canBeBundleId, coversApp, type KnownApp } from '../../preload/contract/apps.ts';
import { nameAmong, useKnownApps } from '../known-apps.ts';
import { Failure } from '../ui/content.tsx';
import { type AdderProps, Chip, NotAdded } from './chips.tsx';

const MOST_OFFERED = 50;

function appsCalled(apps: KnownApp[], text: string): KnownApp[] {
  return apps.filter(({ name }) => name?.toLowerCase() === text.toLowerCase());
}

/** Why an entry may not do what its writer meant. */
function doubtAbout(entry: string, apps: KnownApp[] | undefined, allowsWildcard: boolean): string | undefined {
  if (!canBeBundleId(entry, { allowsWildcard })) {
    const meant = appsCalled(apps ?? [], entry)[0];
    return `“${entry}” is not a bundle id, so it matches no app.${meant ? ` Remove it, and pick ${meant.name} from the list.` : ''}`;
  }
  const isKnown = apps?.some(({ bundleId }) => coversApp(entry, bundleId) || coversApp(bundleId, entry)) ?? true;
  return isKnown ? undefined : `${entry} matches no app that Tapwarden knows of. Check its spelling.`;
}

export function AppChip(props: { entry: string; allowsWildcard?: boolean; onRemove?(): void }): ReactElement {
  const { entry, allowsWildcard = true, onRemove } = props;
  const { apps } = useKnownApps();
  const isDoubtful = doubtAbout(entry, apps, allowsWildcard) !== undefined;
  return <Chip text={nameAmong(apps, entry)} title={entry} isDoubtful={isDoubtful} onRemove={onRemove} />;
}

export function AppDoubts(props: { entries: string[]; allowsWildcard?: boolean }): ReactElement {
  const { entries, allowsWildcard = true } = props;
  const { apps } = useKnownApps();
  const doubts = entries.flatMap((entry) => doubtAbout(entry, apps, allowsWildcard) ?? []);
  return (
    <>
      {doubts.map((doubt) => (
        <p key={doubt} className="setting-body tone-caution" role="status">
          {doubt}
        </p>
      ))}
    </>
  );
}

/** Takes an app by its name, or a bundle id as it is typed. What is saved is always an id. */
export function AddApp({ label, add, allowsWildcard = true }: AdderProps & { allowsWildcard?: boolean }): ReactElement {
  const { apps = [] } = useKnownApps();
  const [text, setText] = useState('');
  const [failure, setFailure] = useState<string>();
  // Each addition makes a new field: one that is only emptied would open its list again.
  const [added, setAdded] = useState(0);
  const typed = text.trim();
  const offered = apps
    .filter(({ bundleId }) => canBeBundleId(bundleId, { allowsWildcard }))
    .filter(({ name = '', bundleId }) => `${name} ${bundleId}`.toLowerCase().includes(typed.toLowerCase()))
    .slice(0, MOST_OFFERED);

  function retype(next: string): void {
    setText(next);
    setFailure(undefined);
  }
  async function take(entry: string): Promise<void> {
    if (!(await add(entry))) return;
    retype('');
    setAdded(added + 1);
  }
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const [named, namesake] = appsCalled(apps, typed);
    if (namesake) setFailure(`Several apps are called “${typed}”. Pick one from the list.`);
    else if (named) void take(named.bundleId);
    else if (canBeBundleId(typed, { allowsWildcard })) void take(typed);
    else if (typed)
      setFailure(
        `No known app is called “${typed}”. Pick one from the list, or give its bundle id, such as com.example.app.`,
      );
  }
  // While its list is open, a combo box swallows Return, even with no option picked.
  function submitOnReturn(event: KeyboardEvent<HTMLInputElement>): void {
    const hasPicked = event.currentTarget.hasAttribute('aria-activedescendant');
    if (event.key === 'Enter' && !event.nativeEvent.isComposing && !hasPicked) submit(event);
  }

  return (
    <>
      <form className="add-field" onSubmit={submit}>
        <ComboBox
          key={added}
          autoFocus={added > 0}
          aria-label={`Add to ${label}`}
          allowsCustomValue
          items={offered}
          value={null}
          inputValue={text}
          onInputChange={retype}
          onChange={(bundleId) => bundleId !== null && take(String(bundleId))}
        >
          <Input className="input" placeholder="Add an app by name or bundle id" onKeyDownCapture={submitOnReturn} />
          <Popover offset={4} placement="bottom start" maxHeight={240}>
            <ListBox<KnownApp> className="options">
              {({ bundleId, name }) => (
                <ListBoxItem id={bundleId} textValue={name ?? bundleId} className="option">
                  {name && <bdi>{name}</bdi>}
                  <code className="muted">{bundleId}</code>
                </ListBoxItem>
              )}
            </ListBox>
          </Popover>
        </ComboBox>
        {typed && <NotAdded label={label} />}
      </form>
      <Failure message={failure} />
    </>
  );
}
