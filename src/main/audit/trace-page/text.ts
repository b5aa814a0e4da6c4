import type { AuditEntry, StepOrigin } from '../../../preload/contract/audit.ts';
import { STATUSES, statusOf } from '../../../preload/contract/entry-status.ts';

const REORDERS = /[\p{sc=Arabic}\p{sc=Hebrew}\p{Bidi_Control}]/u;

/** Every text from the log goes through this or `sentence`. */
export function asText(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Right-to-left text from a phone must not reorder the words around it. */
export function isolated(text: string): string {
  return `<bdi>${asText(text)}</bdi>`;
}

export function sentence(text: string): string {
  return REORDERS.test(text) ? asText(text).replace(/“(.*?)”/gs, '“<bdi>$1</bdi>”') : asText(text);
}

/** Parts that are markup already. */
export function dotted(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** `Step 2.1` is a batch's or a flow's own number, and `#9` is the log's. */
export function numberOf({ seq, step }: AuditEntry): string {
  return step?.number ? `Step ${step.number}` : `#${seq}`;
}

/** As markup. */
export function sourceLineOf({ file, line }: StepOrigin = {}): string | undefined {
  return line === undefined ? undefined : isolated(file ? `${file}:${line}` : `line ${line}`);
}

export function toneOf(entry: AuditEntry): string {
  return STATUSES[statusOf(entry)].tone;
}

export function statusBadge(entry: AuditEntry): string {
  return `<span class="badge ${toneOf(entry)}">${STATUSES[statusOf(entry)].label}</span>`;
}

export function actorOf({ actor, actorKind }: Pick<AuditEntry, 'actor' | 'actorKind'>): string {
  return { agent: actor, person: 'the owner', system: 'Tapwarden' }[actorKind];
}

/** The page runs no script, so its times are those of the computer that wrote it, and it says so. */
export class LocalTimes {
  private readonly clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' });
  private readonly date = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' });
  private readonly shortDate = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });

  day(time: number): string {
    return this.date.format(time);
  }

  at(time: number, withDay = false): string {
    const day = withDay ? `${this.shortDate.format(time)} ` : '';
    return `<time datetime="${new Date(time).toISOString()}">${day}${this.clock.format(time)}</time>`;
  }

  period(from: number, to: number): string {
    const lastDay = this.day(to) === this.day(from) ? '' : `${this.day(to)}, `;
    const { timeZone } = this.clock.resolvedOptions();
    return `${this.day(from)}, ${this.at(from)} to ${lastDay}${this.at(to)} (${asText(timeZone)} time)`;
  }
}
