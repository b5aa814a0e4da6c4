import { Refusal } from '../../refusal.ts';
import { graphemesOf } from '../../screen/keystrokes.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { ellipsize, quote } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult, InputResult } from '../../session/input/action-state.ts';
import { type Plan, sentenceOf } from '../../session/input/plan.ts';
import { alertPresent, focusLost } from '../../session/input/refusals.ts';
import { rawRow, type Scene } from '../../session/output/snapshots.ts';
import type { Resolved, Target } from '../../session/output/targets.ts';
import { findUnlessAlert, tapPlan } from '../touch/tapping.ts';
import { followRow, readBack } from './read-back.ts';

export interface TypingTask {
  text: string;
  target?: Target;
  clear?: boolean;
  submit?: boolean;
  /** How the text is named in a sentence. */
  name(field: Row | undefined): string;
  /** Focus is checked before each chunk, and the field is read back after each block. */
  graphemesPer: { chunk: number; block: number };
  /** What the gate and the log need to know about typing this into a field. It may refuse. */
  terms(field: Row | undefined, scene: Scene): Pick<Plan, 'typing' | 'secretRisk' | 'agentText'>;
  isSecret?: boolean;
}

const NOT_SUBMITTED = 'Return was not pressed.';

export const focusedField = ({ view }: Scene): Row | undefined => view.rows.find((row) => row.focused);

/** Focuses, clears, types in chunks, reads back and submits. Each stage stops the rest unless it worked. */
export class Typist {
  private readonly notes = new Set<string>();
  /** The unredacted field, with the read that it was last seen in. */
  private field: { row: Row; scene: Scene } | undefined;
  private tier: Resolved['tier'] | undefined;
  private isExact = true;
  private sawEffect = false;
  private summary: string | undefined;

  constructor(
    private readonly phone: InputContext,
    private readonly task: TypingTask,
  ) {}

  async run(): Promise<ActionResult> {
    let stopped = (await this.focus()) ?? (await this.clear()) ?? (await this.typeLines());
    if (this.task.submit && stopped) this.notes.add(NOT_SUBMITTED);
    else if (this.task.submit) stopped = await this.pressReturn(true);
    const wasEmpty = !stopped && !this.sawEffect && !this.task.text;
    if (wasEmpty) this.notes.add('The field was empty already.');
    return {
      outcome: stopped ?? (this.sawEffect ? 'applied' : 'no_effect'),
      harmless: wasEmpty,
      summary: this.summary,
      notes: [...this.notes],
    };
  }

  private async focus(): Promise<Stop> {
    const { phone, task } = this;
    const { target } = task;
    const start = await phone.current();
    let wanted = target && findUnlessAlert(phone, target, start);
    this.tier = wanted?.tier;
    if (!target || wanted?.row.focused) return this.adopt(start);

    let before = start;
    const { outcome, after } = await phone.perform((scene) => {
      [before, wanted] = [scene, findUnlessAlert(phone, target, scene)];
      const object = `{} to type ${task.name(wanted.row)}${task.submit ? ' and press Return' : ''}`;
      return { ...tapPlan(phone, wanted, scene), ...task.terms(wanted.row, scene), object };
    });
    if (outcome === 'unknown' || !after || !wanted) return 'unknown';
    const focused = focusedField(after);
    const meant = isField(wanted.row) ? followRow(rawRow(before, wanted.row), before, after) : undefined;
    const earlier = focusedField(before);
    const stayed = earlier && followRow(rawRow(before, earlier), before, after)?.focused;
    if (focused && (meant ? meant.focused : !stayed)) return this.adopt(after);
    this.notes.add('The focus did not move to that field, so nothing was typed.');
    return 'no_effect';
  }

  private adopt(scene: Scene): undefined {
    const row = focusedField(scene);
    if (!row && !scene.view.keyboard) {
      if (scene.view.alert) throw alertPresent(scene);
      throw new Refusal(
        'element_not_found',
        'No field has the keyboard focus.',
        'Give a target, or tap a field first.',
      );
    }
    this.field = row && { row: rawRow(scene, row), scene };
  }

  private async clear(): Promise<Stop> {
    const held = this.field?.row;
    if (!this.task.clear || (held && !held.secure && !held.value && !held.mayHoldPlaceholder)) return undefined;
    const { outcome, after } = await this.phone.perform((scene) => {
      const row = this.stillFocused(scene);
      if (!row)
        throw new Refusal(
          'not_supported',
          'The focused field is not in the tree, so it cannot be cleared.',
          'Press backspace.',
        );
      const element = { kind: row.anchor.kind, rect: row.anchor.rect };
      return {
        ...this.task.terms(row, scene),
        inputs: [{ type: 'clear', element }],
        verb: 'Clear',
        object: `{} to type ${this.task.name(row)}`,
        row,
        tier: this.tier,
      };
    });
    if (outcome === 'unknown' || !after) return 'unknown';
    const row = this.follow(after);
    this.sawEffect ||= outcome === 'applied';
    if (row && (!row.anchor.value || row.anchor.value === row.anchor.placeholder)) return undefined;
    this.notes.add('The field could not be cleared, so nothing was typed.');
    return 'no_effect';
  }

