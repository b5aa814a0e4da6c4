import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { Redactor } from '../../src/main/policy/redactor.ts';
import { TypedSecrets } from '../../src/main/policy/typed-secrets.ts';
import { parsePageSource } from '../../src/main/screen/page-source.ts';
import type { Row } from '../../src/main/screen/row.ts';
import { readScreen } from '../../src/main/screen/screen.ts';

/** A text that redaction changed, and what it became. */
type Change = [before: string, after: string];

const EMAIL = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;
const TEXT_COLUMNS = ['label', 'english', 'title', 'context', 'other_buttons'];

/** What redaction hides in a folder of recorded screens, or in a table of apps' texts. Only email addresses are expected. */
export function needlesslyHiddenIn(path: string): string[] {
  const redactor = new Redactor(undefined, new TypedSecrets());
  const pairs = path.endsWith('.tsv') ? textsInTable(path, redactor) : textsOnScreens(path, redactor);
  const distinct = [...new Map(pairs)];
  const changed = distinct.filter(([before, after]) => before !== after);
  const needless = changed.filter(([before, after]) => before.replace(EMAIL, '[redacted]') !== after);
  console.log(
    `${path}: ${distinct.length} texts, ${changed.length - needless.length} with an address hidden, ${needless.length} with anything else`,
  );
  if (distinct.length === 0) return [`${path} holds no text`];
  return needless.map(([before, after]) => `${path}: ${JSON.stringify(before)} reads ${JSON.stringify(after)}`);
}

function textsInTable(file: string, redactor: Redactor): Change[] {
  const options = { delimiter: '\t', quote: false, comment: '#', comment_no_infix: true, bom: true };
  const rows = parse<Record<string, string>>(readFileSync(file), { ...options, columns: true, skip_empty_lines: true });
  const texts = rows.flatMap((row) => TEXT_COLUMNS.flatMap((column) => row[column] || []));
  return texts.map((text) => [text, redactor.text(text)]);
}

function textsOnScreens(folder: string, redactor: Redactor): Change[] {
  const textsOf = (row: Row): (string | undefined)[] => [
    row.placeholder,
    ...[row, ...row.members].flatMap(({ label, identifier, value }) => [label, identifier, value]),
  ];
  return readdirSync(folder)
    .filter((name) => /\.(xml|json)$/i.test(name))
    .flatMap((name) => {
      const raw = readScreen(parsePageSource(readFileSync(join(folder, name), 'utf8')));
      const [before = [], after = []] = [raw, redactor.screen(raw)].map(({ title, alert, rows }) => [
        title,
        alert?.text,
        ...rows.flatMap(textsOf),
      ]);
      return before.flatMap((text, at): Change[] => (text ? [[text, after[at] ?? '']] : []));
    });
}
