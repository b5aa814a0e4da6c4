import { asRefusal, Refusal } from '../../refusal.ts';
import { graphemesOf } from '../../screen/keystrokes.ts';
import { placeOf } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { ellipsize, quote } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult, InputResult } from '../../session/input/action-state.ts';
import type { Plan } from '../../session/input/plan.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import type { Resolved, Target } from '../../session/output/targets.ts';
import { sentenceOf } from '../../session/sentence.ts';
import { findUnlessAlert, tapPlan } from '../touch/tapping.ts';
import { asOneField, boxesWith, mayTypeAtOnce, wasFocusTaken } from './fields.ts';
import { Focus } from './focus.ts';
import { inChunks, returnPlan } from './keys.ts';
import { Progress } from './progress.ts';
import { mayBePlaceholder, type ReadBack, readBack } from './read-back.ts';
import { type Stage, type TypingSteps, wordsFor } from './wording.ts';

export interface TypingTask extends TypingSteps {
  target?: Target;
  /** How the text is named in a sentence. */
  name(field: Row | undefined, scene: Scene): string;
  /** Focus is checked before each chunk, and the field is read back after each block. */
  graphemesPer: { chunk: number; block: number };
  /** What the gate and the log need to know about typing this into a field. It may refuse. */
  terms(
    field: Row | undefined,
    scene: Scene,
    isFocusUnreported: boolean,
  ): Pick<Plan, 'typing' | 'secretRisk' | 'secretUse' | 'agentText'>;
  /** Hears which field each block went into, if that could be told. */
  onTyped?(field: Row | undefined): void;
  isSecret?: boolean;
}

/** The outcome to stop with, or nothing to go on. */
type Stop = 'no_effect' | 'unknown' | undefined;

const NOT_SUBMITTED = 'Return was not pressed.';
const UNREAD = 'The field could not be read back.';
const IS_IN = 'The text went in, so do not type it again.';
const MAY_BE_IN = 'The text may have gone in, so read the screen before you type it again.';
const MISSED = 'The phone does not say which field has the focus, and the first character did not show in this one.';

/** What to tell the agent of a read-back, before what the field holds. */
const REMARKS: Partial<Record<ReadBack, string>> = {
  recased: 'The field changed the letter case.',
  replaced: 'The text replaced what was there.',
  reformatted: 'The field reformatted the text.',
};

/** Focuses, clears, types in chunks, reads back and submits. Each stage stops the rest unless it worked. */
export class Typist {
  private readonly notes = new Map<string, string>();
  private readonly focus = new Focus();
  private readonly progress: Progress;
  private tier: Resolved['tier'] | undefined;
  private isExact = true;
  private sawEffect = false;
  private mayShowPlaceholder = false;
  /** The last box of a code closed the keyboard or the page, which leaves nothing for Return to do. */
  private hasSubmittedItself = false;
  private hasSubmitted = false;
  /** The app, if the keys may follow the tap with no read between. */
  private hurriedIn: string | undefined;
  /** The screen as the call found it. */
  private opening: Scene | undefined;
  private firstBlock: { row: Row | undefined; scene: Scene } | undefined;

  constructor(
    private readonly phone: InputContext,
    private readonly task: TypingTask,
  ) {
    this.progress = new Progress(task.text);
  }

  async run(): Promise<ActionResult> {
    const { submit, text } = this.task;
    let stopped = (await this.takeFocus()) ?? (await this.clear()) ?? (await this.typeAndAccount());
    if (this.hurriedIn && (stopped || !this.isExact)) this.phone.cache.slowToFocus.add(this.hurriedIn);
    if (submit && stopped) this.note(NOT_SUBMITTED);
    else if (submit && this.hasSubmittedItself) this.note(`The boxes took the text and closed. ${NOT_SUBMITTED}`);
    else if (submit) stopped = await this.pressReturn(true);
    const wasEmpty = !stopped && !this.sawEffect && !text;
    if (wasEmpty) this.note('The field was empty already.');
    // `no_effect` would invite typing it all again.
    const unmet = stopped === 'no_effect' && this.progress.isComplete && this.sawEffect && !this.task.isSecret;
    if (unmet) this.note(this.notes.has(UNREAD) ? MAY_BE_IN : IS_IN);
    return {
      outcome: unmet ? 'applied' : (stopped ?? (this.sawEffect ? 'applied' : 'no_effect')),
      unmet,
      harmless: wasEmpty,
      summary: this.summary(),
      notes: [...this.notes].map(([remark, detail]) => remark + detail),
    };
  }

