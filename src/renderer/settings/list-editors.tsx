import { ShieldCheck, ShieldOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { SettingEdit } from '../../preload/contract/payloads.ts';
import { labelOf } from '../../preload/contract/setting-labels.ts';
import type { PolicyField } from '../../preload/contract/settings-view.ts';
import { nameAmong, useKnownApps } from '../known-apps.ts';
import { Confirm } from '../ui/confirm.tsx';
import { AddApp, AppChip, AppDoubts } from './app-entries.tsx';
import { BUILT_IN_LISTS } from './built-in-lists.ts';
import { AddText, Chip } from './chips.tsx';

/** Answers whether main accepted them. */
export type SaveSetting = (...edits: SettingEdit[]) => Promise<boolean>;

interface ListProps {
  field: PolicyField;
  save: SaveSetting;
}

function listOf({ control }: PolicyField): { value?: string[]; defaults: string[] } {
  return control.kind === 'list' ? control : { defaults: [] };
}

const distinct = (entries: string[] = []): string[] => [...new Set(entries)];

interface EntriesProps {
  settingKey: string;
  entries: string[];
  add?(entry: string): Promise<boolean>;
  /** What removes an entry, unless it is locked. */
  removerOf(entry: string): (() => void) | undefined;
}

function Entries({ settingKey, entries, add, removerOf }: EntriesProps): ReactElement {
  const holdsApps = settingKey.startsWith('app_');
  const Add = holdsApps ? AddApp : AddText;
  return (
    <div className="setting-body chips">
      {entries.map((entry) =>
        holdsApps ? (
          <AppChip key={entry} entry={entry} onRemove={removerOf(entry)} />
        ) : (
          <Chip key={entry} text={entry} onRemove={removerOf(entry)} />
        ),
      )}
      {add && <Add label={labelOf(settingKey)} add={add} />}
      {holdsApps && <AppDoubts entries={entries} />}
    </div>
  );
}

export function PlainList({ field, save }: ListProps): ReactElement {
  const { key, overriddenBy } = field;
  const entries = distinct(listOf(field).value);
  const [isEmptying, setEmptying] = useState(false);
  // An empty allowlist allows the most, not the least.
  const isLastAllowed = key === 'app_allowlist' && entries.length === 1;
  const remove = (entry: string): void =>
    isLastAllowed ? setEmptying(true) : void save({ path: [key], remove: entry });
  return (
    <>
      <Entries
        settingKey={key}
        entries={entries}
        add={overriddenBy ? undefined : (entry) => save({ path: [key], add: entry })}
        removerOf={(entry) => (overriddenBy ? undefined : () => remove(entry))}
      />
      {isEmptying && isLastAllowed && (
        <Confirm
          action="Allow every app"
          onAnswer={(confirmed) => {
            setEmptying(false);
            if (confirmed) void save({ path: [key], remove: entries[0] });
          }}
        >
          With this list empty, agents may use every app that is not blocked.
        </Confirm>
      )}
    </>
  );
}

/** A built-in list and the owner's additions. Adding and removing those never touches what is built in. */
export function ExtendedList({ field, extra, save }: ListProps & { extra: PolicyField }): ReactElement {
  const { value: replacement, defaults } = listOf(field);
  const added = distinct(listOf(extra).value);
  const inReplacement = distinct(replacement).filter((entry) => !defaults.includes(entry));
  const addition = (entry: string): SettingEdit => ({ path: [extra.key], add: entry });

  function removerOf(entry: string): (() => void) | undefined {
    const { key, overriddenBy } = added.includes(entry) ? extra : field;
    return overriddenBy ? undefined : () => save({ path: [key], remove: entry });
  }
  // The owner's own entries in the replacement must outlive it.
  const restore = (): Promise<boolean> => save(...inReplacement.map(addition), { path: [field.key] });
  const canRestore = !field.overriddenBy && !(extra.overriddenBy && inReplacement.length > 0);

  return (
    <>
      <BuiltIn field={field} save={save} restore={canRestore ? restore : undefined} />
      <Entries
        settingKey={field.key}
        entries={distinct([...inReplacement, ...added])}
        add={extra.overriddenBy ? undefined : (entry) => save(addition(entry))}
        removerOf={removerOf}
      />
    </>
  );
}

function BuiltIn({ field, save, restore }: ListProps & { restore?(): void }): ReactElement {
  const { key, overriddenBy } = field;
  const { value, defaults } = listOf(field);
  const { apps } = useKnownApps();
  const [dropping, setDropping] = useState<{ consequence: string; edit: Partial<SettingEdit> }>();
  const [isOpen, setOpen] = useState(false);
  const { holds, ifDropped = '' } = BUILT_IN_LISTS[key] ?? {};
  const isItemised = defaults.length > 0;
  const kept = defaults.filter((entry) => value?.includes(entry));
  const isWhole = isItemised ? kept.length === defaults.length : value === undefined;
  const state = isWhole
    ? 'Built in'
    : kept.length > 0
      ? `Built in, ${defaults.length - kept.length} dropped`
      : 'Dropped';
  const dropApp = (entry: string): void =>
    setDropping({
      consequence: `Agents will be able to see and touch ${nameAmong(apps, entry)}.`,
      edit: { remove: entry },
    });

  return (
    <>
      <div className="setting-body built-in" data-whole={isWhole}>
        {isWhole ? <ShieldCheck className="tone-good" /> : <ShieldOff />}
        <p>
          <strong>{state}</strong> {holds}
        </p>
        {kept.length > 0 && (
          <Button className="button quiet" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
            {isOpen ? 'Hide' : `Show ${kept.length}`}
          </Button>
        )}
        {isWhole && !isItemised && !overriddenBy && (
          <Button
            className="button quiet"
            aria-label={`Drop the built-in ${labelOf(key)}`}
            onPress={() => setDropping({ consequence: ifDropped, edit: { value: [] } })}
          >
            Drop…
          </Button>
        )}
        {!isWhole && restore && (
          <Button className="button" aria-label={`Restore the built-in ${labelOf(key)}`} onPress={restore}>
            Restore
          </Button>
        )}
        {isOpen && (
          <div className="setting-body chips">
            {kept.map((entry) => (
              <AppChip key={entry} entry={entry} onRemove={overriddenBy ? undefined : () => dropApp(entry)} />
            ))}
          </div>
        )}
      </div>
      {dropping && (
        <Confirm
          action="Drop it"
          onAnswer={(confirmed) => {
            setDropping(undefined);
            if (confirmed) void save({ ...dropping.edit, path: [key] });
          }}
        >
          {dropping.consequence}
        </Confirm>
      )}
    </>
  );
}
