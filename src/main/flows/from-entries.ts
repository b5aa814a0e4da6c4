import { z } from 'zod';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import type { Flow, FlowStep } from '../../preload/contract/flow.ts';
import { isTable } from '../../preload/contract/plain-data.ts';
import { TRACE_VERSION } from '../audit/trace.ts';
import { isRedacted } from '../policy/typed-secrets.ts';
import { invalid, Refusal } from '../refusal.ts';
import { FLOW_VERSION } from './format.ts';
import { freeName, inputsUsedBy, literal, mapTexts, placeholderFor } from './inputs.ts';
import { SEEKING_TOOL } from './step-parts.ts';

export type Audited = Pick<
  AuditEntry,
  'seq' | 'actorKind' | 'kind' | 'tool' | 'arguments' | 'outcome' | 'inputs' | 'app'
> & {
  phone?: string;
  target?: Pick<NonNullable<AuditEntry['target']>, 'identifier' | 'label' | 'selector' | 'empty'> & { kind?: string };
};

/** These hold a choice or a name of Tapwarden's own, never text from a screen. */
const FIXED_KEYS = ['kind', 'direction', 'action', 'secret_ref', 'identifier', 'app'];

const traceSchema = z.object({
  version: z.number().max(TRACE_VERSION, 'the trace is from a newer Tapwarden').optional(),
  steps: z.array(
    z.object({
      seq: z.number(),
      phone: z.string().optional(),
      actorKind: z.enum(['agent', 'person', 'system']),
      kind: z.enum(['input', 'read', 'control']),
      tool: z.string(),
      arguments: z.record(z.string(), z.unknown()),
      outcome: z.string(),
      inputs: z.number(),
      app: z.string().optional(),
      target: z.looseObject({ identifier: z.string().optional(), label: z.string().optional() }).optional(),
    }),
  ),
});

export function flowFromTrace(name: string, trace: unknown): Flow {
  const result = traceSchema.safeParse(trace);
  if (result.success) return flowFromEntries(name, result.data.steps as Audited[]);
  const [issue] = result.error.issues;
  throw new Error(`it is not a whole trace: \`${issue?.path.join('.')}\`: ${issue?.message}`);
}

/**
 * The agents' steps that worked. Typed text becomes an input, and a required one where it was redacted.
 * So does each of the `named` texts, which are redacted too, wherever it is typed or names a target.
 */
export function flowFromEntries(name: string, entries: Audited[], named: Record<string, string> = {}): Flow {
  const inputs: NonNullable<Flow['inputs']> = {};
  const replayed = entries.filter(isReplayed);
  const plain = new Map(
    Object.entries(named).flatMap(([input, text]) => (isRedacted(text) ? [] : [[text, input] as const])),
  );
  const namedInput = (text: string): string => {
    const input = plain.get(text) ?? '';
    inputs[input] = { default: text };
    return placeholderFor(input);
  };
  const steps = replayed.map((entry): FlowStep => {
    const toInput = (text: string, key: string): string => {
      const withheld = isRedacted(text);
      const isTyped = key === 'text' && entry.tool === 'phone_type' && text !== '';
      const parts =
        withheld || FIXED_KEYS.includes(key) || entry.tool === 'phone_press'
          ? [text]
          : splitAt(text, [...plain.keys()]);
      if (parts.length > 1) {
        return parts.map((part, at) => (at % 2 === 0 ? literal(part) : namedInput(part))).join('');
      }
      // A selector matches the redacted screen, so it holds as it is.
      if (!isTyped && (!withheld || !['text', 'url', 'value', 'app'].includes(key))) return literal(text);
      // Redacted texts look alike, so they take their names in order.
      const own = withheld && Object.keys(named).find((each) => named[each] === text && !Object.hasOwn(inputs, each));
      const hint = entry.target?.identifier ?? entry.target?.label ?? key;
      const input = own || freeName(hint, Object.keys({ ...inputs, ...named }));
      inputs[input] = withheld
        ? { description: `The ${key} of step ${entry.seq}, which was redacted` }
        : { default: text };
      return placeholderFor(input);
    };
    const { label = '', kind } = entry.target ?? {};
    const args = withSelector(entry);
    // A target that is to vary must be found by the text that varies.
    const byLabel = isTable(args.selector) && plain.has(label) && !Object.values(args.selector).includes(label);
    return {
      [entry.tool.replace('phone_', '')]: mapTexts(byLabel ? { ...args, selector: { kind, label } } : args, toInput),
    };
  });
  const used = inputsUsedBy(steps);
  const unused = Object.keys(named).find((input) => !used.includes(input));
  if (unused) {
    const hint = 'Give each input the exact text that was typed, or the label of its target.';
    throw invalid(`No step holds the text of the input ${unused}.`, hint);
  }
  if (!replayed.some(({ kind }) => kind === 'input')) {
    throw invalid('None of those steps is an action by an agent that worked.', 'Choose an earlier step to start from.');
  }
  if (new Set(replayed.map(({ phone }) => phone)).size > 1) {
    throw invalid('Those steps are from several phones, and a flow runs on one.', 'Choose the steps of one phone.');
  }
  // A step's app is the one that it started in, so the first one that was not just being left is the flow's.
  const app = replayed.find(
    ({ tool, app: own }) =>
      own && tool !== 'phone_launch_app' && tool !== 'phone_open_url' && !own.endsWith('.springboard'),
  )?.app;
  return { version: FLOW_VERSION, name, app, inputs: Object.keys(inputs).length > 0 ? inputs : undefined, steps };
}

/** Cuts text at these, where they stand as whole words. They are the parts at odd places. */
function splitAt(text: string, sought: string[]): string[] {
  if (sought.length === 0) return [text];
  const choices = sought
    .toSorted((a, b) => b.length - a.length)
    .map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // A dollar sign just before a placeholder would escape it.
  return text.split(new RegExp(`(?<![\\p{L}\\p{N}$])(${choices.join('|')})(?![\\p{L}\\p{N}])`, 'u'));
}

/** A step that found nothing to do this time, such as an alert that was not up, may be needed on another phone. */
export function isReplayed({ actorKind, kind, tool, outcome, inputs, target, arguments: given }: Audited): boolean {
  if (actorKind !== 'agent' || tool === SEEKING_TOOL) return false;
  if (kind !== 'input') return tool === 'phone_wait_for' && outcome === 'ok';
  if (outcome !== 'no_effect') return outcome === 'applied';
  return (
    tool === 'phone_launch_app' ||
    (inputs === 0 && (target?.selector !== undefined || !('element' in given || 'ref' in given)))
  );
}

function withSelector({ seq, arguments: given, target }: Audited): Record<string, unknown> {
  const { element, snapshot: _, ref, ...rest } = given;
  const byIndex = element !== undefined || ref !== undefined;
  if ('cut' in given || (byIndex && !target?.selector)) {
    throw new Refusal(
      'not_supported',
      `Step ${seq} cannot be replayed: no selector finds its target alone, or it is too long.`,
      'Start after it.',
    );
  }
  return byIndex ? { selector: target?.selector, ...rest } : rest;
}
