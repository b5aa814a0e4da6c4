import type { ApprovalView } from '../../src/preload/contract/approval.ts';
import type { Site } from './site.ts';
import { type Driver, doStep, type Step } from './steps.ts';
import { type Chore, changesBetween, recordsAtRest } from './web-app.ts';

export interface DoneStep {
  step: Step;
  cards: ApprovalView[];
  /** What the step did to the server's store. */
  changes: string[];
}

/** Does a chore on fresh data, approving every card. It throws unless the store shows the chore done. */
export async function doChore({ server, phone }: Site, driver: Driver, chore: Chore): Promise<DoneStep[]> {
  await phone.leave();
  server.restore();
  const done: DoneStep[] = [];
  let before = server.records();
  for (const step of chore.steps) {
    const { cards } = await doStep(driver, step);
    const after = await recordsAtRest(server, before);
    done.push({ step, cards, changes: changesBetween(before, after) });
    before = after;
  }
  const changes = done.flatMap((step) => step.changes);
  const missing = chore.changes.find((wanted) => !changes.some((change) => wanted.test(change)));
  if (missing) throw new Error(`“${chore.goal}” left no ${missing} among:\n${changes.join('\n')}`);
  if (chore.changes.length === 0 && changes.length > 0) throw new Error(`“${chore.goal}” changed ${changes[0]}`);
  if (chore.shows && !(await driver.call('elements')).text.includes(chore.shows))
    throw new Error(`“${chore.goal}” did not show “${chore.shows}”.`);
  return done;
}
