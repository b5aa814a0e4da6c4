import type { AuditEntry, StepPictures } from '../../../preload/contract/audit.ts';
import { statusOf } from '../../../preload/contract/entry-status.ts';
import { decisionOf, duration, explanationOf, FOUND_BY, stakesOf } from '../../../preload/contract/entry-wording.ts';
import type { PagePictures } from './pictures.ts';
import { groupOf } from './survey.ts';
import { actorOf, asText, dotted, isolated, sentence, statusBadge, toneOf } from './text.ts';

export interface StepPlacing {
  time: string;
  /** It comes straight after its batch or flow, or after another step of it. */
  isNested: boolean;
  namesPhone: boolean;
  /** Markup. */
  place: string | undefined;
}

export function stepArticle(
  step: AuditEntry,
  figures: string,
  { time, isNested, namesPhone, place }: StepPlacing,
): string {
  const { seq, parent } = step;
  const status = statusOf(step);
  const [decision, explanation] = [decisionOf(step), explanationOf(step)];
  const classes = [toneOf(step), groupOf(step) ? 'notable' : step.kind === 'read' && 'read', isNested && 'nested'];
  const origin = dotted([
    `By ${isolated(actorOf(step))}${namesPhone ? ` on ${isolated(step.phone)}` : ''}`,
    place,
    parent !== undefined && !isNested && `<a href="#step-${parent}">part of step ${parent}</a>`,
    step.durationMs ? duration(step.durationMs) : undefined,
  ]);
  const shown = stakesOf(step).map((text) => `<p>${isolated(text)}</p>`);
  const told = [
    shown.length > 0 && `<blockquote>${shown.join('')}</blockquote>`,
    decision && `<p class="decision">${sentence(decision)}${step.note ? `: “${isolated(step.note)}”` : ''}</p>`,
    explanation && `<p class="decision">${sentence(explanation)}</p>`,
  ];
  const badge = status === 'applied' || status === 'ok' ? '' : statusBadge(step);
  return `<article id="step-${seq}" class="${classes.filter(Boolean).join(' ')}"><div class="when">${time}<a href="#step-${seq}">Step ${seq}</a></div>
<div class="what"><h4>${sentence(step.summary)}</h4> ${badge}${told.filter(Boolean).join('')}
<details><summary>${origin}</summary><dl>${technical(step)}</dl></details></div>${figures}</article>\n`;
}

function technical({ tool, arguments: given, app, tier, error }: AuditEntry): string {
  const facts = {
    Call: `${tool} ${JSON.stringify(given)}`,
    App: app,
    'Found by': tier && FOUND_BY[tier],
    Error: error && `${error.code}: ${error.message}`,
  };
  return Object.entries(facts)
    .flatMap(([name, text]) => (text ? `<dt>${name}<dd>${asText(text)}` : []))
    .join('');
}

/** They take the focus, which enlarges them. */
export function stepFigures(step: AuditEntry, { before, after }: StepPictures, pictures: PagePictures): string {
  const figure = (jpeg: Uint8Array | undefined, caption: string, marks?: string): string =>
    jpeg
      ? `<figure>${pictures.show(jpeg, `Step ${step.seq}: ${caption.toLowerCase()}`, marks)}<figcaption>${caption}</figcaption></figure>`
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