  private async typeLines(): Promise<Stop> {
    const { text, graphemesPer } = this.task;
    let done = 0;
    for (const [line, lineText] of text.split('\n').entries()) {
      const pressed = line > 0 && (await this.pressReturn(false));
      if (pressed) return pressed;
      for (const block of inGroups(graphemesOf(lineText), graphemesPer.block)) {
        const stopped = await this.typeBlock(
          block,
          `about ${Math.round((100 * done) / text.length)}% of the text is typed`,
        );
        if (stopped) return stopped;
        done += block.join('').length;
      }
    }
    return undefined;
  }

  private async typeBlock(block: string[], progress: string): Promise<Stop> {
    const { phone, task } = this;
    const performed = await phone.perform((scene) => {
      const row = this.stillFocused(scene);
      const inputs = inGroups(block, task.graphemesPer.chunk).map((chunk) => ({
        type: 'keys' as const,
        text: chunk.join(''),
      }));
      const object = `${task.name(row)}${row ? ' into {}' : ''}`;
      this.summary ??= sentenceOf({ verb: 'Type', object }, row, 'past');
      return {
        ...task.terms(row, scene),
        secret: task.isSecret ? { value: task.text, field: row } : undefined,
        inputs,
        verb: 'Type',
        object,
        row,
        tier: this.tier,
        needsFocus: row,
      };
    }, progress);
    return this.check(block.join(''), performed);
  }

  private check(typed: string, { outcome, after }: InputResult): Stop {
    if (outcome === 'unknown' || !after) return 'unknown';
    const before = this.field?.row;
    const row = this.follow(after);
    const result = before && row ? readBack(before, typed, row) : undefined;
    const shown = row && after.view.rows[row.position]?.value;
    const holds = shown === undefined ? '' : ` It holds ${quote(ellipsize(shown, 200))}.`;
    this.sawEffect ||= outcome === 'applied';
    if (result === 'wrong') {
      this.notes.add(`The field does not read back as what was typed.${holds}`);
      return 'no_effect';
    }
    if (result === 'placeholder') {
      this.notes.add('The text is the same as the placeholder, so the field reads as empty. Do not type it again.');
      return outcome === 'applied' ? undefined : 'unknown';
    }
    if (result === 'partly') this.notes.add('iOS shows only 512 characters of a field, so the rest was not read back.');
    if (result === 'reformatted') this.notes.add(`The field reformatted the text.${holds}`);
    if (!result) this.notes.add('The field could not be read back.');
    this.isExact &&= result === 'right' || result === 'partly';
    return !result && outcome === 'no_effect' ? outcome : undefined;
  }

  private async pressReturn(submits: boolean): Promise<Stop> {
    if (!this.isExact) {
      this.notes.add(NOT_SUBMITTED);
      return 'no_effect';
    }
    const { outcome, after } = await this.phone.perform(
      (scene) => returnPlan(this.stillFocused(scene)),
      'Return is next',
    );
    if (submits) this.summary &&= `${this.summary} and pressed Return`;
    // A new line past the part of a value that iOS shows changes nothing that can be read.
    if (outcome === 'no_effect' && (submits || !this.field?.row.valueCut)) this.notes.add('Return changed nothing.');
    else if (outcome !== 'unknown' && after) {
      const row = focusedField(after);
      // Return may move on to the next field of a form, or end the editing.
      this.field = row ? { row: rawRow(after, row), scene: after } : this.field;
      this.sawEffect ||= outcome === 'applied';
      return undefined;
    }
    return outcome === 'no_effect' ? outcome : 'unknown';
  }

  /** The field as the agent may see it, if it still has the focus. */
  private stillFocused(scene: Scene): Row | undefined {
    if (!this.field && scene.view.keyboard && !focusedField(scene)) return undefined;
    const row = this.follow(scene);
    if (!row?.focused) throw focusLost();
    return scene.view.rows[row.position];
  }

  private follow(scene: Scene): Row | undefined {
    const row = this.field && followRow(this.field.row, this.field.scene, scene);
    if (row) this.field = { row, scene };
    return row;
  }
}

/** The outcome to stop with, or nothing to go on. */
type Stop = 'no_effect' | 'unknown' | undefined;

export function returnPlan(row: Row | undefined): Plan {
  return {
    inputs: [{ type: 'keys', text: '\n' }],
    verb: 'Press',
    object: row ? 'Return in {}' : 'Return',
    row,
    needsFocus: row,
  };
}

function inGroups<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
