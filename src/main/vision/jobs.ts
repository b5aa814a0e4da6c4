import type { Rect, Size } from '../../preload/contract/geometry.ts';
import type { Thumbnail } from './thumbnail.ts';

/** Text and where it lies, in points: a badge to draw, or a phrase that was read. */
export interface PlacedText {
  text: string;
  rect: Rect;
}

export interface RenderOptions {
  masks?: Rect[];
  marks?: PlacedText[];
}

export interface ReadOptions {
  masks?: Rect[];
  region?: Rect;
  /** Every word by itself, however doubtful, in place of phrases. */
  byWord?: boolean;
}

export type VisionTask = { image: Uint8Array; screen: Size } & (
  | { kind: 'thumbnail' }
  | { kind: 'render'; options: RenderOptions }
  | { kind: 'readText'; options: ReadOptions }
);

export interface JobResults {
  thumbnail: Thumbnail;
  render: Uint8Array;
  readText: PlacedText[];
}

export type JobReply = { result: JobResults[VisionTask['kind']] } | { error: string };
