import { resolve } from 'node:path';
import { bundleOf } from '../includes.ts';
import { columnsFor, type DataTable } from './data.ts';
import type { FoundFlow } from './files.ts';

/** One run to make: a flow, with its inputs. */
export interface TestCase extends FoundFlow {
  name: string;
  inputs: Record<string, string>;
  /** Counts the rows of values from 1. */
  row?: number;
  /** Where that row is written, and the inputs that it fills. */
  data?: { file: string; line: number; inputs: string[] };
}

export interface Selection {
  tag?: string[];
  input?: Record<string, string>;
  table?: DataTable;
}

const inputsOf = ({ loaded }: FoundFlow): string[] => Object.keys(loaded?.flow.inputs ?? {});

/** Throws when the flags do not fit the flows. A broken flow is always among the cases, since its tags are unknown. */
export function casesOf(all: FoundFlow[], { tag, input = {}, table }: Selection): TestCase[] {
  const flows = withoutParts(tag ? tagged(all, tag) : all);
  const known = [...new Set(flows.flatMap(inputsOf))];
  if (flows.every(({ loaded }) => loaded)) {
    const unused = Object.keys(input).find((name) => !spelledAsIn(known, name));
    if (unused) throw new Error(`No flow has the input ${unused}. Their inputs are: ${known.join(', ') || 'none'}.`);
    if (table) checkColumns(table, known, Object.keys(inputsAmong(known, input)));
  }
  return flows.flatMap((found) => {
    const name = found.loaded?.flow.name ?? found.file;
    const inputs = inputsAmong(inputsOf(found), input);
    const columns = table ? [...columnsFor(inputsOf(found), table)] : [];
    if (!table || columns.length === 0) return [{ ...found, name, inputs }];
    return table.rows.map(({ cells, line }, at) => ({
      ...found,
      name: `${name} [row ${at + 1}]`,
      row: at + 1,
      data: { file: table.file, line, inputs: columns.map(([key]) => key) },
      inputs: { ...inputs, ...Object.fromEntries(columns.map(([key, column]) => [key, cells[column] ?? ''])) },
    }));
  });
}

function spelledAsIn(names: string[], given: string): string | undefined {
  return names.includes(given) ? given : names.find((name) => name.toLowerCase() === given.toLowerCase());
}

function inputsAmong(names: string[], given: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(given).flatMap(([key, text]) => {
      const name = spelledAsIn(names, key);
      return name ? [[name, text]] : [];
    }),
  );
}

/** A file in a folder does not run by itself if another flow there, which does run, includes it. */
function withoutParts(flows: FoundFlow[]): FoundFlow[] {
  const placeOf = (folder: string | undefined, file: string): string => JSON.stringify([folder, resolve(file)]);
  const included = new Set(
    flows.flatMap(({ folder, loaded }) =>
      folder && loaded
        ? Object.keys(bundleOf(loaded))
            .slice(1)
            .map((file) => placeOf(folder, file))
        : [],
    ),
  );
  const parts = flows.filter(({ folder, file }) => included.has(placeOf(folder, file)));
  for (const { file } of parts) console.error(`${file} runs only where it is included.`);
  return flows.filter((each) => !parts.includes(each));
}

function tagged(flows: FoundFlow[], tags: string[]): FoundFlow[] {
  const tagsOf = ({ loaded }: FoundFlow): string[] => loaded?.flow.tags?.map((tag) => tag.toLowerCase()) ?? [];
  const kept = flows.filter((each) => !each.loaded || tags.some((tag) => tagsOf(each).includes(tag.toLowerCase())));
  const known = [...new Set(flows.flatMap(tagsOf))];
  const unknown = tags.filter((tag) => !known.includes(tag.toLowerCase()));
  const notice = `No flow has the tag ${unknown.join(' or ')}. Their tags are: ${known.join(', ') || 'none'}.`;
  if (kept.length === 0) throw new Error(notice);
  if (unknown.length > 0) console.error(notice);
  return kept;
}

/** A column of notes does no harm, but a misspelt one would leave its input at the default. */
function checkColumns(table: DataTable, inputs: string[], given: string[]): void {
  const columns = columnsFor(inputs, table);
  const twice = given.find((name) => columns.has(name));
  if (twice) throw new Error(`Both --input and ${table.file} give ${twice}.`);
  const unused = table.columns.filter((name, at) => name && ![...columns.values()].includes(at));
  const unfilled = inputs.filter((name) => !columns.has(name) && !given.includes(name));
  if (unused.length === 0) return;
  const said = `${table.file}: no input is named ${unused.map((name) => JSON.stringify(name)).join(', ')}`;
  if (unfilled.length > 0 || columns.size === 0) {
    const open = unfilled.join(', ') || 'none';
    throw new Error(`${said}. The first row names the inputs. Those without a column or an --input are: ${open}.`);
  }
  console.error(`${said}, so that is not used.`);
}
