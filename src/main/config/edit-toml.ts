import { parse, stringify } from 'smol-toml';
import { type AST, getStaticTOMLValue, parseTOML } from 'toml-eslint-parser';
import { isTable } from '../../preload/contract/plain-data.ts';

/** Keys as they are written, and places in lists. */
export type TomlPath = (string | number)[];

/** A header, or a key with its value. */
interface Statement {
  path: TomlPath;
  /** The path of the header that it is, or lies under. */
  table: TomlPath;
  range: AST.Range;
  value?: AST.TOMLContentNode;
}

/**
 * Sets one value in a document with LF line endings, or with `undefined` removes it. The place after a list's last item
 * adds one. Every comment stays, and so does every line that holds something else.
 */
export function editToml(text: string, path: TomlPath, value: unknown): string {
  const { body, comments, tokens } = parseTOML(text, { tomlVersion: '1.1' });
  const lineEnds = new Map(tokens.map(({ loc, range }) => [loc.start.line, range[1]]));
  const statements = body[0].body.flatMap((node) => statementsIn(node, [], lineEnds));
  const replace = ([from, to]: AST.Range, written: string, source = text): string => {
    const inner = comments.filter(({ range }) => range[0] > from && range[1] < to).map((each) => `#${each.value}\n`);
    const [head, tail] = [source.slice(0, from), source.slice(to)];
    if (written) return `${head}${written}${inner.length > 0 ? ' ' : ''}${inner.join('')}${tail}`;
    const leavesEmptyLine = /(^|\n)[ \t]*$/.test(head) && /^[ \t]*\n/.test(tail);
    const [before, after] = leavesEmptyLine ? [head.replace(/[ \t]*$/, ''), tail.replace(/^.*\n/, '')] : [head, tail];
    return before + inner.join('') + (leavesEmptyLine ? after : after.replace(/^[ \t]*/, ''));
  };

  const holder = statements.find((each) => each.value && startsWith(path, each.path));
  const within = path.slice(holder?.path.length);
  if (holder?.value && (within.length > 0 || value !== undefined)) {
    const node = holder.value;
    const items = node.type === 'TOMLArray' && within.length === 1 ? node.elements : [];
    const item = items[Number(within[0])];
    const withComma = ({ range: [from, to] }: AST.TOMLNode): AST.Range => [
      from,
      to + (/^\s*,/.exec(text.slice(to))?.[0].length ?? 0),
    ];
    const last = items.at(-1);
    if (item && value === undefined && node.loc.start.line < node.loc.end.line) return replace(withComma(item), '');
    if (!item && last && last.loc.end.line < node.loc.end.line) {
      const lineEnd = text.indexOf('\n', last.range[1]);
      const comment = text.slice(withComma(last)[1], lineEnd);
      const indent = ' '.repeat(last.loc.start.column);
      return `${text.slice(0, last.range[1])},${comment}\n${indent}${inline(value)},${text.slice(lineEnd)}`;
    }
    return replace(node.range, inline(withValue(parse(`v = ${text.slice(...node.range)}`).v, within, value)));
  }

  const old = statements.filter((each) => startsWith(each.path, path));
  if (old.length > 0) {
    // The last goes first, so that the others stay where they were.
    const rest = old.reduceRight((source, { range }) => replace(range, '', source), text);
    return value === undefined ? rest : editToml(rest, path, value);
  }
  if (value === undefined) return text;

  const parent = path.slice(0, -1);
  const needsHeader = isTable(value) || (Array.isArray(value) && value.some(isTable));
  const neighbour = statements.findLast((each) => each.table.length <= parent.length && startsWith(each.path, parent));
  if (needsHeader || !neighbour) return `${text.trimEnd()}\n\n${stringify(withValue({}, path, value))}`.trimStart();
  const lineEnd = text.indexOf('\n', neighbour.range[1]);
  const key = path.slice(neighbour.table.length).map((name) => (/^[\w-]+$/.test(`${name}`) ? name : inline(name)));
  return replace([lineEnd, lineEnd], `\n${key.join('.')} = ${inline(value)}`);
}

function statementsIn(
  node: AST.TOMLTable | AST.TOMLKeyValue,
  table: TomlPath,
  lineEnds: Map<number, number>,
): Statement[] {
  if (node.type === 'TOMLKeyValue')
    return [{ path: [...table, ...getStaticTOMLValue(node.key)], table, range: node.range, value: node.value }];
  const { resolvedKey: path, body, range, loc } = node;
  // A table's own range runs to the end of its last key.
  const end = lineEnds.get(loc.start.line) ?? range[1];
  return [{ path, table: path, range: [range[0], end] }, ...body.flatMap((pair) => statementsIn(pair, path, lineEnds))];
}

function startsWith(path: TomlPath, start: TomlPath): boolean {
  return start.every((name, at) => name === path[at]);
}

function withValue(old: unknown, [name, ...rest]: TomlPath, value: unknown): unknown {
  if (name === undefined) return value;
  const inner = withValue((old as Record<string, unknown> | undefined)?.[name], rest, value);
  if (typeof name === 'string')
    return Object.fromEntries(
      Object.entries({ ...(old as object), [name]: inner }).filter(([, each]) => each !== undefined),
    );
  return ((old ?? []) as unknown[]).toSpliced(name, 1, ...(inner === undefined ? [] : [inner]));
}

/** smol-toml writes a table on one line only inside a list that also holds something else. */
function inline(value: unknown): string {
  return stringify({ v: [0, value] }).slice('v = [ 0, '.length, -' ]\n'.length);
}
