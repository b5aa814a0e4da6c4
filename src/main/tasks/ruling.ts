import type { TaskLine, TaskPlan } from '../../preload/contract/task.ts';
import { deedOf } from '../../preload/contract/task-wording.ts';
import { appleAppName } from '../driver/apple-apps.ts';
import { type Concern, concern, settingConcern, traitsOf } from '../policy/concern.ts';
import { type Allowance, decide } from '../policy/decide.ts';
import type { Rule } from '../rules/pure/rule.ts';
import { matchRules } from '../rules/pure/ruling.ts';
import type { Situation } from '../rules/pure/situation.ts';
import { allowanceBy } from '../rules/standing-rules.ts';
import type { Ruling } from '../session/input/authority.ts';
import { UNKNOWN_SITE } from '../sites/hosts.ts';
import type { Attempt } from './attempt.ts';
import { isAt, placesOf } from './narrowing.ts';

const PASSES: Ruling = { concerns: [], allowances: [] };
const SAFARI = 'com.apple.mobilesafari';
const UNUSED = { times: 0, hundredths: 0 };

/** What a plan makes of an input. Each of its lines has the times that it has left. */
export function rulingUnder(plan: Pick<TaskPlan, 'read' | 'allow'>, attempt: Attempt): Ruling {
  const { situation, signs, isHarmless, postsDraft } = attempt;
  if (situation.navigation === 'home' && signs.length === 0) return PASSES;
  const place = placesOf(plan).find((each) => isAt(each, situation));
  if (!place) {
    // Safari shows the agent only the task's sites, so opening it gives nothing away. A yes would give it every site.
    const opensSafari = situation.navigation === 'open' && situation.app === SAFARI && signs.length === 0;
    if (opensSafari && placesOf(plan).some(({ app = SAFARI, site }) => site && app === SAFARI)) return PASSES;
    if (situation.site === UNKNOWN_SITE) return beyond('the site cannot be told', UNKNOWN_SITE, signs);
    const name = situation.site ?? appleAppName(situation.app ?? '') ?? situation.app ?? 'where this leads';
    return beyond(`${name} is not in it, and a yes lets the agent read there too`, name, signs);
  }
  const here = plan.allow.filter((line) => isAt(line, situation));
  if (here.length === 0)
    return isHarmless && signs.length === 0 ? PASSES : beyond(`it may only read ${place.name}`, place.name, signs);

  // A comment is for whoever reads it, so only a line that sends to anyone takes it in.
  const ruleOf = (line: TaskLine): Rule =>
    postsDraft && !line.to && line.effect.includes('send')
      ? { ...ruleFor(line), effect: [...line.effect, 'social'] }
      : ruleFor(line);
  const matched = here.map((line) => ({ line, ...matchRules([ruleOf(line)], situation, () => UNUSED) }));
  const holding = matched.filter(({ line, allows }) => allows.length > 0 && (line.times > 0 || line.isLeftToRules));
  const allowancesOf = (lines: typeof holding): Allowance[] =>
    lines.map(({ line }) => ({
      ...allowanceBy(ruleOf(line), situation),
      rule: undefined,
      line: plan.allow.indexOf(line),
    }));
  // “Grant access” on a card does not say that the agent gets what was copied in another app.
  const showsClipboard = signs.some(({ id }) => id === 'clipboard_read' || id === 'paste');
  const granted = showsClipboard ? [] : allowancesOf(holding.filter(({ line }) => !line.isLeftToRules));
  // Inside a task an effect is counted, and held to the plan, even where its switch is off.
  const asking = signs.map((sign) => ({ ...sign, isOff: false }));
  const isCoveredBy = (allowances: Allowance[]): boolean =>
    decide(asking, { approved: [], allowances }).kind === 'send';

  if (signs.length === 0) return namedControlIn(here, situation, plan) ?? PASSES;
  if (isCoveredBy(granted)) return { concerns: asking.filter((_, at) => signs[at]?.isOff), allowances: granted };
  if (showsClipboard) return beyond('the clipboard is no part of it', place.name, signs);
  if (isCoveredBy(allowancesOf(holding))) return PASSES;
  const spent = matched.find(({ line, allows }) => allows.length > 0 && line.times === 0);
  const unmet = matched.find((each) => each.unmet)?.unmet;
  const why =
    (spent && `its line “${deedOf(spent.line)}” is used up`) ??
    (unmet && `its line “${unmet.rule.name}” does not hold, since ${unmet.why}`) ??
    `it allows only this here: ${here.map(deedOf).join('; ')}`;
  return beyond(why, place.name, signs);
}

/** For a client that never asked for the task, and is only held to its places. */
export function asAnothers({ concerns, allowances }: Ruling): Ruling {
  const note = 'That task is another client’s, and limits every client without a key';
  return { concerns: concerns.map((each) => ({ ...each, because: `${each.because}. ${note}` })), allowances };
}

/** A control that the plan names belongs on the receipt, though the gate sees no effect in it. */
function namedControlIn(here: TaskLine[], situation: Situation, plan: Pick<TaskPlan, 'allow'>): Ruling | undefined {
  for (const line of here.filter(({ control, times, isLeftToRules }) => control && times > 0 && !isLeftToRules)) {
    const [effect = 'other'] = line.effect;
    const [rule] = matchRules([ruleFor(line)], { ...situation, effects: [effect] }, () => UNUSED).allows;
    if (!rule) continue;
    const allowance = { ...allowanceBy(rule, situation), rule: undefined, line: plan.allow.indexOf(line) };
    const ruling = {
      concerns: [concern('control_label', effect, 'the task names this control')],
      allowances: [allowance],
    };
    if (decide(ruling.concerns, { approved: [], allowances: ruling.allowances }).kind === 'send') return ruling;
  }
  return undefined;
}

function beyond(why: string, place: string, signs: Concern[]): Ruling {
  const id = signs.every((sign) => traitsOf(sign).wholeCall) ? 'beyond_task_for_call' : 'beyond_task';
  return { concerns: [settingConcern(id, 'task', why, place)], allowances: [] };
}

/** A line's conditions as a standing rule has them. Its count is apart. */
export function ruleFor(line: TaskLine): Rule {
  const { app, site, effect, to, title, control, text, max_price } = line;
  const place = { app: app ? [app] : undefined, site: site ? [site] : undefined };
  return { name: deedOf(line), then: 'allow', ...place, effect, to, title, control, text, max_price };
}
