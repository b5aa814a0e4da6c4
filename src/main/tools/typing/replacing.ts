import { asRefusal, Refusal } from '../../refusal.ts';
import { graphemesOf } from '../../screen/keystrokes.ts';
import type { Row } from '../../screen/row.ts';
import { curlyQuoted } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import type { Plan } from '../../session/input/plan.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import type { Target } from '../../session/output/targets.ts';
import { findUnlessAlert, tapPlan } from '../touch/tapping.ts';
import { Focus } from './focus.ts';
import { GRAPHEMES_PER, inChunks, inGroups } from './keys.ts';
import { folded, straightened } from './read-back.ts';

export interface Replacement {
  target: Target | undefined;
  old: string;
  text: string;
}

/** The tree does not say where the caret is, so one of these is typed to show it, and then deleted. */
const MARKS = ['¦', '¤', '¬'];
const ARROWS = { left: '\uF702', right: '\uF703' };
/** Typing these again would press Return, or lose an attachment. */
const NOT_RETYPEABLE = /[\p{Cc}\u2028\u2029\uFFFC]/u;

export const RETYPED = 'The caret would not move, so the text after it was typed again.';

/** An input's effect is not known, so nothing more may be sent. */
class LostTrack extends Error {}

/** Changes one part of a field's text, and deletes nothing until a read has shown the caret to be right behind that part. */
export class Replacer {
  private readonly focus = new Focus();
  private original = '';
  private mark = '';
  private field = '';
  /** With the earlier calls' in this field, so that many small cuts are one large one. */
  private cuts = 0;
  /** How many characters before the caret are ours. */
  private strays = 0;

  constructor(
    private readonly phone: InputContext,
    private readonly task: Replacement,
  ) {}

  async run(): Promise<ActionResult> {
    const { phone, focus, task } = this;
    const scene = await phone.current();
    if (!task.target) focus.adopt(scene);
    const row = task.target ? findUnlessAlert(phone, task.target, scene).row : focus.confirm(scene);
    this.original = await this.textIn(row, scene);
    this.mark = MARKS.find((mark) => !this.original.includes(mark)) ?? '';
    if (!this.mark) throw unsupported('The caret cannot be found in this text.');
    const start = this.startOfOld();
    this.field = JSON.stringify([scene.view.app, row?.identifier ?? row?.label]);
    this.cuts = (phone.cache.cuts.get(this.field) ?? 0) + task.old.length;
    try {
      if (row?.focused || !task.target) focus.adopt(scene);
      else if (!(await this.takeFocus(task.target))) return failed('The focus did not move to that field.');
      return await this.replaceAt(start);
    } catch (error) {
      const leftOver = this.strays > 0 ? `A “${this.mark}” may be left in the field, or its text half changed.` : '';
      if (error instanceof LostTrack) return { outcome: 'unknown', notes: [`Read the field. ${leftOver}`.trim()] };
      throw leftOver ? asRefusal(error).prefixed(leftOver) : error;
    }
  }

  /** Whether a part is there would tell what is redacted, and so could the edit. */
  private async textIn(row: Row | undefined, scene: Scene): Promise<string> {
    const whole = row && (await this.phone.withWholeValue(row, scene));
    if (whole?.value === undefined || whole.valueCut || whole.valueRedacted || whole.revealsPassword)
      throw unsupported('`replace` needs a field whose whole text can be read, with nothing redacted.');
    return whole.value;
  }

  private startOfOld(): number {
    const { original, task } = this;
    const start = original.indexOf(task.old);
    const pieces = [original.slice(0, start), task.old, original.slice(start + task.old.length)];
    if (start < 0 || pieces.flatMap(graphemesOf).length !== graphemesOf(original).length)
      throw new Refusal('element_not_found', 'The field does not hold the text of `replace`.', 'Read its value.');
    if (original.includes(task.old, start + 1))
      throw new Refusal('element_ambiguous', 'The field holds that text more than once.', 'Add the words around it.');
    return start;
  }

