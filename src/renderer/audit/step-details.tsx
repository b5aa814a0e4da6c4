import { TriangleAlert, Workflow, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { AuditEntry, StepPictures } from '../../preload/contract/audit.ts';
import type { Size } from '../../preload/contract/geometry.ts';
import { bridge } from '../bridge.ts';
import { saveAsFlow } from '../flows/flows-store.ts';
import { Facts, Scroller, Sentence } from '../ui/content.tsx';
import { IconButton } from '../ui/controls.tsx';
import { capitalised, dayAndTime, duration } from '../ui/format.ts';
import { useImageUrl } from '../ui/hooks.ts';
import { TargetOutline, TouchMark, viewBoxOf } from '../ui/marks.tsx';
import { attempt } from '../ui/toasts.tsx';
import { rangeOf, selectEntry, useAudit } from './audit-store.ts';
import { actorOf, OUTCOMES, OutcomeIcon } from './outcomes.tsx';

/** Pictures are masked and stored after the step itself, so they may arrive while it is open. */
function usePictures(seq: number): StepPictures {
  const [loaded, setLoaded] = useState<{ seq: number; pictures: StepPictures }>();
  useEffect(() => {
    const load = (): void => attempt(bridge.getPictures({ seq }).then((pictures) => setLoaded({ seq, pictures })));
    load();
    return bridge.onPictures((stored) => stored.seq === seq && load());
  }, [seq]);
  return loaded?.seq === seq ? loaded.pictures : {};
}

function Picture(props: { label: string; image?: Uint8Array; children?: ReactNode }): ReactElement | null {
  const url = useImageUrl(props.image);
  // Stored pictures have one pixel per point.
  const [size, setSize] = useState<Size>();
  if (!url) return null;
  return (
    <figure className="step-picture">
      <div>
        <img
          src={url}
          alt={`The screen ${props.label.toLowerCase()} this step`}
          onLoad={({ currentTarget: image }) => setSize({ width: image.naturalWidth, height: image.naturalHeight })}
        />
        {size && (
          <svg className="layer" viewBox={viewBoxOf(size)} aria-hidden="true">
            {props.children}
          </svg>
        )}
      </div>
      <figcaption className="caption">{props.label}</figcaption>
    </figure>
  );
}

function factsOf(entry: AuditEntry): [string, ReactNode][] {
  const { target, fingerprint, verdict, approver } = entry;
  const code = (text: string | undefined): ReactNode => text && <code>{text}</code>;
  const took = entry.durationMs ? ` in ${duration(entry.durationMs)}` : '';
  return [
    ['Outcome', `${OUTCOMES[entry.outcome].label}${took}`],
    ['Verdict', verdict && `${capitalised(verdict)}${approver ? ` (${approver})` : ''}`],
    ['By', actorOf(entry)],
    ['When', dayAndTime(entry.time)],
    ['Phone', entry.phone],
    ['App', entry.app],
    [
      'Target',
      target && <Sentence key="target" text={target.label ? `${target.kind} “${target.label}”` : target.kind} />,
    ],
    ['Found by', entry.tier && capitalised(entry.tier)],
    ['Tool', code(entry.tool)],
    ['Arguments', Object.keys(entry.arguments).length > 0 && code(JSON.stringify(entry.arguments))],
    ['Screen', code(fingerprint && [fingerprint.before, fingerprint.after].filter(Boolean).join(' → '))],
  ];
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

export function StepDetails({ entry }: { entry: AuditEntry }): ReactElement {
  const { before, after } = usePictures(entry.seq);
  return (
    <>
      <div className="toolbar details-bar">
        <OutcomeIcon entry={entry} />
        <h2 className="clipped" title={entry.summary}>
          <Sentence text={entry.summary} />
        </h2>
        <span className="spacer" />
        <Selection />
        <IconButton icon={X} label="Close details" onPress={() => selectEntry(undefined)} />
      </div>
      <Scroller className="details step-details" label="Step details">
        <Picture label="Before" image={before}>
          {entry.target && <TargetOutline rect={entry.target.rect} />}
          {entry.touch && <TouchMark {...entry.touch} />}
        </Picture>
        <Picture label="After" image={after} />
        <div className="step-facts">
          {entry.error && (
            <div className="callout">
              <TriangleAlert />
              <p>
                {entry.error.message} <code>{entry.error.code}</code>
              </p>
            </div>
          )}
          <Facts rows={factsOf(entry)} />
        </div>
      </Scroller>
    </>
  );
}
