import { once } from 'node:events';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import type { Receipt } from '../../preload/contract/task.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Config } from '../policy/policy.ts';
import { redactedEntry } from '../policy/redacted-entry.ts';
import type { TaskReply } from '../session/task-desk.ts';
import { linesForAgent } from './receipt-text.ts';
import { marksIn, receiptOf } from './receipts.ts';
import type { Task } from './task.ts';

const MOST_RECEIPTS = 30;
/** Pictures are masked and stored in the background, so the newest may still be on its way. */
const PICTURE_WAIT_MS = 3000;

/** Which receipts the owner and an agent each get, and in what form. */
export class ReceiptBook {
  /** Tasks that ended with nothing done, so that each is looked into only once. */
  private readonly idle = new Set<string>();

  constructor(
    private readonly log: AuditLog,
    private readonly config: Config,
  ) {}

  /**
   * The newest first, or only the one with this id. An agent can begin task after task with no yes, so those in which
   * nothing was done push out neither a live task nor one that did something.
   */
  forOwner(live: Task[], id?: string): Receipt[] {
    // A secret may have been typed, or a pattern added, since an entry was written.
    const shown = (entry: AuditEntry): AuditEntry => this.config.policy.redactor.entry(entry);
    const listed: Receipt[] = [];
    let eventful = 0;
    for (const marks of marksIn(this.log).filter((each) => id === undefined || each.id === id)) {
      const task = live.find((each) => each.id === marks.id);
      const isAlwaysListed = task !== undefined || listed.length < MOST_RECEIPTS;
      if (!isAlwaysListed && (eventful >= MOST_RECEIPTS || this.idle.has(marks.id))) continue;
      const receipt = receiptOf(marks, this.log, shown, task?.ending !== undefined);
      if (didSomething(receipt)) eventful++;
      else if (!isAlwaysListed) this.idle.add(marks.id);
      if (isAlwaysListed || !this.idle.has(marks.id)) listed.push(receipt);
    }
    return listed;
  }

  /** For a client's last task, after those that it replaced. Nothing if the log no longer lists it. */
  async forAgent(tasks: Task[]): Promise<TaskReply | undefined> {
    // What the log hides in an agent's own words would tell it which of them are secrets.
    const shown = (entry: AuditEntry): AuditEntry =>
      entry.run === this.log.startId ? { ...entry, ...this.log.forAgents.get(entry.seq) } : withoutOwnWords(entry);
    const all = marksIn(this.log);
    const receipts = tasks
      .flatMap(({ id, record }) => all.filter((marks) => marks.id === id).map((marks) => ({ ...marks, record })))
      .map((marks) => ({
        ...receiptOf(marks, this.log, shown, false),
        isOfThisRun: marks.start.run === this.log.startId,
      }))
      .filter((receipt, at, { length }) => at === length - 1 || didSomething(receipt) || receipt.outside.length > 0);
    const last = receipts.at(-1);
    if (!last) return undefined;
    const sent = receipts.flatMap(({ done }) => done.flat()).filter(({ result }) => result !== 'not_sent');
    const [entry] = sent.length > 0 ? this.log.get([Math.max(...sent.map(({ seq }) => seq))]) : [];
    const image = entry && (await this.pictureBefore(entry));
    const caption = image ? [`The picture shows the screen just before #${entry.seq}.`] : [];
    const lines = receipts.flatMap((receipt) => linesForAgent(receipt, receipt.isOfThisRun));
    return { task: last.id, lines: [...lines, ...caption], image };
  }

  /** Only this one is masked for the client: the screen after an input may be any app's. */
  private async pictureBefore({ seq, screenSize, time, durationMs = 0 }: AuditEntry): Promise<Uint8Array | undefined> {
    // An entry has no size where its client could not see the screen.
    if (!this.config.settings.audit.pictures || !screenSize) return undefined;
    const { pictures } = this.log;
    const signal = AbortSignal.timeout(Math.max(0, Math.round(time + durationMs + PICTURE_WAIT_MS - Date.now())));
    while (!pictures.get(seq).before && !signal.aborted)
      await once(pictures, 'added', { signal }).catch(() => undefined);
    return pictures.get(seq).before;
  }
}

/** An agent's words as it wrote them are kept only until Tapwarden closes, so later it gets none of them. */
function withoutOwnWords(entry: AuditEntry): AuditEntry {
  const blank = { deep: <T>(value: T): T => (typeof value === 'string' ? ('' as T) : (undefined as T)) };
  const bare = redactedEntry(entry, blank, { deep: (value) => value, error: () => '' });
  const decisions = bare.decisions?.map((each) => ({
    ...each,
    action: each.stakes.effects.join(', ') || 'input',
    beyondTask: each.beyondTask === undefined ? undefined : 'it is not in the task',
  }));
  return { ...bare, decisions };
}

function didSomething({ done, outside, alsoSet }: Receipt): boolean {
  return alsoSet.length > 0 || [...done.flat(), ...outside].some(({ result }) => result !== 'not_sent');
}
