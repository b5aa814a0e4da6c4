import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { AuditEntry, StepPictures } from '../../preload/contract/audit.ts';
import type { Size } from '../../preload/contract/geometry.ts';
import { bridge } from '../bridge.ts';
import { Sentence } from '../ui/content.tsx';
import { useDialog, useImageUrl } from '../ui/hooks.ts';
import { TargetOutline, TouchMark, viewBoxOf } from '../ui/marks.tsx';
import { attempt } from '../ui/toasts.tsx';

/** Pictures are masked and stored after the step itself, so they may arrive while it is open. */
export function usePictures(seq: number): StepPictures {
  const [loaded, setLoaded] = useState<{ seq: number; pictures: StepPictures }>();
  useEffect(() => {
    const load = (): void => attempt(bridge.getPictures({ seq }).then((pictures) => setLoaded({ seq, pictures })));
    load();
    return bridge.onPictures((stored) => stored.seq === seq && load());
  }, [seq]);
  return loaded?.seq === seq ? loaded.pictures : {};
}

interface PictureProps {
  label: string;
  image?: Uint8Array;
  children?: ReactNode;
  onEnlarge?(): void;
}

function Picture({ label, image, children, onEnlarge }: PictureProps): ReactElement | null {
  const url = useImageUrl(image);
  // Stored pictures have one pixel per point.
  const [size, setSize] = useState<Size>();
  if (!url) return null;
  return (
    <figure className="step-picture">
      <div>
        <img
          src={url}
          alt={`The screen ${label.toLowerCase()} this step`}
          onLoad={({ currentTarget }) =>
            setSize({ width: currentTarget.naturalWidth, height: currentTarget.naturalHeight })
          }
        />
        {size && (
          <svg className="layer" viewBox={viewBoxOf(size)} aria-hidden="true">
            {children}
          </svg>
        )}
        {onEnlarge && (
          <button type="button" className="layer enlarge" aria-label={`Enlarge ${label}`} onClick={onEnlarge} />
        )}
      </div>
      <figcaption className="caption">{label}</figcaption>
    </figure>
  );
}

export function Pictures({ entry, onEnlarge }: { entry: AuditEntry; onEnlarge?(): void }): ReactElement {
  const { before, after } = usePictures(entry.seq);
  return (
    <>
      <Picture label="Before" image={before} onEnlarge={onEnlarge}>
        {entry.target && <TargetOutline rect={entry.target.rect} />}
        {entry.touch && entry.inputs > 0 && <TouchMark {...entry.touch} />}
      </Picture>
      <Picture label="After" image={after} onEnlarge={onEnlarge} />
    </>
  );
}

/** Covers the tab and no more: Halt and the approvals must stay within reach. */
export function EnlargedPictures({ entry, onClose }: { entry: AuditEntry; onClose(): void }): ReactElement {
  const [dialog, dismiss] = useDialog();
  return (
    <dialog {...dialog} className="enlarged" aria-label={`Pictures of step ${entry.seq}`} onClose={onClose}>
      <div className="toolbar details-bar">
        <h2 className="clipped">
          <Sentence text={entry.summary} />
        </h2>
        <span className="spacer" />
        <Button className="button quiet" onPress={dismiss}>
          <X />
          Close
        </Button>
      </div>
      <div className="enlarged-pictures">
        <Pictures entry={entry} />
      </div>
    </dialog>
  );
}
