import type { ReactElement } from 'react';
import type { ApprovalView } from '../../preload/contract/approval.ts';
import { centreOf, type Rect } from '../../preload/contract/geometry.ts';
import { useImageUrl } from '../ui/hooks.ts';
import { TargetOutline } from '../ui/marks.tsx';

const STRIP_ASPECT = 2;

interface TargetPictureProps {
  picture: NonNullable<ApprovalView['picture']>;
  target?: Rect;
}

/** The strip of the screen around the target; the mirror beside it shows the rest. */
export function TargetPicture({ picture: { image, size }, target }: TargetPictureProps): ReactElement {
  const url = useImageUrl(image);
  const height = Math.min(size.height, size.width / STRIP_ASPECT);
  // Mostly what is above the target, since that is what a button usually acts on.
  const wanted = target ? centreOf(target).y - height * 0.7 : (size.height - height) / 2;
  const top = Math.max(0, Math.min(size.height - height, wanted));
  return (
    <svg
      className="target-picture"
      role="img"
      aria-label={target ? 'The screen, with the target outlined' : 'The screen'}
      viewBox={`0 ${top} ${size.width} ${height}`}
    >
      <image href={url} {...size} preserveAspectRatio="none" />
      {target && <TargetOutline rect={target} />}
    </svg>
  );
}
