import './report.css';
import { type ReactElement, useId } from 'react';
import { Button } from 'react-aria-components';
import { SECTION_TITLES, SECTIONS } from '../../preload/contract/account.ts';
import { showEntry } from '../audit/audit-store.ts';
import { Sentence } from '../ui/content.tsx';
import { dayAndTime } from '../ui/format.ts';
import { dismissReport, useReport } from './report-store.ts';

const MOST_LINES = 50;

/** Greets an owner who has been away with what agents did meanwhile. */
export function ReturningReport(): ReactElement | null {
  const { report } = useReport();
  const heading = useId();
  if (!report) return null;
  const sections = SECTIONS.filter((section) => report[section].length > 0);
  return (
    <section className="report" aria-labelledby={heading}>
      <div className="report-head">
        <h2 id={heading}>While you were away</h2>
        <span className="caption">since {dayAndTime(report.since)}</span>
        <span className="spacer" />
        <Button className="button" onPress={() => dismissReport(report.until)}>
          Dismiss
        </Button>
      </div>
      {report.gap && (
        <p className="callout" role="alert">
          {report.gap.sentence}
        </p>
      )}
      <div className="report-sections">
        {sections.map((section) => (
          <div key={section} className="report-section" data-section={section}>
            <h3>
              {SECTION_TITLES[section]} <span className="numeric">{report[section].length}</span>
            </h3>
            <ul>
              {report[section].slice(-MOST_LINES).map(({ seq, time, sentence }) => (
                <li key={`${seq} ${time} ${sentence}`}>
                  <Button className="report-line" onPress={() => showEntry(seq)}>
                    <span className="numeric muted">{dayAndTime(time)}</span>
                    <span>
                      <Sentence text={sentence} />
                    </span>
                  </Button>
                </li>
              ))}
              {report[section].length > MOST_LINES && (
                <li className="caption">
                  These are the last {MOST_LINES}. <code>tapwarden report</code> has them all.
                </li>
              )}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
