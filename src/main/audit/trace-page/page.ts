import type { AuditEntry, EntryFailure } from '../../../preload/contract/audit.ts';
import { STATUSES, statusOf } from '../../../preload/contract/entry-status.ts';
import { counted } from '../../../preload/contract/entry-wording.ts';
import type { TraceSource } from '../trace-source.ts';
import { PagePictures } from './pictures.ts';
import { stepArticle, stepFigures } from './step.ts';
import { STYLE } from './style.ts';
import { summaryOf } from './summary.ts';
import { Survey } from './survey.ts';
import { asText, isolated, LocalTimes, numberOf, toneOf } from './text.ts';

const MOST_ACTORS_NAMED = 5;
/** A browser lays out only the blocks that are in view. */
const STEPS_IN_BLOCK = 200;

const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Tapwarden trace</title><style>${STYLE}</style>`;

const FILTER = `<div class="filter" role="radiogroup" aria-label="Steps to show">
<label><input type="radio" name="show" checked>All</label>
<label><input type="radio" name="show" id="no-reads">Without reads</label>
<label><input type="radio" name="show" id="only-notable">Those in the summary</label></div>`;

/** One file that opens offline, piece by piece. It holds no script, and its policy forbids any, so no text in it can act. */
export function* traceAsPage(source: TraceSource): Generator<string> {
  const survey = new Survey((entry) => source.redactor.entry(entry));
  for (const page of source.pages()) {
    for (const entry of page) survey.add(entry);
    yield '';
  }
  const [times, pictures] = [new LocalTimes(), new PagePictures()];
  yield `${HEAD}${heading(source, survey, times)}<main>`;
  yield* summaryOf(source, survey, times);
  yield* filmStrip(source, survey, pictures);
  yield `<section class="steps" aria-labelledby="steps"><div class="bar"><h2 id="steps">Steps</h2>${FILTER}</div><div>`;
  let previous: AuditEntry | undefined;
  let isNested = false;
  /** By the entry that shows each: the failed step's, or else the flow's. */
  const failures = new Map<number, EntryFailure>();
  for (const step of source.steps()) {
    if (source.stepsDone > 0 && source.stepsDone % STEPS_IN_BLOCK === 0) yield '</div><div class="block">';
    const day = times.day(step.time);
    if (!previous || day !== times.day(previous.time)) yield `<h3 class="day">${day}</h3>`;
    else if (step.run !== previous.run) yield '<h3 class="day">Tapwarden was started again</h3>';
    isNested =
      step.parent !== undefined && (step.parent === previous?.seq || (isNested && step.parent === previous?.parent));
    if (step.failure) failures.set(step.failure.seq ?? step.seq, step.failure);
    const placing = {
      isInSummary: survey.isInSummary(step),
      seen: failures.get(step.seq),
      time: times.at(step.time),
      isNested,
      namesPhone: survey.phones.size > 1,
      place: survey.placeOfStep(step),
    };
    yield stepArticle(step, stepFigures(step, source.picturesOf(step), pictures), placing);
    previous = step;
  }
  yield '</div></section></main></html>\n';
}

function heading(source: TraceSource, survey: Survey, times: LocalTimes): string {
  const { actors, period } = survey;
  const names = [...actors].slice(0, MOST_ACTORS_NAMED).map((name) => isolated(source.redactor.text(name)));
  const others = actors.size > names.length ? [counted(actors.size - names.length, 'other')] : [];
  const by = names.length > 0 ? ` by ${new Intl.ListFormat('en-GB').format([...names, ...others])}` : '';
  return `<header><h1>Tapwarden trace</h1><p>${counted(source.seqs.length, 'entry', 'entries')}${by}</p>${simulationNote(survey)}
<p class="quiet">${period ? times.period(period.from, period.to) : ''}</p></header>`;
}

function simulationNote({ phones, simulatedPhones }: Survey): string {
  if (simulatedPhones.size === 0) return '';
  const names = new Intl.ListFormat('en-GB').format([...simulatedPhones].map(isolated));
  const subject = phones.size > 1 ? `What is on ${names}` : 'This';
  return `<p class="caution"><span class="badge">Simulated</span> ${subject} ran on the practice phone, not on a real one.</p>`;
}

function* filmStrip(
  source: TraceSource,
  { filmStrip: seqs, actions }: Survey,
  pictures: PagePictures,
): Generator<string> {
  const title = actions > seqs.length ? `The first ${seqs.length} actions` : 'Film strip';
  let isOpen = false;
  for (const step of source.entries(seqs)) {
    const { before, after: jpeg = before } = source.picturesOf(step);
    if (!jpeg) continue;
    if (!isOpen) yield `<nav aria-labelledby="film"><h2 id="film">${title}</h2><div class="film">`;
    isOpen = true;
    const status = statusOf(step);
    const caption = asText(status === 'applied' ? numberOf(step) : `${numberOf(step)} ${STATUSES[status].label}`);
    yield `<a href="#step-${step.seq}" class="${status === 'applied' ? 'quiet' : toneOf(step)}">${pictures.show(jpeg, step.summary)}${caption}</a>`;
  }
  if (isOpen) yield '</div></nav>';
}
