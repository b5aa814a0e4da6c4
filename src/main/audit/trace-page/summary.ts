import type { LoggedEffect } from '../../../preload/contract/account.ts';
import type { AuditEntry } from '../../../preload/contract/audit.ts';
import { phoneOf, remarksOn, stakesOf } from '../../../preload/contract/entry-wording.ts';
import { ellipsize } from '../../screen/text.ts';
import type { TraceSource } from '../trace-source.ts';
import { GROUPS, type Group, type Survey } from './survey.ts';
import { asText, dotted, isolated, type LocalTimes, numberOf, sentence, sourceLineOf, statusBadge } from './text.ts';

/** The rest of a group is folded away. Effects come first, so that no number of refused reads can hide one. */
const SHOWN_AT_FIRST = { effects: 50, steps: 4 };
const short = (text: string): string => ellipsize(text, 160);

/** What was paid, sent and refused, and who decided. Each line links to its step. */
export function* summaryOf(source: TraceSource, survey: Survey, times: LocalTimes): Generator<string> {
  const { groups, period } = survey;
  const spansDays = period !== undefined && times.day(period.from) !== times.day(period.to);
  const filled = [...groups].filter(([, { effects, steps }]) => effects.length + steps.size > 0);
  yield '<section aria-labelledby="summary"><h2 id="summary">Summary</h2><div class="groups">';
  for (const [group, { effects, steps }] of filled) {
    const list = function* (some: LoggedEffect[], seqs: number[]): Generator<string> {
      const link = ({ seq, time }: { seq: number; time: number }, markup: string): string =>
        `<li><a href="#step-${seq}"><div>${markup}</div>${times.at(time, spansDays)}</a></li>`;
      yield '<ul>';
      for (const effect of some) yield link(effect, effectItem(effect, survey));
      for (const entry of source.entries(seqs)) yield link(entry, stepItem(entry, group, survey));
      yield '</ul>';
    };
    const { title, tone } = GROUPS[group];
    const [seqs, count] = [[...steps], effects.length + steps.size];
    yield `<div class="group ${tone}" id="${group}"><h3>${title} <span>${count.toLocaleString('en')}</span></h3>`;
    yield* list(effects.slice(0, SHOWN_AT_FIRST.effects), seqs.slice(0, SHOWN_AT_FIRST.steps));
    const rest = [effects.slice(SHOWN_AT_FIRST.effects), seqs.slice(SHOWN_AT_FIRST.steps)] as const;
    if (rest.flat().length > 0) {
      yield `<details><summary>${rest.flat().length.toLocaleString('en')} more</summary>`;
      yield* list(...rest);
      yield '</details>';
    }
    yield '</div>';
  }
  const nothing = '<p class="quiet small">Nothing was sent, paid, deleted, refused or halted, and no step failed.</p>';
  yield `</div>${filled.length === 0 ? nothing : ''}</section>`;
}

function effectItem(effect: LoggedEffect, survey: Survey): string {
  const stakes = stakesOf(effect);
  const parts = [sentence(short(effect.action)), stakes && isolated(short(stakes))].filter(Boolean);
  // Under Sent, the message says more than “Tap Send”. Under Refused, the action must come first.
  const [lead, about] = effect.result === 'done' ? parts.reverse() : parts;
  const phone = survey.phones.size > 1 && isolated(phoneOf(effect));
  const lines = [dotted([about, survey.placeOf(effect), phone]), sentence(remarksOn(effect).map(short).join('. '))];
  return `<strong>${lead}</strong>${small(lines)}`;
}

function stepItem(entry: AuditEntry, group: Group, survey: Survey): string {
  const step = entry.failure?.step ?? entry.step;
  const written = dotted([step?.number && asText(numberOf({ ...entry, step })), sourceLineOf(step)]);
  const badge = group === 'control' ? '' : statusBadge(entry);
  return `<strong>${sentence(short(entry.summary))}</strong> ${badge}${small([written, survey.placeOfStep(entry)])}`;
}

function small(lines: (string | undefined)[]): string {
  return lines.map((line) => (line ? `<small>${line}</small>` : '')).join('');
}
