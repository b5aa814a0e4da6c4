import { z } from 'zod';
import { isTable } from '../../../preload/contract/plain-data.ts';
import { spelledOut } from '../../flows/step-parts.ts';
import { asRefusal, invalid } from '../../refusal.ts';
import type { Sought } from '../../screen/selector.ts';
import { bare, ellipsize } from '../../screen/text.ts';
import type { ActionReport, SequenceContext } from '../../session/contexts/job-context.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import type { Outcome } from '../../session/input/action-state.ts';
import { parseArguments } from '../arguments.ts';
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
import { bringIntoView, showingMiss } from './text-targets.ts';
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

export interface StepResult extends Omit<ActionReport, 'outcome'> {
  outcome: Outcome | 'ok' | 'skipped';
  /** What `read_value` read. */
  read?: { value?: string; label?: string; identifier?: string; complete?: boolean };
}

/** How a step ends that sends nothing and has nothing to say. */
export const DONE: StepResult = { outcome: 'ok', sent: false, notes: [] };

/** Makes a step wait for its target, as a flow's do: `flows.step_wait_s` unless it says otherwise. */
export interface Patience {
  seconds?: number;
}

export interface PreparedStep {
  name: string;
  run(job: SequenceContext, progress: string): Promise<StepResult>;
}

export function stepTool(name: string): Tool | undefined {
  return STEP_TOOLS.find((each) => each.name === `phone_${name}`);
}

/** Validates a step without touching the phone. */
export function prepareStep(step: Record<string, unknown>, place: string): PreparedStep {
  const keys = Object.keys(step);
  const [name = ''] = keys;
  const tool = stepTool(name);
  if (!tool || keys.length > 1) {
    const names = STEP_TOOLS.map((each) => each.name.replace('phone_', '')).join(', ');
    const shown = keys.slice(0, 3).map((key) => bare(ellipsize(key, 40)));
    throw invalid(
      `${place} must have one key, the name of a step, but has ${shown.join(', ') || 'none'}.`,
      `Write {"tap_element": {…}}. The steps are: ${names}.`,
    );
  }
  try {
    return { name, run: bindTool(tool, withRef(tool, spelledOut(name, step[name]))) };
  } catch (error) {
    throw asRefusal(error).prefixed(`${place} (${name}):`);
  }
}

/** In a batch, a target's text may be a row's index. */
function withRef(tool: Tool, given: unknown): unknown {
  if (!isTable(given) || !('ref' in tool.arguments.shape)) return given;
  const { selector, ...rest } = given;
  return typeof selector === 'string' && /^e\d+$/.test(selector) && !rest.ref ? { ...rest, ref: selector } : given;
}

export function failed({ outcome, harmless, unmet }: StepResult): boolean {
  return Boolean(unmet) || outcome === 'unknown' || (outcome === 'no_effect' && !harmless);
}

/** Validates the arguments, and returns what runs the tool as a step. */
export function bindTool(tool: Tool, given: unknown, patience?: Patience): PreparedStep['run'] {
  const args = parseArguments(tool.arguments, given);
  if (typeof args.selector !== 'string') return bindParsed(tool, args, patience);
  const target = { text: args.selector, wantsField: tool === type || tool === typeSecret };
  const run = bindParsed(tool, args, patience);
  return async (job, progress) => {
    const waitMs = patience ? (patience.seconds ?? job.stepWaitMs / 1000) * 1000 : 0;
    const scrolled = await bringIntoView(job, target, waitMs, progress);
    if (scrolled?.outcome === 'unknown') return scrolled;
    const result = await run(job, progress);
    return { ...result, notes: [...(scrolled?.notes ?? []), ...result.notes] };
  };
}

function bindParsed(tool: Tool, args: Record<string, unknown>, patience?: Patience): PreparedStep['run'] {
  const sought = args.selector as Sought | undefined;
  const isText = typeof sought === 'string';
  const patiently = <Phone extends ReadContext, Result>(work: (phone: Phone) => Promise<Result>): typeof work => {
    if (patience) return (phone) => waitForTarget(phone, work, isText ? { label: sought } : sought, patience.seconds);
    return isText ? (phone) => showingMiss(phone, work) : work;
  };
  if (tool.kind === 'input') {
    const work = patiently(tool.prepare(args));
    return (job, progress) => job.act(toolUse(tool, args, job.redact), work, progress);
  }
  if (tool.kind !== 'read') throw invalid(`${tool.name} cannot be a step.`);
  const work = patiently(tool.prepare(tool === waitFor ? { timeout_s: patience?.seconds, ...args } : args));
  return async (job) => {
    const result = await job.read(toolUse(tool, args, job.redact), work);
    if (tool !== readValue) return DONE;
    return { ...DONE, notes: tool.render ? [tool.render(result).join(' ')] : [], read: result };
  };
}
