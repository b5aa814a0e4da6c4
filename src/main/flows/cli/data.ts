import { readFileSync, statSync } from 'node:fs';
import { type Info, parse } from 'csv-parse/sync';
import { messageOf } from '../../refusal.ts';

const LIMITS = { bytes: 1024 * 1024, rows: 1000 };
const DELIMITERS = [',', ';', '\t'];

export interface DataTable {
  file: string;
  columns: string[];
  rows: { line: number; cells: string[] }[];
}

/** Reads a CSV file whose first row names its columns. Every cell stays the text that was written. */
export function readDataTable(file: string): DataTable {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error('there is no such file');
    if (stats.size > LIMITS.bytes) throw new Error('it is past the limit of 1 MiB');
    return { file, ...tableIn(textOf(readFileSync(file))) };
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
}

function textOf(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text. Save it as “CSV UTF-8”');
  }
}

function tableIn(text: string): Omit<DataTable, 'file'> {
  // Names of inputs hold none of the delimiters, so the first line says which one is in use.
  const [firstLine = ''] = /\S.*/.exec(text) ?? [];
  const delimiter = DELIMITERS.toSorted((a, b) => firstLine.split(b).length - firstLine.split(a).length)[0];
  const records = parse(text, {
    delimiter,
    // A file made for Excel may name its delimiter above the header.
    from_line: /^sep=[,;\t][\r\n]/.test(text) ? 2 : 1,
    record_delimiter: ['\r\n', '\n', '\r'],
    info: true,
    trim: true,
    relax_quotes: true,
    relax_column_count: true,
    // A row of bare separators is a spreadsheet's padding. Quotes say that an empty cell is meant, so they keep it.
    cast: (text, { quoting }) => (quoting ? { text } : text),
    skip_records_with_empty_values: true,
    to: LIMITS.rows + 2,
  }) as unknown as { record: (string | { text: string })[]; info: Info }[];
  const [header, ...rows] = records.map(({ record, info }) => ({
    line: info.lines,
    cells: record.map((cell) => (typeof cell === 'string' ? cell : cell.text)),
  }));
  if (!header || rows.length === 0)
    throw new Error('it needs a row that names the inputs, and rows of values below it');
  if (rows.length > LIMITS.rows) throw new Error(`it is past the limit of ${LIMITS.rows} rows`);
  const columns = header.cells.slice(0, header.cells.findLastIndex(Boolean) + 1);
  const ragged = rows.find(({ cells }) => cells.length < columns.length || cells.slice(columns.length).some(Boolean));
  if (ragged) {
    throw new Error(
      `line ${ragged.line} has ${ragged.cells.length} cells, and the header on line ${header.line} has ${columns.length}. The first row names the inputs, and a cell that holds the separator is in double quotes`,
    );
  }
  return { columns, rows };
}

const comparable = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, '_');

/** Which column fills each of these inputs. `Promo code` fills `promo_code`. */
export function columnsFor(inputs: string[], { file, columns }: DataTable): Map<string, number> {
  const places = inputs.flatMap((input) => {
    const [at, twin] = [...columns.keys()].filter((each) => comparable(columns[each] ?? '') === comparable(input));
    if (twin !== undefined) throw new Error(`${file}: two columns are named ${input}`);
    return at === undefined ? [] : [[input, at] as const];
  });
  return new Map(places);
}
