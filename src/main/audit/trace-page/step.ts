import { effectsOf } from '../../../preload/contract/account.ts';
import type { AuditEntry, EntryFailure, StepPictures } from '../../../preload/contract/audit.ts';
import { statusOf } from '../../../preload/contract/entry-status.ts';
import {
  duration,
  explanationOf,
  FOUND_BY,
  phoneOf,
  remarksOn,
  stakesOf,
} from '../../../preload/contract/entry-wording.ts';
import type { PagePictures } from './pictures.ts';
import { isLaunch } from './survey.ts';
import { actorOf, asText, dotted, isolated, numberOf, sentence, sourceLineOf, statusBadge, toneOf } from './text.ts';

export interface StepPlacing {
  time: string;
  /** It comes straight after its batch or flow, or after another step of it. */
  isNested: boolean;
  isInSummary: boolean;
  /** What its flow saw when it failed here. */
  seen: EntryFailure | undefined;
  namesPhone: boolean;
  /** Markup. */
  place: string | undefined;
}

export function stepArticle(
  step: AuditEntry,
  figures: string,
  { time, isNested, isInSummary, seen, namesPhone, place }: StepPlacing,
): string {
  const { seq, parent } = step;
  const status = statusOf(step);
  const explanation = explanationOf(step);
  const classes = [toneOf(step), isInSummary ? 'notable' : step.kind === 'read' && 'read', isNested && 'nested'];
  const origin = dotted([
    `By ${isolated(actorOf(step))}${namesPhone ? ` on ${isolated(phoneOf(step))}` : ''}`,
    place,
    sourceLineOf(step.step),
    step.step?.optional && 'optional',
    parent !== undefined && !isNested && `<a href="#step-${parent}">part of #${parent}</a>`,
    step.durationMs ? duration(step.durationMs) : undefined,
  ]);
  const told = [
    ...effectsOf(step).flatMap((effect) => [
      stakesOf(effect) && `<blockquote><p>${isolated(stakesOf(effect))}</p></blockquote>`,
      `<p class="decision">${sentence(remarksOn(effect).join('. '))}</p>`,
    ]),
    explanation && `<p class="decision">${sentence(explanation)}</p>`,
    step.failure && failedAt(step.failure),
    seen && seenInstead(seen),
  ];
  const badge = status === 'applied' || status === 'ok' ? '' : statusBadge(step);
  return `<article id="step-${seq}" class="${classes.filter(Boolean).join(' ')}"><div class="when">${time}<a href="#step-${seq}">${asText(numberOf(step))}</a></div>
<div class="what"><h4>${sentence(step.summary)}</h4> ${badge}${told.filter(Boolean).join('')}
<details><summary>${origin}</summary><dl>${technical(step)}</dl></details></div>${figures}</article>\n`;
}

function failedAt({ step, seq }: EntryFailure): string {
  const where = dotted([step.number ? `step ${asText(step.number)}` : 'an output', sourceLineOf(step)]);
  return `<p class="decision">It failed at ${seq === undefined ? where : `<a href="#step-${seq}">${where}</a>`}</p>`;
}

function seenInstead({ differs, nearest = [], alert, buttons = [] }: EntryFailure): string {
  const facts = definitions({
    Differs: differs,
    Nearest: nearest.join('\n'),
    Alert: alert,
    Buttons: buttons.map((name) => `“${name}”`).join(', '),
  });
  return facts && `<dl class="seen">${facts}</dl>`;
}

function technical(step: AuditEntry): string {
  const { seq, tool, arguments: given, app, site, tier, error } = step;
  return definitions({
    Entry: `#${seq}`,
    Call: `${tool} ${JSON.stringify(given)}`,
    [isLaunch(step) ? 'Opened from' : 'App']: app,
    Site: site,
    'Found by': tier && FOUND_BY[tier],
    Error: error && `${error.code}: ${error.message}`,
  });
}

function definitions(facts: Record<string, string | undefined>): string {
  return Object.entries(facts)
    .flatMap(([name, text]) => (text ? `<dt>${name}<dd>${asText(text)}` : []))
    .join('');
}

/** They take the focus, which enlarges them. */
export function stepFigures(step: AuditEntry, { before, after }: StepPictures, pictures: PagePictures): string {
  const figure = (jpeg: Uint8Array | undefined, caption: string, marks?: string): string =>
    jpeg
      ? `<figure>${pictures.show(jpeg, `${numberOf(step)}: ${caption.toLowerCase()}`, marks)}<figcaption>${caption}</figcaption></figure>`
      : '';
  const figures = figure(before, step.inputs > 0 ? 'Before' : 'The screen', marksOf(step)) + figure(after, 'After');
  return figures && `<div class="pictures" tabindex="0">${figures}</div>`;
}

/** The target is outlined. A touch is drawn only if one was sent. */
function marksOf({ target, touch, inputs }: AuditEntry): string {
  const rect = target?.rect;
  const outline = rect
    ? `<rect x="${rect.x - 4}" y="${rect.y - 4}" width="${rect.width + 8}" height="${rect.height + 8}" rx="10"/>`
    : '';
  if (!touch || inputs === 0) return outline;
  const { from, to } = touch;
  const path = to ? `<line x1="${from.x}" y1="${from.y}" x2="${to.x}" y2="${to.y}"/>` : '';
  return `${outline}${path}<circle cx="${from.x}" cy="${from.y}" r="18"/>`;
}
