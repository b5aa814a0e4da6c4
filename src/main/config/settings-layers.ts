import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { isTable, type Table } from '../../preload/contract/plain-data.ts';
import { plainIssue } from './plain-failure.ts';
import { bare, isStrayRule, SETTINGS } from './setting-catalog.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { SettingsError } from './settings-files.ts';

/** Within this many letters, a table such as `polcy` is taken to be the misspelt one. */
const MOST_TYPOS = 2;

/** Merges sources, weakest first, checking each value while it is still known where it came from. */
export class SettingsLayers {
  readonly warnings: string[] = [];
  private readonly faults: string[] = [];
  private readonly merged: Table = Object.create(null);
  private readonly origins = new Map<string, string>();

  add(table: Table, origin: string): void {
    this.merge(this.merged, table, settingsSchema, [], origin);
  }

  refuse(origin: string, reason: string): void {
    this.faults.push(`${origin}: ${reason}`);
  }

  ignore(origin: string, reason: string): void {
    this.warnings.push(`${origin}: ${reason} It is ignored.`);
  }

  /** Throws one error that lists every fault, so that they can all be mended at once. */
  settings(): Settings {
    if (this.faults.length === 0) {
      const parsed = settingsSchema.safeParse(this.merged);
      if (parsed.success) return parsed.data;
      // Each value has passed by itself, so what is left is a table that lacks a key or does not add up.
      for (const { path, code, message } of parsed.error.issues) {
        const [table, fault] = code === 'custom' ? [path, message] : [path.slice(0, -1), 'is missing.'];
        this.refuse(this.origins.get(table.join('.')) ?? 'Settings', `${path.join('.')} ${fault}`);
      }
    }
    throw new SettingsError(this.faults.join('\n'));
  }

  private merge(target: Table, source: Table, schema: z.ZodObject | z.ZodRecord, path: string[], origin: string): void {
    const seen = new Set<string>();
    for (const [written, value] of Object.entries(source)) {
      // A form's empty field.
      if (value === undefined) continue;
      const name = schema instanceof z.ZodObject ? written.toLowerCase() : written;
      const key = [...path, name].join('.');
      if (schema instanceof z.ZodObject && !Object.hasOwn(schema.shape, name)) {
        this.reportUnknown(schema, path, name, origin);
        continue;
      }
      if (seen.has(name)) this.refuse(origin, `${key} is set twice, in different letter case.`);
      seen.add(name);
      const child = bare(schema instanceof z.ZodObject ? schema.shape[name] : schema.valueType);
      if (!(child instanceof z.ZodObject || child instanceof z.ZodRecord)) {
        this.check(child, key, value, origin);
        target[name] = value;
      } else if (isTable(value)) {
        target[name] ??= Object.create(null);
        this.origins.set(key, origin);
        this.merge(target[name] as Table, value, child, [...path, name], origin);
      } else {
        this.refuse(origin, `${key} must be a table, not ${JSON.stringify(value)}.`);
      }
    }
  }

  private check(schema: z.ZodType, key: string, value: unknown, origin: string): void {
    for (const issue of schema.safeParse(value, { error: plainIssue }).error?.issues ?? []) {
      const culprit = Array.isArray(value) && issue.path.length > 0 ? value[Number(issue.path[0])] : value;
      const namesItsPlace = issue.code === 'custom' && issue.params?.namesItsPlace;
      this.refuse(
        origin,
        namesItsPlace ? issue.message : `${key} cannot take ${JSON.stringify(culprit)}. ${issue.message}`,
      );
    }
  }

  private reportUnknown(schema: z.ZodObject, path: string[], name: string, origin: string): void {
    const misplaced = SETTINGS.find(({ key }) => key.endsWith(`.${name}`))?.key;
    const nearest = misplaced ?? [...path, closest(name, Object.keys(schema.shape))].join('.');
    const quoting = path[1] === 'apps' ? ' A bundle id needs quotes: [policy.apps."com.example.app"].' : '';
    const reason = `${[...path, name].join('.')} is not a setting. The nearest is ${nearest}.${quoting}`;
    // A misspelt or misplaced safety rule must not pass for one that holds.
    const isAboutSafety = (table: string): boolean =>
      ['policy', 'secrets'].some((each) => distance(each, table) <= MOST_TYPOS);
    if (isAboutSafety(path[0] ?? name) || isStrayRule(name)) this.refuse(origin, reason);
    else this.ignore(origin, reason);
  }
}
