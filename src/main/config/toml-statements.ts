import { isDeepStrictEqual } from 'node:util';
import { parse, type TomlTable } from 'smol-toml';
import { isTable } from './settings-files.ts';

export interface Statement {
  /** `note` is a comment or a blank line. */
  kind: 'header' | 'pair' | 'note';
  text: string;
  /** The table that it opens or lies in, in lower case. */
  table: string[];
  /** The table and then the key, as far down as the statement names a single thing. */
  path: string[];
}

function parsed(text: string): TomlTable | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

function pathOf(value: unknown): string[] {
  const [only, ...others] = isTable(value) ? Object.entries(value) : [];
  return only && others.length === 0 ? [only[0].toLowerCase(), ...pathOf(only[1])] : [];
}

/** Cuts a valid document into statements. The parser keeps no positions, so one ends where its lines first parse. */
export function statementsOf(document: string): Statement[] {
  const statements: Statement[] = [];
  let table: string[] = [];
  let lines: string[] = [];
  for (const line of document.split(/\r?\n/)) {
    lines.push(line);
    const text = lines.join('\n');
    const value = parsed(text);
    if (!value) continue;
    lines = [];
    const path = pathOf(value);
    if (text.trimStart().startsWith('[')) {
      table = path;
      statements.push({ kind: 'header', text, table, path });
    } else {
      statements.push({ kind: path.length > 0 ? 'pair' : 'note', text, table, path: [...table, ...path] });
    }
  }
  return statements;
}

/** A # starts a comment if the statement means the same without the rest of that line. */
export function commentsIn({ text }: Statement): string[] {
  const meaning = parsed(text);
  const lines = text.split('\n');
  return lines.flatMap((line, row) => {
    const start = [...line.matchAll(/#/g)].find(({ index }) =>
      isDeepStrictEqual(parsed(lines.with(row, line.slice(0, index)).join('\n')), meaning),
    );
    return start ? [line.slice(start.index)] : [];
  });
}
