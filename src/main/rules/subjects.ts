// What `tapwarden rules check` can know of a saved flow's steps, and of an entry in the log.

import type { AuditEntry } from '../../preload/contract/audit.ts';
import { EFFECTS, type Effect } from '../../preload/contract/effect.ts';
import { isTable } from '../../preload/contract/plain-data.ts';
import { appleAppNamed } from '../driver/apple-apps.ts';
import type { LoadedFlow } from '../flows/includes.ts';
import { defaultsOf, filled } from '../flows/inputs.ts';
import { allSteps, partsOf, type StepParts, walk } from '../flows/step-parts.ts';
import type { Vocabulary } from '../policy/words/vocabulary.ts';
import { curlyQuoted } from '../screen/text.ts';
import { toolNamed } from '../tools/catalog.ts';
import type { Subject } from './explain.ts';
import { parseMoney } from './pure/money.ts';
import type { Rule } from './pure/rule.ts';
import type { Situation } from './pure/situation.ts';

type SavedFlow = LoadedFlow & { id: string };

const ONLY_ON_SCREEN: (keyof Rule)[] = ['site', 'title', 'to', 'text', 'max_price', 'phone', 'practice', 'agent'];
const PRESSING = ['tap_element', 'tap', 'swipe', 'alert'];
const NO_WORDS = { typed: [], named: [] };

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** The steps that press something. Their effects are guessed from the words of their selectors, as no screen is at hand. */
export function stepsOf(saved: SavedFlow, given: Record<string, string>, words: Vocabulary): Subject[] {
  const inputs = Object.fromEntries(valuesFor(saved, given));
  let { app } = saved.flow;
  return [...stepsIn(saved, given)].flatMap(({ number, kind, args }): Subject | [] => {
    const launched = kind === 'launch_app' && textOf(args.app);
    if (launched) app = appleAppNamed(launched) ?? (launched.includes('.') ? launched : undefined);
    const submits = (kind === 'type' && args.submit === true) || (kind === 'press' && args.name === 'return');
    if (!submits && kind !== 'type_secret' && !PRESSING.includes(kind)) return [];
    const selector = isTable(args.selector) && PRESSING.includes(kind) ? args.selector : {};
    const control = submits ? 'Return' : textOf(selector.label ?? args.button);
    const [label, identifier] = [control ?? textOf(selector.label_contains), textOf(selector.identifier)];
    const said = words
      .control({ kind: textOf(selector.kind) ?? 'Button', label, identifier })
      .map(({ effect }) => effect);
    const effects: Effect[] = submits ? ['send'] : kind === 'type_secret' ? ['secret'] : [...new Set(said)];
    const named = label ?? identifier;
    return {
      name: `${number}. ${kind}${named ? ` ${curlyQuoted(named)}` : ''}`,
      isHarmless: effects.length === 0,
      unknown: [...ONLY_ON_SCREEN, ...(app ? [] : ['app' as const]), ...(control ? [] : ['control' as const])],
      situation: {
        phone: { id: '', name: '', saved: true },
        flow: { id: saved.id, hash: saved.hash, inputs, words: NO_WORDS },
        app,
        control,
        nearbyControls: named ? [named] : [],
        text: '',
        effects: effects.length > 0 ? effects : ['other'],
        amount: { doubt: 'no screen is at hand' },
        now: Date.now(),
      },
    };
  });
}

function valuesFor({ flow }: LoadedFlow, given: Record<string, string>): Map<string, string> {
  return new Map([...defaultsOf(flow), ...Object.entries(given)]);
}

function* stepsIn(
  loaded: LoadedFlow,
  given: Record<string, string>,
  around: number[] = [],
): Generator<StepParts & { number: string }> {
  const values = valuesFor(loaded, given);
  for (const { step, path } of walk(allSteps(loaded.flow), around)) {
    const parts = filled(partsOf(step), values);
    const included = parts.kind === 'flow' && loaded.includes.get(`${parts.args.file}`);
    if (included) yield* stepsIn(included, Object(parts.args.inputs), path);
    else yield { ...parts, number: path.join('.') };
  }
}

/** The log does not keep which key a client had, or what a flow was at the time. */
export function decisionsOf(entry: AuditEntry, isSaved: boolean, parent?: AuditEntry): Subject[] {
  const { seq, phone: name, phoneId: id = '', simulated: isPractice, target, decisions = [] } = entry;
  // No rule answers a request for a task, for help or to resume.
  if (toolNamed(entry.tool)?.kind === 'request') return [];
  const flowId = parent?.tool === 'phone_flow_run' ? textOf(parent.arguments.id) : undefined;
  return decisions.map(({ action, app, stakes: { effects: logged, title, site, to, isToInDoubt, text, amount } }) => {
    const effects = EFFECTS.filter((effect) => logged.includes(effect));
    const largest = amount === undefined ? undefined : parseMoney(amount);
    const situation: Situation = {
      phone: { id, name, saved: isSaved },
      isPractice,
      flow: flowId === undefined ? undefined : { id: flowId, hash: '', inputs: {}, words: NO_WORDS },
      app,
      site,
      title,
      recipients: to && { names: to, doubt: isToInDoubt ? 'it may have gone to others too' : undefined },
      text,
      control: target?.label,
      nearbyControls: [target?.label, target?.identifier].filter((each) => each !== undefined),
      effects: effects.length > 0 ? effects : ['other'],
      amount: largest ? { largest } : { doubt: 'the amount to pay was not clear', hasNone: !effects.includes('pay') },
      now: Date.now(),
    };
    return { name: `#${seq} ${action}`, situation, unknown: ['agent', 'flow_hash', 'inputs'] };
  });
}
