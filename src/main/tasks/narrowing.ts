import type { Trim } from '../../preload/contract/payloads.ts';
import type { Place, TaskLine, TaskPlan } from '../../preload/contract/task.ts';
import { formatMoney, parseMoney } from '../rules/pure/money.ts';
import { matchesSite } from '../sites/hosts.ts';

/** All that a plan may look at: what it reads, and wherever it may act. */
export function placesOf({ read, allow }: Pick<TaskPlan, 'read' | 'allow'>): Place[] {
  return [...read, ...allow];
}

export function isAt({ app, site }: Place, where: Pick<Place, 'app' | 'site'>): boolean {
  const isApp = app === undefined || app.toLowerCase() === where.app?.toLowerCase();
  // Where a pattern is held against a pattern, only the same one is certain to take in no more.
  const isSite =
    site === undefined || site === where.site || (!where.site?.includes('*') && matchesSite([site], where.site));
  return isApp && isSite;
}

/** The plan less what the owner took off. A line that is struck out takes its app or site with it. */
export function trimmed(plan: TaskPlan, { read, allow, minutes }: Trim): TaskPlan {
  return {
    goal: plan.goal,
    read: plan.read.filter((_, at) => read[at]),
    allow: plan.allow.map((line, at) => lowered(line, allow[at] ?? { times: 0 })).filter(({ times }) => times > 0),
    minutes: Math.min(plan.minutes, minutes),
  };
}

function lowered(line: TaskLine, { times, cap }: Trim['allow'][number]): TaskLine {
  const price = line.max_price && parseMoney(line.max_price);
  const hundredths = Math.floor((cap ?? Number.POSITIVE_INFINITY) * 100 + 1e-6);
  const cheaper = price && hundredths < price.hundredths && { cap, max_price: formatMoney({ ...price, hundredths }) };
  return { ...line, ...cheaper, times: Math.min(line.times, times) };
}

/** Whether `wanted` can see and do nothing that `held` cannot. Each of the latter's lines has the times that it has left. */
export function isNarrower(wanted: Pick<TaskPlan, 'read' | 'allow'>, held: Pick<TaskPlan, 'read' | 'allow'>): boolean {
  const left = held.allow.map(({ times }) => times);
  const takeFromHeld = (line: TaskLine): boolean => {
    const at = held.allow.findIndex((wider, index) => (left[index] ?? 0) >= line.times && covers(wider, line));
    if (at >= 0) left[at] = (left[at] ?? 0) - line.times;
    return at >= 0;
  };
  return (
    wanted.read.every((place) => placesOf(held).some((each) => isAt(each, place))) && wanted.allow.every(takeFromHeld)
  );
}

function covers(wider: TaskLine, line: TaskLine): boolean {
  const [ceiling, price] = [wider, line].map(({ max_price }) => max_price && parseMoney(max_price));
  return (
    Boolean(wider.isLeftToRules) === Boolean(line.isLeftToRules) &&
    isAt(wider, line) &&
    // Only a line that names its site lets a secret go there.
    (wider.site !== undefined || line.site === undefined) &&
    line.effect.every((effect) => wider.effect.includes(effect)) &&
    (!wider.to || Boolean(line.to?.every((name) => wider.to?.includes(name)))) &&
    (['title', 'control', 'text'] as const).every((key) => wider[key] === undefined || wider[key] === line[key]) &&
    (!ceiling || Boolean(price && price.currency === ceiling.currency && price.hundredths <= ceiling.hundredths))
  );
}
