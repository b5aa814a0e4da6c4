import type { ApprovalView } from '../../src/preload/contract/approval.ts';
import type { Rig } from '../../testing/rig.ts';
import type { Site } from './site.ts';
import { type Driver, doStep, type Step } from './steps.ts';
import { type Chore, changesBetween, recordsAtRest } from './web-app.ts';

export interface DoneStep {
  step: Step;
  cards: ApprovalView[];
  /** What the step did to the server's store. */
  changes: string[];
  /** The step added something done to its task's receipt. */
  isOnReceipt: boolean;
}

/** With `inTask`, the first step asks for a task that fits the chore. */
function stepsOf({ goal, needs, steps }: Chore, site: string, inTask: boolean): Step[] {
  if (!inTask) return steps;
  const plan = { goal, read: [site], allow: needs.map((effect) => ({ site, effect })) };
  return [{ tool: 'task', args: plan }, ...steps];
}

/** Does a chore on fresh data, approving every card. It throws unless the store shows the chore done. */
export async function doChore(
  { app, server, phone }: Site,
  driver: Driver & Pick<Rig, 'host'>,
  chore: Chore,
  inTask: boolean,
): Promise<DoneStep[]> {
  await phone.leave();
  server.restore();
  const done: DoneStep[] = [];
  let before = server.records();
  const onReceipt = (): number => driver.host.tasks.receipts()[0]?.done.flat().length ?? 0;
  for (const step of stepsOf(chore, app.host, inTask)) {
    const listed = onReceipt();
    const { cards } = await doStep(driver, step);
    const after = await recordsAtRest(server, before);
    done.push({ step, cards, changes: changesBetween(before, after), isOnReceipt: onReceipt() > listed });
    before = after;
  }
  const changes = done.flatMap((step) => step.changes);
  const missing = chore.changes.find((wanted) => !changes.some((change) => wanted.test(change)));
  if (missing) throw new Error(`“${chore.goal}” left no ${missing} among:\n${changes.join('\n')}`);
  if (chore.changes.length === 0 && changes.length > 0) throw new Error(`“${chore.goal}” changed ${changes[0]}`);
  if (chore.shows && !(await driver.call('elements')).text.includes(chore.shows))
    throw new Error(`“${chore.goal}” did not show “${chore.shows}”.`);
  if (inTask) await doStep(driver, { tool: 'task', args: { end: true } });
  return done;
}
