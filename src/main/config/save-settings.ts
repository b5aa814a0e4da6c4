import { parse, stringify } from 'smol-toml';
import type { Settings } from './settings.ts';
import { isTable, parseToml, readSettingsText } from './settings-files.ts';
import { SettingsLayers } from './settings-layers.ts';
import { commentsIn, type Statement, statementsOf } from './toml-statements.ts';
import { writeAtomically } from './write-atomically.ts';

/** Sets one key, or with `undefined` restores its default. The rest of the file stays as it was written. */
export function saveSetting(file: string, table: keyof Settings, key: string, value: unknown): void {
  if (value !== undefined) {
    const layers = new SettingsLayers();
    layers.add({ [table]: { [key]: value } }, 'Not saved');
    layers.settings();
  }
  const before = readSettingsText(file) ?? '';
  parseToml(before, file);
  const lines = edited(statementsOf(withoutInlineTable(before.trimEnd(), table)), table, key, value);
  const after = `${lines.join('\n').replace(/^\n+/, '').trimEnd()}\n`;
  parseToml(after, `Not saved, because the change does not fit the layout of ${file}`);
  writeAtomically(file, before.includes('\r\n') ? after.replaceAll('\n', '\r\n') : after);
}

function edited(statements: Statement[], name: string, key: string, value: unknown): string[] {
  const isOld = ({ kind, path }: Statement): boolean =>
    kind !== 'note' && path[0] === name && path[1] === key.toLowerCase();
  const lines = statements.map((statement) => (isOld(statement) ? commentsIn(statement) : [statement.text]));
  if (value === undefined) return lines.flat();
  const section =
    Object.keys(parse(statements.map(({ text }) => text).join('\n'))).find(
      (written) => written.toLowerCase() === name,
    ) ?? name;
  if (Array.isArray(value) && value.some(isTable))
    return withTables(statements, isOld, value, (table) => ({ [section]: { [key]: [table] } }));
  if (isTable(value)) {
    const tables = Object.keys(value).length > 0 ? ['', stringify({ [section]: { [key]: value } })] : [];
    return [...lines.flat(), ...tables];
  }

  const pair = stringify({ [key]: value }).trimEnd();
  const old = statements.findIndex(isOld);
  const neighbour = statements.findLastIndex(
    ({ kind, table, path }) => kind !== 'note' && table.length <= 1 && path[0] === name,
  );
  const place = old >= 0 ? old : neighbour;
  const statement = statements[place];
  const kept = lines[place] ?? [];
  if (!statement) return [...lines.flat(), '', `[${section}]`, pair];
  const indent = /^[ \t]*/.exec(statement.text)?.[0] ?? '';
  const line = indent + (statement.table.length === 0 ? `${section}.${pair}` : pair);
  const keepsItsComment = old >= 0 && !statement.text.includes('\n');
  return lines.with(place, keepsItsComment ? [[line, ...kept].join(' ')] : [...kept, line]).flat();
}

/** Makes an array of tables hold `wanted`. A table that stays keeps its lines, comments and all. */
function withTables(
  statements: Statement[],
  isOld: (statement: Statement) => boolean,
  wanted: unknown[],
  asDocument: (table: unknown) => object,
): string[] {
  const groups: Statement[][] = [];
  for (const statement of statements) {
    const opened = groups.at(-1)?.[0];
    const isInside = statement.kind !== 'header' || statement.path.length > 2;
    if (opened?.kind === 'header' && isOld(opened) && isInside && (isOld(statement) || statement.kind === 'note'))
      groups.at(-1)?.push(statement);
    else groups.push([statement]);
  }
  const missing = new Set(wanted.map((table) => stringify(asDocument(table))));
  const lines = groups.flatMap((group) => {
    const texts = group.map(({ text }) => text);
    const stays =
      !group.some(isOld) || (group[0]?.kind === 'header' && missing.delete(stringify(parse(texts.join('\n')))));
    return stays
      ? texts
      : group.flatMap((statement) => (statement.kind === 'note' ? statement.text : commentsIn(statement)));
  });
  return [...lines, ...[...missing].flatMap((table) => ['', table.trimEnd()])];
}

/** TOML lets nothing be added to `policy = { ... }`, so that form is spelt out as dotted keys. */
function withoutInlineTable(document: string, table: string): string {
  const opening = new RegExp(`^\\s*["']?${table}["']?\\s*=`, 'i');
  const dotted = (path: string, value: unknown): string[] =>
    isTable(value)
      ? Object.entries(value).flatMap(([name, inner]) => dotted(`${path}.${quotedIfNeeded(name)}`, inner))
      : [
          stringify({ key: value })
            .trimEnd()
            .replace('key', () => path),
        ];
  return statementsOf(document)
    .flatMap((statement) =>
      statement.table.length === 0 && opening.test(statement.text)
        ? [...commentsIn(statement), ...dotted(table, Object.values(parse(statement.text))[0])]
        : [statement.text],
    )
    .join('\n');
}

function quotedIfNeeded(name: string): string {
  return /^[\w-]+$/.test(name) ? name : JSON.stringify(name);
}
