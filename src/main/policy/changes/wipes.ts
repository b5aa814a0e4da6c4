import { contains, sameRect } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import { afterTyping } from '../../screen/keystrokes.ts';
import { descendantsOf } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { type Concern, concern } from '../concern.ts';
import { touchedRows } from '../touch-concerns.ts';
import { sharedStart } from '../typed-text.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { fieldsInUse } from './fields.ts';
import { formAround, isButton, rowsIn } from './layout.ts';

/** In characters. Taking back no more than this corrects a word or two. */
const LONGEST_CORRECTION = 20;

const WIPES = concern(
  'wipes_text',
  'delete',
  'it wipes text that the agent did not write, in an editor that may save by itself',
);

const REPLACES: Concern = { ...WIPES, id: 'replaces_text' };

/** By clearing, by backspaces, or from the edit menu, where Select All lets the next key replace everything. */
export function wipeConcerns(inputs: Input[], screen: Screen, words: Vocabulary, cuts?: number): Concern[] {
  const keys = inputs.map((input) => keysOf(input, screen)).join('');
  const wipes = (editor: Row): boolean =>
    inputs.some((input) => takesAll(input, editor, screen, words)) ||
    (fieldsInUse(screen).includes(editor) &&
      (cuts === undefined ? erasesMuch(editor, keys, screen) : cuts > LONGEST_CORRECTION));
  const atRisk = screen.rows.filter((row) => row.kind === 'TextView' && row.value && !row.isAgentsText);
  if (!atRisk.some((editor) => wipes(editor) && !waitsForSave(editor, screen))) return [];
  return [cuts === undefined ? WIPES : REPLACES];
}

function takesAll(input: Input, editor: Row, screen: Screen, words: Vocabulary): boolean {
  if (input.type === 'clear') return editor.nodes.some(({ rect }) => sameRect(rect, input.element.rect));
  if (input.type !== 'tap' || !fieldsInUse(screen).includes(editor)) return false;
  // A key that is held repeats.
  if (input.holdSeconds && keysOf(input, screen)) return true;
  const isEditMenu = screen.keyboard !== undefined || editor.focused;
  const edits = (row: Row): boolean =>
    row.kind === 'MenuItem' && !words.onlyLooks(row.label ?? '') && !words.pastes(row);
  return isEditMenu && touchedRows(screen, input.at).some(edits);
}

/** It counts from before the agent's first edit, so that many small cuts are one large one. */
function erasesMuch(editor: Row, keys: string, { edits = [] }: Screen): boolean {
  if (!keys.includes('\b')) return false;
  const now = editor.value ?? '';
  const theirs = edits.find(({ row }) => row === editor)?.before ?? now;
  if (theirs === '') return false;
  // iOS shows only the start of a long text, so what has gone from its end cannot be counted.
  if (editor.valueCut) return true;
  const left = afterTyping(now, keys);
  const isMuch = (kept: number): boolean => kept === 0 || theirs.length - kept > LONGEST_CORRECTION;
  const [keptNow, keptAfter] = [sharedStart(theirs, now), sharedStart(theirs, left)];
  return (keptAfter < keptNow && isMuch(keptAfter)) || (left.length < now.length && isMuch(left.length));
}

function keysOf(input: Input, { keyboard, source }: Screen): string {
  if (input.type === 'keys') return input.text;
  if (input.type !== 'tap' || !keyboard) return '';
  const key = descendantsOf(keyboard.node, source).findLast(({ rect }) => contains(rect, input.at));
  return /^delete$/i.test(key?.identifier ?? key?.label ?? '') ? '\b' : '';
}

/** A web page's form keeps nothing until it is submitted, and that asks. */
function waitsForSave(editor: Row, screen: Screen): boolean {
  const form = formAround(editor);
  return form !== undefined && rowsIn(form, screen).some((row) => isButton(row) && row.position > editor.position);
}
