import { countInto, emptySummary, TRACE_VERSION, type TraceEntry } from './trace.ts';
import { base64, type TraceSource } from './trace-source.ts';

/** A `Trace`, piece by piece. Version 1 promises each step its own pictures, so one that recurs is written again. */
export function* traceAsJson(source: TraceSource): Generator<string> {
  const summary = emptySummary();
  for (const page of source.pages()) {
    for (const entry of page) countInto(summary, entry);
    yield '';
  }
  yield `{\n  "version": ${TRACE_VERSION},\n  "summary": ${indented(summary, '  ')},\n  "steps": [`;
  let separator = '';
  for (const entry of source.steps()) {
    const pictures = Object.entries(source.picturesOf(entry)).map(([moment, jpeg]) => [moment, base64(jpeg)]);
    const step: TraceEntry = pictures.length > 0 ? { ...entry, pictures: Object.fromEntries(pictures) } : entry;
    yield `${separator}\n    ${indented(step, '    ')}`;
    separator = ',';
  }
  yield '\n  ]\n}\n';
}

function indented(value: object, margin: string): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', `\n${margin}`);
}
