import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parse, stringify } from 'smol-toml';
import type { PolicySettings } from './settings.ts';
import { isTable, parseToml, readSettingsText } from './settings-files.ts';
import { SettingsLayers } from './settings-layers.ts';
import { commentsIn, type Statement, statementsOf } from './toml-statements.ts';

/** Sets one policy key, or with `undefined` restores its default. The rest of the file stays as it was written. */
export function savePolicySetting(file: string, key: keyof PolicySettings, value: unknown): void {
  if (value !== undefined) {
    const layers = new SettingsLayers();
    layers.add({ policy: { [key]: value } }, 'Not saved');
    layers.settings();
  }
  const before = readSettingsText(file) ?? '';
  parseToml(before, file);
  const lines = edited(statementsOf(withoutInlinePolicy(before.trimEnd())), key, value);
  const after = `${lines.join('\n').replace(/^\n+/, '').trimEnd()}\n`;
  parseToml(after, `Not saved, because the change does not fit the layout of ${file}`);
  writeAtomically(file, before.includes('\r\n') ? after.replaceAll('\n', '\r\n') : after);
}

function edited(statements: Statement[], key: string, value: unknown): string[] {
  const isOld = ({ kind, path }: Statement): boolean => kind !== 'note' && path[0] === 'policy' && path[1] === key;
  const lines = statements.map((statement) => (isOld(statement) ? commentsIn(statement) : [statement.text]));
  if (value === undefined) return lines.flat();
  const section = Object.keys(parse(statements.map(({ text }) => text).join('\n'))).find(isPolicy) ?? 'policy';
  if (isTable(value)) {
    const tables = Object.keys(value).length > 0 ? ['', stringify({ [section]: { [key]: value } })] : [];
    return [...lines.flat(), ...tables];
  }

  const pair = stringify({ [key]: value }).trimEnd();
  const old = statements.findIndex(isOld);
  const neighbour = statements.findLastIndex(
    ({ kind, table, path }) => kind !== 'note' && table.length <= 1 && path[0] === 'policy',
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

function isPolicy(name: string): boolean {
  return name.toLowerCase() === 'policy';
}

/** TOML lets nothing be added to `policy = { ... }`, so that form is spelt out as dotted keys. */
function withoutInlinePolicy(document: string): string {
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
      statement.table.length === 0 && /^\s*["']?policy["']?\s*=/i.test(statement.text)
        ? [...commentsIn(statement), ...dotted('policy', Object.values(parse(statement.text))[0])]
        : [statement.text],
    )
    .join('\n');
}

function quotedIfNeeded(name: string): string {
  return /^[\w-]+$/.test(name) ? name : JSON.stringify(name);
}

function writeAtomically(file: string, text: string): void {
  const exists = existsSync(file);
  // Renaming over a link would cut it from the file that it points to.
  const target = exists ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, text, { mode: exists ? statSync(target).mode : 0o600, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