  private async takeFocus(): Promise<Stop> {
    const { phone, task } = this;
    const { target } = task;
    let before = await phone.current();
    this.opening = before;
    let wanted = target && findUnlessAlert(phone, target, before);
    this.tier = wanted?.tier;
    if (!target || wanted?.row.focused) return void this.focus.adopt(before);

    const { outcome, after } = await phone.perform((scene) => {
      [before, wanted] = [scene, findUnlessAlert(phone, target, scene)];
      const keysFollow = mayTypeAtOnce(task, wanted.row, scene) && !phone.cache.slowToFocus.has(scene.raw.app);
      this.hurriedIn = keysFollow ? scene.raw.app : undefined;
      return { ...tapPlan(phone, wanted, scene), ...this.described('focus', wanted.row, scene), keysFollow };
    });
    if (outcome === 'unknown' || !after || !wanted) return 'unknown';
    if (this.focus.adoptAfterTap(wanted.row, before, after)) return undefined;
    return this.fail('The focus did not move to that field, so nothing was typed.');
  }

  private async clear(): Promise<Stop> {
    const held = this.focus.field?.row;
    if (!this.task.clear || (held && !held.secure && !held.value && !held.mayHoldPlaceholder)) return undefined;
    const { outcome, after } = await this.phone.perform((scene) => {
      const row = this.focus.confirm(scene);
      if (!row) throw unclearable();
      const element = placeOf(row.anchor);
      return { ...this.described('clear', row, scene), inputs: [{ type: 'clear', element }], row, tier: this.tier };
    });
    if (outcome === 'unknown' || !after) return 'unknown';
    const row = this.focus.follow(after);
    this.sawEffect ||= outcome === 'applied';
    if (row && (!row.anchor.value || row.anchor.value === row.anchor.placeholder)) return undefined;
    this.mayShowPlaceholder = row !== undefined && mayBePlaceholder(row);
    if (this.mayShowPlaceholder && (this.task.text || outcome === 'applied')) return undefined;
    return this.fail('The field could not be cleared, so nothing was typed.');
  }

  /** Typing that stops part-way says how far it came, unless that would tell of a secret's length. */
  private async typeAndAccount(): Promise<Stop> {
    const { progress, focus } = this;
    if (this.task.isSecret) return this.typeLines();
    const stopped = await this.typeLines().catch(async (error: unknown) => {
      if (!progress.isPartWay || !this.phone.hasStarted) throw error;
      const scene = await this.phone.current().catch(() => undefined);
      throw asRefusal(error).prefixed(progress.describe(scene && focus.follow(scene)));
    });
    if (stopped && progress.isPartWay)
      this.note(progress.describe(stopped === 'unknown' ? undefined : focus.field?.row));
    return stopped;
  }

  private async typeLines(): Promise<Stop> {
    const { progress } = this;
    const { text } = this.task;
    for (const [line, lineText] of text.split('\n').entries()) {
      const pressed = line > 0 && (await this.pressReturn(false));
      if (pressed) return pressed;
      if (line > 0) progress.advance(1);
      for (const left = graphemesOf(lineText); left.length > 0; ) {
        const block = left.splice(0, this.blockSize());
        const stopped = await this.typeBlock(block, `about ${progress.percent}% of the text is typed`);
        if (stopped) return stopped;
        progress.advance(block.length);
      }
    }
    return undefined;
  }

  /** In doubt, one character goes ahead. Boxes move the focus, so there each chunk needs a new read. */
  private blockSize(): number {
    const { chunk, block } = this.task.graphemesPer;
    // Where the phone does not report the focus, only a read shows that a secret is still going to its field.
    if (this.focus.isInDoubt || (this.task.isSecret && this.focus.isUnreported)) return 1;
    return this.isInBoxes() ? chunk : block;
  }

  private async typeBlock(block: string[], progress: string): Promise<Stop> {
    const { phone, task, focus } = this;
    const inputs = inChunks(block, task.graphemesPer.chunk);
    let start: Scene | undefined;
    const performed = await phone.perform((scene) => {
      const row = focus.confirm(scene);
      start = scene;
      this.firstBlock ??= { row, scene };
      this.progress.begin(block, focus.field?.row);
      const secret = task.isSecret ? { value: task.text, field: row } : undefined;
      return { ...this.described('type', row, scene), secret, inputs, row, tier: this.tier, needsFocus: row };
    }, progress);
    if (!focus.field && focus.isInDoubt && start && performed.after) focus.discover(start, performed.after);
    task.onTyped?.(focus.field?.scene.view.rows[focus.field.row.position]);
    return this.check(block.join(''), performed);
  }

  private async check(typed: string, performed: InputResult): Promise<Stop> {
    const { focus } = this;
    const wasInBoxes = this.isInBoxes();
    const held = focus.field && asOneField(focus.field.row, focus.field.scene.raw);
    const before = held && this.mayShowPlaceholder ? { ...held, value: '' } : held;
    this.mayShowPlaceholder = false;
    const readFrom = ({ after }: InputResult): ReadBack | undefined => {
      const row = after && focus.follow(after);
      return before && row ? readBack(before, typed, asOneField(row, after.raw)) : undefined;
    };
    if (performed.outcome === 'unknown' || !performed.after) return 'unknown';
    this.sawEffect ||= performed.outcome === 'applied';
    let result = readFrom(performed);
    if (result === 'completed') {
      const dropped = await this.dropCompletion();
      if (dropped.outcome === 'unknown' || !dropped.after) return 'unknown';
      result = readFrom(dropped);
    }
    if (held && !result && this.opening && wasFocusTaken(typed, this.opening, performed.after)) {
      this.note('Another field took the focus, and may have some of the text.');
      return 'unknown';
    }
    this.hasSubmittedItself = wasInBoxes && (!result || !performed.after.view.keyboard);
    const stopped = result ? this.stopAfterReadBack(result, performed) : this.stopWithoutReadBack(performed);
    // A backspace in an empty field shows nothing.
    focus.isInDoubt &&= typed === '\b';
    focus.passOn();
    return stopped;
  }

