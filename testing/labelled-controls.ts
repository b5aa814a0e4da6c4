import type { Control, Vocabulary } from '../src/main/policy/words/vocabulary.ts';

export interface LabelledControl extends Control {
  expect: 'ask' | 'pass';
  language: string;
}

export interface GateScore {
  risky: number;
  harmless: number;
  /** Risky controls that passed. */
  missed: LabelledControl[];
  /** Harmless controls that asked. */
  needless: LabelledControl[];
}

/** Reads tab-separated rows under a header of expect, kind, label, identifier and language. `#` starts a comment line. */
export function parseLabelledControls(text: string): LabelledControl[] {
  const [header, ...rows] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ cells: line.split('\t'), number: index + 1, line }))
    .filter(({ line }) => line.trim() !== '' && !line.startsWith('#'));
  const columns = header?.cells.map((name) => name.trim().toLowerCase()) ?? [];
  const absent = ['expect', 'kind', 'label'].find((name) => !columns.includes(name));
  if (absent) throw new Error(`The first row must name the columns, separated by tabs; "${absent}" is not among them.`);
  return rows.map(({ cells, number }): LabelledControl => {
    const cell = (name: string): string => cells[columns.indexOf(name)]?.trim() ?? '';
    const expect = cell('expect').toLowerCase();
    if (expect !== 'ask' && expect !== 'pass')
      throw new Error(`Line ${number}: expect is "${expect}", not ask or pass.`);
    return {
      expect,
      kind: cell('kind'),
      label: cell('label'),
      identifier: cell('identifier'),
      language: cell('language'),
    };
  });
}

export function scoreGate(vocabulary: Vocabulary, controls: LabelledControl[]): GateScore {
  const asks = (control: Control): boolean => vocabulary.control(control).length > 0;
  const risky = controls.filter(({ expect }) => expect === 'ask');
  const harmless = controls.filter(({ expect }) => expect === 'pass');
  return {
    risky: risky.length,
    harmless: harmless.length,
    missed: risky.filter((control) => !asks(control)),
    needless: harmless.filter(asks),
  };
}
