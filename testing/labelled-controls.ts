import type { Control } from '../src/main/policy/words/vocabulary.ts';

/** One row of a table. Its `kind` may also be `alert button`, which is then judged on an alert. */
export interface LabelledControl extends Control {
  /** A `context` row is no control, but other text of the same app. */
  expect: 'ask' | 'pass' | 'context';
  label: string;
  language: string;
  /** Names the app and its translation. */
  source: string;
  /** `marked` if the app's own developers styled it as destructive or as a cancel, and else `sampled`. */
  origin: string;
  /** The page's or the alert's title, the texts beside the control, and an alert's other buttons. */
  title: string;
  context: string[];
  otherButtons: string[];
  /** The file of its page source, and whether an agent had `typed` there or `chose` a box. */
  page: string;
  before: string;
}

export interface GateScore {
  risky: number;
  harmless: number;
  /** Risky controls that passed. */
  missed: LabelledControl[];
  /** Harmless controls that asked. */
  needless: LabelledControl[];
}

/**
 * Reads tab-separated rows under a header of expect and label, and any of the other columns of `LabelledControl`.
 * `#` starts a comment line.
 */
export function parseLabelledControls(text: string): LabelledControl[] {
  const [header, ...rows] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ cells: line.split('\t'), number: index + 1, line }))
    .filter(({ line }) => line.trim() !== '' && !line.startsWith('#'));
  const columns = header?.cells.map((name) => name.trim().toLowerCase()) ?? [];
  const absent = ['expect', 'label'].find((name) => !columns.includes(name));
  if (absent) throw new Error(`The first row must name the columns, separated by tabs; "${absent}" is not among them.`);
  return rows.map(({ cells, number }): LabelledControl => {
    const cell = (name: string): string => cells[columns.indexOf(name)]?.trim() ?? '';
    const expect = cell('expect').toLowerCase();
    if (expect !== 'ask' && expect !== 'pass' && expect !== 'context')
      throw new Error(`Line ${number}: expect is "${expect}", not ask, pass or context.`);
    return {
      expect,
      kind: cell('kind') || 'Button',
      label: cell('label'),
      identifier: cell('identifier'),
      language: cell('language'),
      source: cell('source'),
      origin: cell('origin'),
      title: cell('title'),
      context: cell('context').split(' | ').filter(Boolean),
      otherButtons: cell('other_buttons').split(' | ').filter(Boolean),
      page: cell('page'),
      before: cell('before'),
    };
  });
}

export function scoreGate(controls: LabelledControl[], asks: (control: LabelledControl) => boolean): GateScore {
  const risky = controls.filter(({ expect }) => expect === 'ask');
  const harmless = controls.filter(({ expect }) => expect === 'pass');
  return {
    risky: risky.length,
    harmless: harmless.length,
    missed: risky.filter((control) => !asks(control)),
    needless: harmless.filter(asks),
  };
}
