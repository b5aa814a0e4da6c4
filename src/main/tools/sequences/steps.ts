import { z } from 'zod';
import { asRefusal } from '../../refusal.ts';
import type { Selector } from '../../screen/selector.ts';
import { bare, ellipsize } from '../../screen/text.ts';
import type { ActionReport, SequenceContext } from '../../session/contexts/job-context.ts';
import type { Outcome } from '../../session/input/action-state.ts';
import { invalid, parseArguments } from '../arguments.ts';
import { alert } from '../navigate/alert.ts';
import { launchApp } from '../navigate/launch-app.ts';
import { openUrl } from '../navigate/open-url.ts';
import { readValue } from '../read/read-value.ts';
import { waitFor } from '../read/wait-for.ts';
import { type Tool, toolUse } from '../tool.ts';
import { press } from '../touch/press.ts';
import { scroll } from '../touch/scroll.ts';
import { setValue } from '../touch/set-value.ts';
import { swipe } from '../touch/swipe.ts';
import { tap } from '../touch/tap.ts';
import { tapElement } from '../touch/tap-element.ts';
import { clipboard } from '../typing/clipboard.ts';
import { type } from '../typing/type.ts';
import { typeSecret } from '../typing/type-secret.ts';
import { waitForTarget } from './wait-for-target.ts';

export const STEP_TOOLS: Tool[] = [
  readValue,
  waitFor,
  tapElement,
  tap,
  type,
  typeSecret,
  setValue,
  scroll,
  swipe,
  press,
  alert,
  launchApp,
  openUrl,
  clipboard,
];

/** A tool call without its `phone_` prefix: `{ tap_element: { … } }`. */
export const stepSchema = z.record(z.string(), z.unknown());

export type StepResult = Omit<ActionReport, 'outcome'> & { outcome: Outcome | 'ok' };

export interface PreparedStep {
  name: string;
  run(job: SequenceContext, progress: string): Promise<StepResult>;
}

export function toolOfStep(step: Record<string, unknown>, place: string): { name: string; tool: Tool } {
  const [name, ...others] = Object.keys(step);
  const tool = STEP_TOOLS.find((each) => each.name === `phone_${name}`);
  if (!tool || !name || others.length > 0) {
    const names = STEP_TOOLS.map((each) => each.name.replace('phone_', '')).join(', ');
    const keys =
      Object.keys(step)
        .slice(0, 3)
        .map((key) => bare(ellipsize(key, 40)))
        .join(', ') || 'none';
    throw invalid(
      `${place} must have one key, the name of a step, but has ${keys}.`,
      `Write {"tap_element": {…}}. The steps are: ${names}.`,
    );
  }
  return { name, tool };
}

/** Validates a step without touching the phone. */
export function prepareStep(
  step: Record<string, unknown>,
  place: string,
  { waitsForTarget = false } = {},
): PreparedStep {
  const { name, tool } = toolOfStep(step, place);
  try {
    return { name, run: bind(tool, parseArguments(tool.arguments, step[name]), waitsForTarget) };
  } catch (error) {
    throw asRefusal(error).prefixed(`${place} (${name}):`);
  }
}

export function failed({ outcome, harmless, unmet }: StepResult): boolean {
  return Boolean(unmet) || outcome === 'unknown' || (outcome === 'no_effect' && !harmless);
}

function bind(tool: Tool, args: Record<string, unknown>, waitsForTarget: boolean): PreparedStep['run'] {
  if (tool.kind === 'input') {
    const work = tool.prepare(args);
    const waiting: typeof work = (phone) => waitForTarget(phone, work, args.selector as Selector | undefined);
    return (job, progress) => job.act(toolUse(tool, args, job.redact), waitsForTarget ? waiting : work, progress);
  }
  if (tool.kind !== 'read') throw invalid(`${tool.name} cannot be a step.`);
  const work = tool.prepare(args);
  return async (job) => {
    const result = await job.read(toolUse(tool, args, job.redact), work);
    return {
      outcome: 'ok',
      sent: false,
      notes: tool === readValue && tool.render ? [tool.render(result).join(' ')] : [],
    };
  };
}
