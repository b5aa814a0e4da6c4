import { z } from 'zod';
import type { SettingEdit } from '../../preload/contract/payloads.ts';
import { isTable } from '../../preload/contract/plain-data.ts';
import { editToml, type TomlPath } from './edit-toml.ts';
import { bare, childSchema } from './setting-catalog.ts';
import { settingsSchema } from './settings.ts';
import { parseToml } from './settings-files.ts';

/** The text of the settings file after one edit. All else in it stays as it was written. */
export function editSettings(text: string, file: string, edit: SettingEdit): string {
  const { path, written, schema } = find(parseToml(text, file), edit.path);
  const lines = `${text.replaceAll('\r\n', '\n').trimEnd()}\n`;
  const set = (place: TomlPath, value: unknown): string => {
    const edited = `${editToml(lines, place, value).trimEnd()}\n`;
    return text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited;
  };
  if (edit.add === undefined && edit.remove === undefined) return set(path, edit.value);
  if (schema && bare(schema) instanceof z.ZodRecord)
    return isTable(written) && Object.hasOwn(written, `${edit.add}`) ? text : set([...path, `${edit.add}`], {});

  const defaults = schema?.safeParse(undefined).data as unknown[] | undefined;
  const items = Array.isArray(written) ? written : (defaults ?? []);
  // An item is compared as it is read, whatever spaces or letter case it was typed with. A rule goes by its name.
  const nameOf = (item: unknown): unknown => {
    const [read = item] = (schema?.safeParse([item]).data ?? []) as unknown[];
    return isTable(read) ? read.name : read;
  };
  const at = items.findIndex((item) => nameOf(item) === (edit.remove ?? edit.add));
  if (edit.add !== undefined) {
    if (at >= 0) return text;
    return written ? set([...path, items.length], edit.add) : set(path, [...items, edit.add]);
  }
  if (at < 0) return text;
  if (items.length === 1 && defaults?.length === 0) return set(path, undefined);
  return editSettings(written ? set([...path, at], undefined) : set(path, items.toSpliced(at, 1)), file, edit);
}

/** A setting's key can be written in any letter case. A name that the owner chose, such as a phone's, cannot. */
function find(document: unknown, keys: string[]): { path: string[]; written: unknown; schema?: z.ZodType } {
  const path: string[] = [];
  let [written, schema]: [unknown, z.ZodType | undefined] = [document, settingsSchema];
  for (const key of keys) {
    const anyCase: boolean = schema !== undefined && bare(schema) instanceof z.ZodObject;
    const entries: [string, unknown][] = isTable(written) ? Object.entries(written) : [];
    const found: [string, unknown] | undefined = entries.find(
      ([name]) => (anyCase ? name.toLowerCase() : name) === key,
    );
    path.push(found?.[0] ?? key);
    [written, schema] = [found?.[1], childSchema(schema, key)];
  }
  return { path, written, schema };
}
