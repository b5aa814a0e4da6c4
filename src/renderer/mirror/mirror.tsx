import './mirror.css';
import { Camera, Copy, House, Pointer, ScanSearch, Smartphone, TriangleAlert } from 'lucide-react';
import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from 'react';
import type { Size } from '../../preload/contract/geometry.ts';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { StartButton } from '../devices/start-button.tsx';
import { useFlows } from '../flows/flows-store.ts';
import { useLiveTree, useLiveTreeWhile } from '../inspector/live-tree.ts';
import { NodePicker } from '../inspector/node-picker.tsx';
import { Wireframe } from '../inspector/wireframe.tsx';
import { useAppName } from '../known-apps.ts';
import { Empty } from '../ui/content.tsx';
import { IconButton, Segments } from '../ui/controls.tsx';
import { attempt } from '../ui/toasts.tsx';
import { FrameCanvas } from './frame-canvas.ts';
import { type PictureStatus, paintFrames } from './frame-painter.ts';
import { LiveMarks } from './live-marks.tsx';
import { gesturesFor, setMirrorMode, useMirror } from './mirror-store.ts';
import { copyScreenshot, saveScreenshot } from './screenshot.ts';
import { TouchSurface } from './touch-surface.tsx';

const USUAL_SIZE = { width: 390, height: 844 };

/** The picture turns before the phone is next asked for its size, so the picture decides which way up it is. */
function sizeInPoints(points: Size = USUAL_SIZE, picture: Size = points): Size {
  const turned = points.width > points.height !== picture.width > picture.height;
  return turned ? { width: points.height, height: points.width } : points;
}

function Feed({ picture }: { picture?: PictureStatus }): ReactElement | null {
  if (!picture) return null;
  if (picture.stale) return <span className="badge caution">Stale picture</span>;
  if (picture.blank) return <span className="badge caution">Wireframe</span>;
  if (picture.source === 'still') return <span className="caption">Stills, no stream</span>;
  return <span className="caption numeric on-approach">{picture.fps} fps</span>;
}

function Trouble({ phone, picture }: { phone: PhoneView; picture?: PictureStatus }): ReactElement | null {
  const { what: title, nextStep } = phone.trouble ?? {};
  // The last picture is of a phone that the lab has back.
  const awaitsLab = phone.lease !== undefined && !phone.lease.phone;
  if (!picture || awaitsLab) {
    return (
      <div className="layer no-picture">
        <Empty
          icon={Smartphone}
          title={title ?? 'Waiting for a picture'}
          action={awaitsLab && <StartButton phone={phone} />}
        >
          {nextStep ?? 'It appears as soon as the phone sends one.'}
        </Empty>
      </div>
    );
  }
  if (!title) return null;
  return (
    <div className="callout trouble">
      <TriangleAlert />
      <p>
        <strong>{title}</strong>
        {nextStep}
      </p>
    </div>
  );
}

export function Mirror({ phone }: { phone: PhoneView }): ReactElement {
  const { name } = phone;
  const { mode } = useMirror();
  const canvas = useRef<HTMLCanvasElement>(null);
  const frames = useRef<FrameCanvas>(undefined);
  const [picture, setPicture] = useState<PictureStatus>();
  const [pointedAt, setPointedAt] = useState(false);
  const appName = useAppName(phone.app);
  const queue = gesturesFor(name);
  const isRecording = useFlows(({ recording }) => recording?.phone === name);
  const { inspection, stale: treeIsStale } = useLiveTree();
  const blank = Boolean(picture?.blank) && phone.condition === 'ready';
  useLiveTreeWhile(blank || (pointedAt && mode === 'inspect'));

  useEffect(() => {
    if (!canvas.current) return;
    const stop = new AbortController();
    frames.current = new FrameCanvas(canvas.current);
    attempt(paintFrames(name, frames.current, setPicture, stop.signal));
    return () => {
      stop.abort();
      frames.current?.close();
      setMirrorMode('inspect');
    };
  }, [name]);

  // Whoever began a take-over, it is for touching. But an agent can begin one, so a click that was aimed at the
  // inspector must not become a tap: under the pointer, the mode stays as it is.
  const takenOverAt = phone.takeover?.since;
  useEffect(() => {
    if (takenOverAt === undefined) return;
    if (!canvas.current?.parentElement?.matches(':hover')) setMirrorMode('touch');
    return () => setMirrorMode('inspect');
  }, [takenOverAt]);

  const size = sizeInPoints(phone.size, picture?.size);
  const { width, height } = picture?.size ?? size;
  const capture = (keep: typeof saveScreenshot) => (): void =>
    frames.current && attempt(keep(frames.current.atFullSize()));
  return (
    <section
      className="mirror"
      aria-label="Mirror"
      data-mode={mode}
      data-landscape={width > height}
      style={{ '--aspect': width / height } as CSSProperties}
    >
      <div className="mirror-heading">
        <span className="caption clipped mirror-hint">
          {mode === 'touch'
            ? `Clicks and keys ${isRecording ? 'become steps' : 'go to the phone'}`
            : (appName ?? 'Live screen')}
        </span>
        <Feed picture={picture && { ...picture, blank }} />
      </div>
      <div className="stage">
        <div
          className="screen"
          data-stale={picture?.stale}
          onPointerEnter={() => setPointedAt(true)}
          onPointerLeave={() => setPointedAt(false)}
        >
          <canvas ref={canvas} className="layer" role="img" aria-label="The phone’s screen" />
          {blank && inspection && <Wireframe inspection={inspection} />}
          {mode === 'inspect' && inspection && <NodePicker inspection={inspection} isLive stale={treeIsStale} />}
          {mode === 'touch' && picture && <TouchSurface size={size} queue={queue} />}
          <LiveMarks phone={name} size={size} />
          <Trouble phone={phone} picture={picture} />
        </div>
      </div>
      <div className="mirror-tools">
        <Segments
          label="Mirror mode"
          value={mode}
          options={[
            { id: 'inspect', label: 'Inspect', prefix: <ScanSearch /> },
            { id: 'touch', label: 'Touch', prefix: <Pointer /> },
          ]}
          onChange={setMirrorMode}
        />
        <span className="spacer" />
        <span className="on-approach">
          <IconButton icon={Copy} label="Copy screenshot" isDisabled={!picture} onPress={capture(copyScreenshot)} />
          <IconButton icon={Camera} label="Save screenshot" isDisabled={!picture} onPress={capture(saveScreenshot)} />
        </span>
        <IconButton icon={House} label="Go Home" onPress={() => attempt(queue.send({ type: 'home' }))} />
      </div>
    </section>
  );
}