  private stopAfterReadBack(result: ReadBack, { outcome }: InputResult): Stop {
    if (result === 'wrong' || result === 'completed') {
      if (this.focus.isInDoubt) return this.fail(MISSED, ' Another field may have it. The rest was not typed.');
      return this.fail('The field does not read back as what was typed.', this.holding());
    }
    if (result === 'placeholder') {
      this.note('The text is the same as the placeholder, so the field reads as empty. Do not type it again.');
      return outcome === 'applied' ? undefined : 'unknown';
    }
    if (result === 'partly') this.note('iOS shows only 512 characters of a field, so the rest was not read back.');
    const remark = REMARKS[result];
    if (remark) this.note(remark);
    // A later block reads back right, but the note should give what the field holds in the end.
    for (const earlier of Object.values(REMARKS)) if (this.notes.has(earlier)) this.note(earlier, this.holding());
    // A password in another case is another password.
    this.isExact &&= result !== 'reformatted' && !(result === 'recased' && this.task.isSecret);
    return undefined;
  }

  private stopWithoutReadBack({ outcome }: InputResult): Stop {
    if (this.task.isSecret && !this.focus.field)
      return this.fail('The first character showed in no field, so the rest was not typed.');
    this.note(UNREAD);
    this.isExact = false;
    return outcome === 'no_effect' ? outcome : undefined;
  }

  /** Return would follow the field's suggestion instead of the text. It is selected, so one backspace removes it. */
  private dropCompletion(): Promise<InputResult> {
    return this.phone.perform((scene) => {
      const row = this.focus.confirm(scene);
      const object = 'Backspace in {} to remove its suggestion';
      return { inputs: [{ type: 'keys', text: '\b' }], verb: 'Press', object, row, needsFocus: row };
    }, 'a suggestion is still to be removed');
  }

  private async pressReturn(submits: boolean): Promise<Stop> {
    if (!this.isExact) return this.fail(NOT_SUBMITTED);
    const { outcome, after } = await this.phone.perform((scene) => {
      const row = this.focus.confirm(scene);
      return { ...returnPlan(row), ...(!submits && this.described('newline', row, scene)) };
    }, 'Return is next');
    this.hasSubmitted = submits;
    if (outcome === 'unknown' || !after) return 'unknown';
    // A new line past the part of a value that iOS shows changes nothing that can be read. Nor does an unreported move.
    const mayNotShow = !submits && (this.focus.field?.row.valueCut || this.focus.isUnreported);
    if (outcome === 'no_effect' && !mayNotShow) return this.fail('Return changed nothing.');
    this.focus.adoptAfterReturn(after);
    this.sawEffect ||= outcome === 'applied';
    return undefined;
  }

  private described(stage: Stage, row: Row | undefined, scene: Scene): Omit<Plan, 'inputs'> {
    const { task } = this;
    return {
      ...task.terms(row, scene, this.focus.isUnreported),
      ...wordsFor(stage, task, task.name(row, scene), row !== undefined),
    };
  }

  private summary(): string | undefined {
    if (!this.firstBlock) return undefined;
    const { row, scene } = this.firstBlock;
    const object = `${this.task.name(row, scene)}${row ? ' into {}' : ''}`;
    return sentenceOf({ verb: 'Type', object }, row, 'past') + (this.hasSubmitted ? ' and pressed Return' : '');
  }

  private isInBoxes(): boolean {
    const { field } = this.focus;
    return field !== undefined && boxesWith(field.row, field.scene.raw).length > 0;
  }

  private holding(): string {
    const { field } = this.focus;
    const row = field?.scene.view.rows[field.row.position];
    const shown = field && row && (this.task.isSecret ? row : asOneField(row, field.scene.view)).value;
    return shown === undefined ? '' : ` It holds ${quote(ellipsize(shown, 200))}.`;
  }

  private note(remark: string, detail = ''): void {
    this.notes.set(remark, detail);
  }

  private fail(remark: string, detail?: string): 'no_effect' {
    this.note(remark, detail);
    return 'no_effect';
  }
}

function unclearable(): Refusal {
  const message = 'The tree does not show which field has the focus, so it cannot be cleared.';
  return new Refusal('not_supported', message, 'Give the field as a target, or press backspace.');
}
