import type { GoalEnd, GoalLine } from '../../preload/contract/agent.ts';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { statusOf } from '../../preload/contract/entry-status.ts';
import type { Listener } from './conversation.ts';

/** Activity has every step. */
const MOST_LINES = 300;

/** The lines of a goal in the window. */
export class Transcript implements Listener {
  private readonly byId = new Map<string, GoalLine>();
  private count = 0;

  constructor(private readonly onChange: () => void) {}

  get lines(): GoalLine[] {
    return [...this.byId.values()];
  }

  add(kind: 'owner' | 'notice', text: string): void {
    this.put({ id: `${kind} ${this.count++}`, kind, text });
  }

  /** Keeps the last answer in view when a follow-up begins. */
  addEnd({ status, text }: GoalEnd): void {
    if (status === 'stopped' || status === 'failed') this.onNotice(text);
    else this.onTurn(text);
  }

  addStep(entry: AuditEntry): void {
    this.put({ id: `step ${entry.seq}`, kind: 'step', text: entry.summary, status: statusOf(entry) });
  }

  onText(text: string): void {
    this.put({ id: `said ${this.count}`, kind: 'said', text });
  }

  onTurn(text: string): void {
    this.onText(text);
    this.count++;
  }

  onNotice(text: string): void {
    this.add('notice', text);
  }

  onNoticeOver(text: string): void {
    for (const line of this.lines) if (line.kind === 'notice' && line.text === text) this.put({ ...line, text: '' });
  }

  private put(line: GoalLine): void {
    if (line.text.trim()) this.byId.set(line.id, line);
    else this.byId.delete(line.id);
    for (const id of [...this.byId.keys()].slice(0, -MOST_LINES)) this.byId.delete(id);
    this.onChange();
  }
}
