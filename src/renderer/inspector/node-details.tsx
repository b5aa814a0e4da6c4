import { Pointer, ShieldAlert, ShieldCheck, X } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { Button } from 'react-aria-components';
import { centreOf } from '../../preload/contract/geometry.ts';
import type { NodeDetails as Details, InspectedNode } from '../../preload/contract/inspector.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { AddToFlow } from '../flows/add-to-flow.tsx';
import { useMirror } from '../mirror/mirror-store.ts';
import { Facts, Scroller } from '../ui/content.tsx';
import { IconButton } from '../ui/controls.tsx';
import { CopyButton } from '../ui/copy.tsx';
import { counted } from '../ui/format.ts';
import { useAnswer } from '../ui/hooks.ts';
import { attempt } from '../ui/toasts.tsx';
import { select, useInspector } from './inspector-store.ts';
import { useLiveTree } from './live-tree.ts';

function Verdict({ asks }: Pick<Details, 'asks'>): ReactElement {
  if (!asks) {
    return (
      <p className="callout passes">
        <ShieldCheck />
        Pressing this would not ask.
      </p>
    );
  }
  return (
    <div className="callout">
      <ShieldAlert />
      <p>
        Pressing this would ask. {asks.consequence} <code>{asks.setting}</code>
      </p>
    </div>
  );
}

function Selectors({ selectors }: Pick<Details, 'selectors'>): ReactElement {
  if (selectors.length === 0) return <p className="muted">Agents get no row for this. Pick a named element near it.</p>;
  return (
    <ul className="selectors" aria-label="Selectors">
      {selectors.map(({ selector, matches }) => {
        const text = JSON.stringify(selector, null, 1).replace(/\n ?/g, ' ');
        return (
          <li key={text}>
            <code>{text}</code>
            <span className={matches === 1 ? 'caption tone-good' : 'caption tone-caution'}>
              {counted(matches, 'match', 'matches')}
            </span>
            <CopyButton text={text} what="Selector" />
          </li>
        );
      })}
    </ul>
  );
}

/** Touch mode's click, for the keyboard. */
function TapButton({ node }: { node: InspectedNode }): ReactElement | null {
  const phone = useAppState((state) => state.shownPhone);
  const isLive = useInspector(({ saved }) => !saved);
  const { stale } = useLiveTree();
  const { mode } = useMirror();
  if (!phone || !isLive || mode !== 'touch') return null;
  const tap = (): void => attempt(bridge.perform({ phone, gesture: { type: 'tap', at: centreOf(node.rect) } }));
  return (
    <Button className="button" isDisabled={stale || !node.visible} onPress={tap}>
      <Pointer />
      Tap
    </Button>
  );
}

export function NodeDetails({ inspection, node }: { inspection: string; node: InspectedNode }): ReactElement {
  const { value: details, failure } = useAnswer(
    useCallback(() => bridge.nodeDetails({ inspection, node: node.id }), [inspection, node.id]),
  );
  const best = details?.selectors.find(({ matches }) => matches === 1);
  const { x, y, width, height } = node.rect;
  return (
    <>
      <div className="toolbar details-bar">
        <h2 className="clipped">
          <span className="node-kind">{node.kind}</span> <bdi>{node.label}</bdi>
        </h2>
        <span className="spacer" />
        <span className="caption numeric">{`${width} × ${height} at ${x}, ${y}`}</span>
        <TapButton node={node} />
        {best && <AddToFlow selector={best.selector} />}
        <IconButton icon={X} label="Close details" onPress={() => select(undefined)} />
      </div>
      <Scroller className="details node-details" label="Element details">
        {failure && <p className="callout">{failure}</p>}
        {details && (
          <>
            <Verdict asks={details.asks} />
            <div>
              <h3 className="caption">Selectors, best first</h3>
              <Selectors selectors={details.selectors} />
            </div>
          </>
        )}
        <div className="attributes">
          <h3 className="caption">Attributes</h3>
          <Facts rows={Object.entries(node.attributes).map(([name, value]) => [name, <bdi key={name}>{value}</bdi>])} />
        </div>
      </Scroller>
    </>
  );
}
