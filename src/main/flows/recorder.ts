import type { Flow } from '../../preload/contract/flow.ts';
import { HOME_SCREEN } from '../driver/input.ts';
import type { Additions } from './editing.ts';
import type { SeenStep } from './gesture-reading.ts';
import { freeName, literal, mapTexts, placeholderFor } from './inputs.ts';

/** Joins what single gestures suggest into the steps that a person would have written. */
export class Recorder {
  private steps: SeenStep[] = [];
  private app: string | undefined;

  add(step: SeenStep, app: string | undefined): void {
    if (app !== HOME_SCREEN && step.tool !== 'launch_app' && !step.viaHome) this.app ??= app;
    while (step.tool === 'launch_app' && this.steps.at(-1)?.viaHome) this.steps.pop();
    if (!this.joinsLast(step)) this.addAfterApproach(step);
    const { args } = this.steps.at(-1) ?? step;
    // How many backspaces it takes depends on what the field holds, which differs on the next run.
    if (this.erasesBlindly && step.holds !== undefined) Object.assign(args, { text: step.holds, clear: true });
    else if (args.clear) args.text = args.text?.replaceAll('\b', '');
  }

  /** The last step erases text that it did not type. */
  get erasesBlindly(): boolean {
    const { text, clear } = this.steps.at(-1)?.args ?? {};
    return text?.startsWith('\b') === true && !clear;
  }

  /** The steps so far have gone into an edited flow, so nothing more is joined to them. */
  cut(): void {
    this.steps = [];
  }

  /** Text that `redact` would change is not written down: it becomes a required input. */
  additions(takenNames: string[], redact: (text: string) => string): Additions {
    const inputs: NonNullable<Flow['inputs']> = {};
    const steps = this.steps.map(({ tool, args }) => {
      const written = mapTexts(args, literal);
      if (args.text === undefined || redact(args.text) === args.text) return { [tool]: written };
      const hint = args.selector?.identifier ?? args.selector?.label ?? 'text';
      const name = freeName(hint, [...takenNames, ...Object.keys(inputs)]);
      inputs[name] = { description: 'Private text, which was not recorded' };
      return { [tool]: { ...written, text: placeholderFor(name) } };
    });
    return { app: this.app, inputs, steps };
  }

  private joinsLast({ tool, args }: SeenStep): boolean {
    const last = this.steps.at(-1);
    if (!last || last.args.submit) return false;
    if (tool === 'press' && args.name === 'return' && last.tool.startsWith('type')) last.args.submit = true;
    else if (tool !== last.tool) return false;
    else if (tool === 'type' && args.clear)
      Object.assign(last.args, { text: withoutErased(`${args.text}`), clear: true });
    else if (tool === 'type') last.args.text = withoutErased(`${last.args.text}${args.text}`);
    else if (tool === 'scroll' && args.direction === last.args.direction)
      last.args.max_scrolls = Number(last.args.max_scrolls ?? 1) + 1;
    else return tool === 'type_secret' && args.secret_ref === last.args.secret_ref;
    return true;
  }

  private addAfterApproach(step: SeenStep): void {
    const last = this.steps.at(-1);
    const { selector, text } = step.args;
    if (text !== undefined) step.args.text = withoutErased(text);
    if (last?.focuses && step.tool.startsWith('type')) {
      step.args.selector = last.args.selector;
      this.steps.pop();
    } else if (last?.tool === 'scroll' && step.tool !== 'scroll' && selector && selector.index === undefined) {
      // No two scrolls go equally far, so the step says what it was looking for.
      last.args = { ...last.args, max_scrolls: undefined, until: selector };
    }
    this.steps.push(step);
  }
}

/** A backspace with nothing typed before it stays: it erases what the field already held. */
function withoutErased(text: string): string {
  const kept: string[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (segment === '\b' && kept.length > 0 && kept.at(-1) !== '\b') kept.pop();
    else kept.push(segment);
  }
  return kept.join('');
}
