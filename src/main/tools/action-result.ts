import type { Reply } from '../session/jobs/call.ts';
import type { Performer, Report } from '../session/jobs/job-context.ts';

/** The outcome and the new snapshot, then the alert and the notes, which are never cut, then what changed. */
export function actionResult({ outcome, notes }: Pick<Report, 'outcome' | 'notes'>, performer: Performer): Reply {
  const [head, ...lines] = performer.screenText(outcome === 'unknown')?.split('\n') ?? [];
  const said =
    notes.length === 0 && outcome === 'no_effect' ? ['The phone took the input, but nothing changed.'] : notes;
  const first = head ? `outcome=${outcome} ${head}` : `outcome=${outcome}`;
  return { text: [first, ...said.map((note) => `note: ${note}`), ...lines].join('\n') };
}
