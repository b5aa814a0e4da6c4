import type { FlowReport } from '../flows/report.ts';
import { formatNotices, formatScreen } from '../screen/format.ts';
import type { ScreenReport } from '../screen/listed.ts';
import { bare, quote } from '../screen/text.ts';
import type { SequenceContext, WithheldScreen } from '../session/contexts/job-context.ts';
import type { ActionResult, Outcome } from '../session/input/action-state.ts';

/** The result of every tool that sends input. */
export interface ActionFields {
  outcome: Outcome;
  flow?: 'passed' | 'failed';
  /** A batch or flow stopped after some of its steps had taken effect. */
  partial?: { steps_done: number; steps: number };
  /** Every step of a batch passed, and its caller wants the receipt with this answer. */
  ends_task?: true;
  outputs?: Record<string, string | null>;
  notes: string[];
  /** A flow's last screenshot. */
  image?: Uint8Array;
  /** Only a test runner gets it. */
  report?: FlowReport;
  /** Absent when it could not be read. */
  screen?: ScreenReport | WithheldScreen;
  notices: string[];
}

export function actionFields(outcome: Outcome, notes: string[], job: SequenceContext): ActionFields {
  const said =
    notes.length === 0 && outcome === 'no_effect' ? ['The phone took the input, but nothing changed.'] : notes;
  return { outcome, notes: said, ...job.finalScreen(outcome === 'unknown') };
}

/** The outcome and the new snapshot, then the notes and the alert, which are never cut, then what changed. */
export function renderAction({ outcome, flow, partial, outputs = {}, notes, screen, notices }: ActionFields): string[] {
  const lead = [
    `outcome=${outcome}`,
    ...(flow ? [`flow=${flow}`] : []),
    // `no_effect` alone would invite a retry of what has already happened.
    ...(partial ? [`partial steps_done=${partial.steps_done}/${partial.steps}`] : []),
  ];
  const below = [
    ...Object.entries(outputs).map(([name, text]) => `output ${name}=${text === null ? 'null' : quote(text)}`),
    ...notes.map((note) => `note: ${note}`),
  ];
  if (screen && 'snapshot' in screen) return [...formatScreen(screen, lead, below), ...formatNotices(notices)];
  const head = screen ? [...lead, `app=${bare(screen.app ?? 'unknown')}`] : lead;
  return [head.join(' '), ...below, ...formatNotices(notices)];
}

/** The phone was already as the call wanted it. */
export function nothingToSend(why: string): ActionResult {
  return { outcome: 'no_effect', harmless: true, notes: [`${why}; nothing was sent.`] };
}
