import { TriangleAlert, Workflow, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { effectsOf, type LoggedEffect } from '../../preload/contract/account.ts';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { STATUSES, statusOf } from '../../preload/contract/entry-status.ts';
import { changesOf, explanationOf, FOUND_BY, placeOf, remarksOn } from '../../preload/contract/entry-wording.ts';
import { useAppState } from '../app-store.ts';
import { saveAsFlow } from '../flows/flows-store.ts';
import { useAppName } from '../known-apps.ts';
import { Facts, Scroller, Sentence } from '../ui/content.tsx';
import { IconButton } from '../ui/controls.tsx';
import { dayAndTime, duration } from '../ui/format.ts';
import { rangeOf, selectEntry, useAudit, useEntry } from './audit-store.ts';
import { actorOf, OutcomeIcon } from './outcomes.tsx';
import { Pictures } from './step-pictures.tsx';
import { Summary } from './summary.tsx';

const code = (text: string | undefined): ReactNode => text && <code>{text}</code>;
const foreign = (text: string | undefined): ReactNode => (text ? <bdi>{text}</bdi> : undefined);
const sentence = (text: string | undefined): ReactNode => text && <Sentence text={text} />;

function effectRows(effect: LoggedEffect): [string, ReactNode][] {
  return [
    ['To', foreign(effect.recipient)],
    ['About', foreign(effect.subject)],
    ['Price shown', foreign(effect.amount)],
    ['Text', foreign(effect.text)],
    ['Form', sentence(changesOf(effect))],
    ['Decision', sentence(remarksOn(effect).join('. '))],
  ];
}

function StepFacts({ entry }: { entry: AuditEntry }): ReactElement {
  const { target, fingerprint } = entry;
  const effects = effectsOf(entry);
  const parent = useEntry(entry.parent);
  const appName = useAppName(entry.app);
  const phoneTitle = useAppState(({ phones }) => phones.find(({ id }) => id === entry.phoneId)?.title);
  // A yes is told under Decision.
  const { label } = STATUSES[statusOf({ ...entry, verdict: entry.verdict === 'approved' ? undefined : entry.verdict })];
  return (
    <Facts
      rows={[
        ['Outcome', entry.durationMs ? `${label}, after ${duration(entry.durationMs)}` : label],
        ...effects.flatMap(effectRows),
        ['By', actorOf(entry)],
        ['Part of', sentence(parent?.summary)],
        ['When', dayAndTime(entry.time)],
        ['Phone', entry.simulated ? 'Practice phone' : (phoneTitle ?? entry.phone)],
        ['App', foreign(placeOf(effects.at(-1) ?? { site: entry.site }, appName))],
        ['Target', sentence(target?.label ? `${target.kind} “${target.label}”` : target?.kind)],
        ['Found by', entry.tier && FOUND_BY[entry.tier]],
        ['Tool', code(entry.tool)],
        ['Arguments', Object.keys(entry.arguments).length > 0 && code(JSON.stringify(entry.arguments))],
        ['Error', code(entry.error?.code)],
        ['Screen', code(fingerprint && [fingerprint.before, fingerprint.after].filter(Boolean).join(' → '))],
      ]}
    />
  );
}

function Selection(): ReactElement | null {
  const selection = useAudit((state) => state.selection);
  if (!selection) return null;
  const range = rangeOf(selection);
  const { fromSeq, toSeq } = range;
  return (
    <>
      <span className="caption numeric">{fromSeq < toSeq ? `Steps ${fromSeq} to ${toSeq}` : `Step ${fromSeq}`}</span>
      <IconButton icon={Workflow} label="Save as flow" onPress={() => saveAsFlow(range)} />
    </>
  );
}

export function StepDetails({ entry, onEnlarge }: { entry: AuditEntry; onEnlarge(): void }): ReactElement {
  const explanation = explanationOf(entry);
  return (
    <>
      <div className="toolbar details-bar">
        <OutcomeIcon entry={entry} />
        <h2 className="clipped" title={entry.summary}>
          <Summary entry={entry} />
        </h2>
        <span className="spacer" />
        <Selection />
        <IconButton icon={X} label="Close details" onPress={() => selectEntry(undefined)} />
      </div>
      <Scroller className="details step-details" label="Step details">
        <Pictures entry={entry} onEnlarge={onEnlarge} />
        <div className="step-facts">
          {explanation && (
            <div className="callout">
              <TriangleAlert />
              <p>{explanation}</p>
            </div>
          )}
          <StepFacts entry={entry} />
        </div>
      </Scroller>
    </>
  );
}
