import type { Trace, TraceEntry } from './trace.ts';

const STYLE = `
:root { color-scheme: light dark; --line: color-mix(in srgb, currentColor 14%, transparent); font: 14px/1.5 system-ui, sans-serif }
body { margin: 0 auto; padding: 0 24px 48px; max-width: 1100px }
h1 { font-size: 20px; margin: 24px 0 0 }
p, time, figcaption, dt { opacity: .7 }
nav { display: flex; gap: 10px; overflow-x: auto; padding: 12px 0; border-block: 1px solid var(--line) }
nav a { color: inherit; text-decoration: none; font-size: 12px; text-align: center }
nav .picture { height: 150px }
article { display: grid; grid-template-columns: 1fr auto; gap: 24px; padding: 14px 8px; border-bottom: 1px solid var(--line) }
article:target { background: color-mix(in srgb, #3b82f6 10%, transparent) }
h2 { font-size: 14px; margin: 0; overflow-wrap: anywhere; unicode-bidi: plaintext }
dl { display: grid; grid-template-columns: 90px 1fr; gap: 2px 12px; margin: 8px 0 0 }
dd { margin: 0; overflow-wrap: anywhere; font-family: ui-monospace, monospace; font-size: 12px; align-self: center }
.outcome { border: 1px solid var(--line); border-radius: 99px; padding: 0 8px; font-size: 12px }
.pictures { display: flex; gap: 12px }
figure { margin: 0; font-size: 12px; text-align: center }
.picture { position: relative; height: 380px; width: fit-content }
img { height: 100%; display: block; border-radius: 10px; outline: 1px solid var(--line) }
svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: #3b82f655; stroke: #2563eb; stroke-width: 3 }`;

/** One file that opens offline. It holds no script, and its policy forbids any, so no text in it can act. */
export function traceAsHtml({ summary, steps }: Trace): string {
  const strip = steps.flatMap((step) => {
    const jpeg = step.pictures?.after ?? step.pictures?.before;
    return jpeg ? `<a href="#step-${step.seq}">${picture(jpeg, step.summary)}${step.seq}</a>` : [];
  });
  const outcomes = Object.entries(summary.outcomes).map(([outcome, count]) => `${count} ${outcome.replace('_', ' ')}`);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Tapwarden trace</title><style>${STYLE}</style>
<h1>Tapwarden trace</h1><p>${summary.steps} steps: ${asText(outcomes.join(', '))}. ${summary.approved} approved, ${summary.denied} denied.</p>
${strip.length > 0 ? `<nav aria-label="Film strip">${strip.join('')}</nav>` : ''}<main>${steps.map(article).join('\n')}</main></html>`;
}

function article(step: TraceEntry): string {
  const facts = {
    Who: `${step.actor} on ${step.phone}`,
    Call: `${step.tool} ${JSON.stringify(step.arguments)}`,
    App: step.app,
    'Found by': step.tier,
    Verdict: step.verdict && [step.verdict, step.approver].filter(Boolean).join(' by '),
    Error: step.error && `${step.error.code}: ${step.error.message}`,
    Took: step.durationMs !== undefined && `${step.durationMs} ms`,
  };
  const rows = Object.entries(facts).flatMap(([name, text]) => (text ? `<dt>${name}<dd>${asText(text)}` : []));
  const figures = (['before', 'after'] as const).flatMap((moment) => {
    const jpeg = step.pictures?.[moment];
    const overlay = moment === 'before' ? touchMark(step) : '';
    return jpeg
      ? `<figure>${picture(jpeg, `The screen ${moment}`, overlay)}<figcaption>${moment}</figcaption></figure>`
      : [];
  });
  return `<article id="step-${step.seq}"><div><h2>${step.seq}. ${asText(step.summary)}</h2>
<time>${new Date(step.time).toISOString()}</time> <span class="outcome">${asText(step.outcome.replace('_', ' '))}</span>
<dl>${rows.join('')}</dl></div><div class="pictures">${figures.join('')}</div></article>`;
}

function picture(jpeg: string, description: string, overlay = ''): string {
  return `<div class="picture"><img alt="${asText(description)}" src="data:image/jpeg;base64,${jpeg}">${overlay}</div>`;
}

function touchMark({ touch, screenSize }: TraceEntry): string {
  if (!touch || !screenSize) return '';
  const { from, to } = touch;
  const path = to ? `<line x1="${from.x}" y1="${from.y}" x2="${to.x}" y2="${to.y}"/>` : '';
  return `<svg viewBox="0 0 ${screenSize.width} ${screenSize.height}" aria-hidden="true">${path}<circle cx="${from.x}" cy="${from.y}" r="20"/></svg>`;
}

function asText(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
