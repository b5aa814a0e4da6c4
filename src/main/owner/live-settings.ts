import { EventEmitter } from 'node:events';
import type { SettingEdit } from '../../preload/contract/payloads.ts';
import { editSettings } from '../config/edit-settings.ts';
import type { LoadedSettings } from '../config/load-settings.ts';
import { plainFailure } from '../config/plain-failure.ts';
import type { Settings } from '../config/settings.ts';
import { readSettingsText, SettingsError } from '../config/settings-files.ts';
import { writeAtomically } from '../config/write-atomically.ts';
import { buildPolicy, type Config, type Policy } from '../policy/policy.ts';
import { TypedSecrets } from '../policy/typed-secrets.ts';

/** The settings in force, and the only writer of their file. Everyone but the owner holds it as a `Config`. */
export class LiveSettings
  extends EventEmitter<{ change: [before: Settings, from: 'file' | 'window']; notices: [] }>
  implements Config
{
  policy: Policy;
  /** Why the file as it now is was not taken up. */
  fault: string | undefined;
  /** About the settings in force. */
  warnings: string[] = [];

  constructor(
    public loaded: LoadedSettings,
    /** Holds settings against what lies outside them, such as the keys. It throws a fault, and returns warnings. */
    private readonly check: (settings: Settings) => string[],
    private readonly warn: (message: string) => void,
  ) {
    super();

    this.policy = buildPolicy(loaded.values.policy, new TypedSecrets());
    this.tell(undefined, this.warningsAbout(loaded));
  }

  get settings(): Settings {
    return this.loaded.values;
  }

  /** Takes up the file as it now is, or keeps the last good settings. */
  reread(): void {
    let next: LoadedSettings;
    let warnings: string[];
    try {
      const text = readSettingsText(this.loaded.file) ?? '';
      this.assertWhole(text);
      next = text === this.loaded.text ? this.loaded : this.loaded.withText(text);
      warnings = next === this.loaded ? this.warnings : this.warningsAbout(next);
    } catch (error) {
      this.tell(plainFailure(error), this.warnings);
      return;
    }
    this.apply(next, warnings, 'file');
  }

  /** Makes every edit to the file as it now is, or throws and makes none. Returns the settings before. */
  change(...edits: SettingEdit[]): Settings {
    const { file, overridden } = this.loaded;
    for (const { path } of edits) {
      const variable = overridden[path.slice(0, 2).join('.')];
      if (variable) throw new Error(`That is set by ${variable}. Change it there.`);
    }
    // An edit that the watcher has yet to see gets its own entry in the log.
    this.reread();
    // A file that has gone is written again with the last good settings, and not with this change alone.
    const isGone = !readSettingsText(file)?.trim();
    if (this.fault && !isGone) throw new Error(`Not saved. Mend the settings file first. ${this.fault}`);
    let next: LoadedSettings;
    let warnings: string[];
    try {
      next = this.loaded.withText(edits.reduce((text, edit) => editSettings(text, file, edit), this.loaded.text));
      warnings = this.warningsAbout(next);
      writeAtomically(file, next.text);
    } catch (error) {
      throw new Error(`Not saved. ${plainFailure(error)}`);
    }
    const before = this.settings;
    this.apply(next, warnings, 'window');
    return before;
  }

  /** For a setting that was taken up, and could not be carried out. It stands until the next edit. */
  addWarning(warning: string): void {
    this.tell(this.fault, [...this.warnings, warning]);
  }

  /** A file that a save has emptied or cut short can be valid TOML, and would drop whatever it has lost. */
  private assertWhole(text: string): void {
    const { file, text: before } = this.loaded;
    if (!text.trim() && before.trim())
      throw new SettingsError(`${file} is empty or gone. To go back to the defaults, leave a comment in it.`);
    const lost = before.startsWith(text) ? before.slice(text.length) : '';
    if (/[^\r\n]$/.test(text) && /^[^\r\n]+\r?\n\s*\S/.test(lost))
      throw new SettingsError(`${file} stops in the middle of a line. If you meant that, end it with a line break.`);
  }

  private warningsAbout({ values, warnings }: LoadedSettings): string[] {
    return [...warnings, ...this.check(values)];
  }

  private apply(next: LoadedSettings, warnings: string[], from: 'file' | 'window'): void {
    const before = this.settings;
    if (next !== this.loaded) {
      this.policy = buildPolicy(next.values.policy, this.policy.redactor.secrets);
      this.loaded = next;
      this.emit('change', before, from);
    }
    this.tell(undefined, warnings);
  }

  /** The terminal hears each thing once. The window shows it for as long as it holds. */
  private tell(fault: string | undefined, warnings: string[]): void {
    if (fault !== this.fault)
      this.warn(fault ? `The last good settings stay in force. ${fault}` : 'The settings file is in force again.');
    for (const warning of warnings) if (!this.warnings.includes(warning)) this.warn(warning);
    this.fault = fault;
    this.warnings = warnings;
    this.emit('notices');
  }
}