  private async takeFocus(target: Target): Promise<boolean> {
    const { phone } = this;
    let tapped: { row: Row; scene: Scene } | undefined;
    const { outcome, after } = await phone.perform((scene) => {
      const found = findUnlessAlert(phone, target, scene);
      tapped = { row: found.row, scene };
      return { ...tapPlan(phone, found, scene), ...this.terms() };
    });
    if (outcome === 'unknown' || !after || !tapped) throw new LostTrack();
    return this.focus.adoptAfterTap(tapped.row, tapped.scene, after);
  }

  private async replaceAt(start: number): Promise<ActionResult> {
    const { original, task } = this;
    const end = start + task.old.length;
    let caret = await this.findCaret([]);
    // One arrow goes ahead, since a field may ignore it or take it for text.
    const first = caret;
    if (caret !== undefined && caret !== end) caret = await this.findCaret(this.arrows(caret, end).slice(0, 1));
    if (caret !== undefined && caret !== end && caret !== first) caret = await this.findCaret(this.arrows(caret, end));
    if (caret === undefined) {
      await this.press([]);
      return failed('The field did not take a key as expected, so the text was not replaced. Read it.');
    }
    const between = original.slice(end, caret);
    if (caret < end || NOT_RETYPEABLE.test(between) || between.length > GRAPHEMES_PER.block) {
      await this.press([]);
      return failed('The caret would not move, so nothing was changed. Tap just behind that text, and call again.');
    }
    this.phone.cache.cuts.set(this.field, this.cuts);
    const now = await this.press([...graphemesOf(task.old + between).fill('\b'), ...graphemesOf(task.text + between)]);
    const meant = original.slice(0, start) + task.text + original.slice(end);
    if (isSameText(now, meant)) return { outcome: 'applied', notes: between ? [RETYPED] : [] };
    return failed('The field was edited, but does not read back as was meant. Read it.');
  }

  private arrows(from: number, to: number): string[] {
    const way = this.original.slice(Math.min(from, to), Math.max(from, to));
    return graphemesOf(way).fill(to < from ? ARROWS.left : ARROWS.right);
  }

  /** Presses the keys, and gives the caret's place in the original text. Nothing if that text has changed. */
  private async findCaret(keys: string[]): Promise<number | undefined> {
    const [before = '', after] = (await this.press([...keys, this.mark])).split(this.mark);
    const own = before.replace(/[\uF702\uF703]+$/, '');
    this.strays = after === undefined ? 0 : 1 + before.length - own.length;
    return after !== undefined && own + after === this.original ? own.length : undefined;
  }

  /** Deletes what is ours, presses the keys, and gives the text that the field then holds. */
  private async press(keys: string[]): Promise<string> {
    const { phone, focus } = this;
    const all = [...Array<string>(this.strays).fill('\b'), ...keys];
    for (const block of inGroups(all, GRAPHEMES_PER.block)) {
      const inputs = inChunks(block, GRAPHEMES_PER.chunk);
      const { outcome } = await phone.perform((scene) => {
        const row = focus.confirm(scene);
        return { ...this.terms(), inputs, row, needsFocus: row };
      }, 'the text is being changed');
      this.strays ||= 1;
      if (outcome === 'unknown') throw new LostTrack();
    }
    const scene = await phone.current();
    const row = focus.confirm(scene);
    const whole = row && (await phone.withWholeValue(row, scene));
    if (!whole || whole.valueCut) throw new LostTrack();
    return whole.value ?? '';
  }

  /** One yes may cover the whole call, so each plan says all of it. */
  private terms(): Omit<Plan, 'inputs'> {
    const { original, task, phone } = this;
    const [old, text] = [task.old, task.text].map((each) => curlyQuoted(phone.redact(each)));
    const typing = { before: original.slice(0, original.indexOf(task.old)), text: task.text };
    return { verb: 'Replace', object: `${old} with ${text} in {}`, typing, cuts: this.cuts, agentText: task.text };
  }
}

/** A keyboard adds capitals and curls quotation marks. */
function isSameText(one: string, other: string): boolean {
  const typed = (text: string): string => folded(straightened(text));
  return typed(one) === typed(other);
}

const failed = (note: string): ActionResult => ({ outcome: 'no_effect', notes: [note] });
const unsupported = (why: string): Refusal => new Refusal('not_supported', why, 'Use `clear`, and type it all.');
