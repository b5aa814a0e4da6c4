import type { AuditEntry } from '../../../preload/contract/audit.ts';
import { decisionOf, stakesOf } from '../../../preload/contract/entry-wording.ts';
import { ellipsize } from '../../screen/text.ts';
import type { TraceSource } from '../trace-source.ts';
import { GROUPS, type Group, type Survey } from './survey.ts';
import { asText, dotted, isolated, type LocalTimes, numberOf, sentence, sourceLineOf, statusBadge } from './text.ts';

const SHOWN_AT_FIRST = 4;
const LONGEST_LINE = 160;

/** What was paid, sent and refused, and who decided. Each line links to its step. */
export function* summaryOf(source: TraceSource, survey: Survey, times: LocalTimes): Generator<string> {
  const { groups, period } = survey;
  const spansDays = period !== undefined && times.day(period.from) !== times.day(period.to);
  const filled = [...groups].flatMap(([group, seqs]) => (seqs.size > 0 ? [[group, [...seqs]] as const] : []));
  yield '<section aria-labelledby="summary"><h2 id="summary">Summary</h2><div class="groups">';
  for (const [group, seqs] of filled) {
    const { title, tone } = GROUPS[group];
    const [first, rest] = [seqs.slice(0, SHOWN_AT_FIRST), seqs.slice(SHOWN_AT_FIRST)];
    const list = function* (some: number[]): Generator<string> {
      yield '<ul>';
      for (const entry of source.entries(some))
        yield item(entry, group, survey.placeOf(entry), times.at(entry.time, spansDays));
      yield '</ul>';
    };
    yield `<div class="group ${tone}" id="${group}"><h3>${title} <span>${seqs.length.toLocaleString('en')}</span></h3>`;
    yield* list(first);
    if (rest.length > 0) {
      yield `<details><summary>${rest.length.toLocaleString('en')} more</summary>`;
      yield* list(rest);
      yield '</details>';
    }
    yield '</div>';
  }
  const nothing = filled.length === 0 ? 'Nothing was asked, refused or halted, and no step failed. ' : '';
  yield `</div><p class="quiet small">${nothing}A payment or a message is listed here if it needed a yes. One that the policy let through unasked is only among the steps.</p></section>`;
}

function item(entry: AuditEntry, group: Group, place: string | undefined, time: string): string {
  const [stakes, decision] = [stakesOf(entry).join(' · '), decisionOf(entry)];
  const short = (text: string): string => ellipsize(text, LONGEST_LINE);
  const action = sentence(short(entry.summary));
  // Under Sent, the message says more than “Tapped Send”. Under Refused, the action must come first.
  const leadsWithStakes = stakes && GROUPS[group].tone === 'good' && group !== 'approved';
  const lead = leadsWithStakes ? isolated(short(stakes)) : action;
  const about = dotted([leadsWithStakes ? action : stakes && isolated(short(stakes)), place]);
  const why = dotted([decision && sentence(decision), entry.note && `“${isolated(short(entry.note))}”`]);
  const isMixed = group === 'refused' || group === 'failed' || group === 'uncertain';
  const step = entry.failure?.step ?? entry.step;
  const written = dotted([step?.number && asText(numberOf({ ...entry, step })), sourceLineOf(step)]);
  const lines = [written, about, why].flatMap((line) => (line ? `<small>${line}</small>` : []));
  return `<li><a href="#step-${entry.seq}"><div><strong>${lead}</strong> ${isMixed ? statusBadge(entry) : ''}${lines.join('')}</div>${time}</a></li>`;
}
