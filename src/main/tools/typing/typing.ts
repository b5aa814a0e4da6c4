import { sameRect } from '../../../preload/contract/geometry.ts';
import { Refusal } from '../../refusal.ts';
import { graphemesOf } from '../../screen/keystrokes.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { ellipsize, quote } from '../../screen/text.ts';
import type { Acting, ActionResult } from '../../session/input/input-context.ts';
import { type Plan, sentenceOf } from '../../session/input/plan.ts';
import { alertPresent } from '../../session/input/planner.ts';
import type { Performed } from '../../session/input/sender.ts';
import { rawRow, type Scene } from '../../session/output/snapshots.ts';
import type { Resolved, Target } from '../../session/output/targets.ts';
import { findUnlessAlert, tapPlan } from '../touch/tapping.ts';
import { followRow, readBack } from './read-back.ts';

export interface TypingJob {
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
  /** The same, for the keys themselves. */
  keyTerms?(field: Row | undefined, scene: Scene): Pick<Plan, 'onSend' | 'uncounted'>;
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
    private readonly acting: Acting,
    private readonly job: TypingJob,
  ) {}

  async run(): Promise<ActionResult> {
    let stopped = (await this.focus()) ?? (await this.clear()) ?? (await this.typeLines());
    if (this.job.submit && stopped) this.notes.add(NOT_SUBMITTED);
    else if (this.job.submit) stopped = await this.pressReturn(true);
    const wasEmpty = !stopped && !this.sawEffect && !this.job.text;
    if (wasEmpty) this.notes.add('The field was empty already.');
    return {
      outcome: stopped ?? (this.sawEffect ? 'applied' : 'no_effect'),
      harmless: wasEmpty,
      summary: this.summary,
      notes: [...this.notes],
    };
  }

  private async focus(): Promise<Stop> {
    const { acting, job } = this;
    const { target } = job;
    const start = await acting.current();
    let wanted = target && findUnlessAlert(acting, target, start);
    this.tier = wanted?.tier;
    if (!target || wanted?.row.focused) return this.adopt(start);

    let before = start;
    const { outcome, after } = await acting.perform((scene) => {
      [before, wanted] = [scene, findUnlessAlert(acting, target, scene)];
      const object = `{} to type ${job.name(wanted.row)}${job.submit ? ' and press Return' : ''}`;
      return { ...tapPlan(acting, wanted, scene), ...job.terms(wanted.row, scene), object };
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
    if (!this.job.clear || (held && !held.secure && !held.value && !held.mayHoldPlaceholder)) return undefined;
    const { outcome, after } = await this.acting.perform((scene) => {
      const row = this.stillFocused(scene);
      if (!row)
        throw new Refusal(
          'not_supported',
          'The focused field is not in the tree, so it cannot be cleared.',
          'Press backspace.',
        );
      const element = { kind: row.anchor.kind, rect: row.anchor.rect };
      return {
        ...this.job.terms(row, scene),
        inputs: [{ type: 'clear', element }],
        verb: 'Clear',
        object: `{} to type ${this.job.name(row)}`,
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
    const { text, graphemesPer } = this.job;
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
    const { acting, job } = this;
    const performed = await acting.perform((scene) => {
      const row = this.stillFocused(scene);
      const inputs = inGroups(block, job.graphemesPer.chunk).map((chunk) => ({
        type: 'keys' as const,
        text: chunk.join(''),
      }));
      const object = `${job.name(row)}${row ? ' into {}' : ''}`;
      this.summary ??= sentenceOf({ verb: 'Type', object }, row, 'past');
      return {
        ...job.terms(row, scene),
        ...job.keyTerms?.(row, scene),
        inputs,
        verb: 'Type',
        object,
        row,
        tier: this.tier,
        guard: focusGuard(acting, row),
      };
    }, progress);
    return this.check(block.join(''), performed);
  }

  private check(typed: string, { outcome, after }: Performed): Stop {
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
    const { outcome, after } = await this.acting.perform(
      (scene) => returnPlan(this.acting, this.stillFocused(scene)),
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

export function returnPlan(acting: Acting, row: Row | undefined): Plan {
  return {
    inputs: [{ type: 'keys', text: '\n' }],
    verb: 'Press',
    object: row ? 'Return in {}' : 'Return',
    row,
    guard: focusGuard(acting, row),
  };
}

/** A field may grow as it fills, so after the first check it is known by its element and not by its rect. */
function focusGuard(acting: Acting, field: Row | undefined): Plan['guard'] {
  let path: string | undefined;
  return async (signal) => {
    if (!field) return;
    const focus = await acting.focus(signal);
    if (!focus || (focus.path !== path && !field.nodes.some((node) => sameRect(node.rect, focus.rect))))
      throw focusLost();
    path = focus.path;
  };
}

function focusLost(): Refusal {
  return new Refusal(
    'element_stale',
    'The keyboard focus left the field, so typing stopped.',
    'Read the screen to see what was typed.',
  );
}

function inGroups<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
