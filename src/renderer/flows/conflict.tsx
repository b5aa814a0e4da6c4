import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { Button } from 'react-aria-components';
import { type FlowDraft, KEPT_VERSIONS, type KeptVersion } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { Scroller } from '../ui/content.tsx';
import { attempt, showDone } from '../ui/toasts.tsx';

type Conflict = NonNullable<FlowDraft['conflict']>;

const CHOICES: Record<KeptVersion, [label: string, done: string]> = {
  mine: ['Save mine', 'Your version is saved'],
  theirs: ['Use the file’s', 'The file’s version is open'],
  both: ['Keep both', 'Your version is saved as a copy'],
};

export function ConflictChoice({ theirs }: Conflict): ReactElement {
  const keep = (version: KeptVersion): void =>
    attempt(bridge.keepFlowVersion({ version, seen: theirs }).then(() => showDone(CHOICES[version][1])));
  return (
    <div className="callout flow-note flow-choice">
      <TriangleAlert />
      <div role="alert">
        <strong>The file was changed outside Tapwarden</strong>
        <p>You have unsaved changes too.</p>
      </div>
      <span className="flow-answers">
        {KEPT_VERSIONS.map((version) => (
          <Button key={version} className="button" onPress={() => keep(version)}>
            {CHOICES[version][0]}
          </Button>
        ))}
      </span>
    </div>
  );
}

/** Marks the lines that the other version has fewer of, and starts at the first. */
function Version({ title, text, other }: { title: string; text: string; other: string }): ReactElement {
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => void pane.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' }), []);
  const unmatched = other.split(/\r?\n/);
  const lines = [...text.trimEnd().split(/\r?\n/).entries()].map(([at, line]) => {
    const twin = unmatched.indexOf(line);
    if (twin < 0) return <mark key={at}>{line}</mark>;
    unmatched.splice(twin, 1);
    return <span key={at}>{line}</span>;
  });
  return (
    <div ref={pane}>
      <h2 className="caption">{title}</h2>
      <Scroller label={title} className="mono flow-version">
        {lines}
      </Scroller>
    </div>
  );
}

export function Versions({ mine, theirs }: Conflict): ReactElement {
  return (
    <div className="flow-versions">
      <Version title="Mine" text={mine} other={theirs} />
      <Version title="The file’s" text={theirs} other={mine} />
    </div>
  );
}
