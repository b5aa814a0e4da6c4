// Which presses the second opinion is asked about: those that the gate would pass without knowing them to be harmless.

import type { Input } from '../driver/input.ts';
import { fieldsInUse } from '../policy/changes/fields.ts';
import { pressesReturn, rowsPressedBy } from '../policy/changes/input-changes.ts';
import { isButton } from '../policy/changes/layout.ts';
import type { Gate } from '../policy/gate.ts';
import type { Row } from '../screen/row.ts';
import { listedRows } from '../screen/screen.ts';
import type { Scene } from '../session/output/snapshots.ts';
import { describeRow, quoted } from './prompt.ts';

const MOST_AHEAD = 40;

/** For a whole screen, before the agent has chosen. */
export function questionsOn(scene: Scene, gate: Gate): string[] {
  const { raw } = scene;
  const isOpen = (input: Input): boolean =>
    !gate.isPlainlyHarmless([input], raw) && gate.judge({ inputs: [input] }, raw).length === 0;
  if (raw.alert)
    return raw.alert.buttons
      .filter((button) => isOpen({ type: 'alert', button }))
      .map((button) => aboutButton(button, scene));
  return listedRows(raw)
    .filter((row) => (row.interactive || isButton(row)) && row.enabled !== false)
    .filter((row) => !gate.isRowHarmless(row, raw) && !gate.judgeRow(row, raw))
    .slice(0, MOST_AHEAD)
    .map((row) => aboutRow(row, scene));
}

/** For the inputs that it chose. `drawn` is what OCR read where they land, redacted. Typing is no press, but Return is. */
export function questionsAbout(inputs: Input[], drawn: string[], scene: Scene, gate: Gate): string[] {
  const { raw } = scene;
  const aboutInput = (input: Input): string[] => {
    if (input.type === 'alert') return [aboutButton(input.button, scene)];
    if (!pressesReturn(input, raw)) return rowsPressedBy(input, raw).map((row) => aboutRow(row, scene));
    const fields = fieldsInUse(raw).map((field) => aboutRow(field, scene));
    return [`The keyboard’s Return key${fields.length === 1 ? `, in ${fields[0]}` : ''}`];
  };
  const questions = inputs.filter((input) => !gate.isPlainlyHarmless([input], raw)).flatMap(aboutInput);
  if (drawn.length > 0) questions.push(`A spot where the picture shows ${quoted(drawn.join(' '))}`);
  return [...new Set(questions)];
}

function aboutRow(row: Row, scene: Scene): string {
  const { raw, view } = scene;
  if (row.label && raw.alert?.buttons.includes(row.label)) return aboutButton(row.label, scene);
  const line = listedRows(raw).indexOf(row) + 1;
  const redacted = view.rows[row.position];
  return `${redacted ? describeRow(redacted) : row.kind}${line > 0 ? ` (line ${line})` : ''}`;
}

function aboutButton(label: string, { raw, view }: Scene): string {
  return `The alert’s button ${quoted(view.alert?.buttons[raw.alert?.buttons.indexOf(label) ?? -1] ?? '')}`;
}
