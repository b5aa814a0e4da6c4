/** The browser's fast scaling skips pixels when it shrinks by more than this, which makes text jagged. */
const MOST_SMOOTH_SHRINKING = 2;

/** Holds the newest frame, and shows it smoothly at whatever size the canvas has on the page. */
export class FrameCanvas {
  private readonly context: CanvasRenderingContext2D;
  private readonly observer: ResizeObserver;
  private frame?: ImageBitmap;
  /** In the display's own pixels. */
  private shownWidth?: number;

  constructor(readonly element: HTMLCanvasElement) {
    // Not `bitmaprenderer`, which ignores the rotation tag of a landscape frame.
    const context = element.getContext('2d', { alpha: false });
    if (!context) throw new Error('The mirror cannot draw. Reload the window.');
    this.context = context;
    this.observer = new ResizeObserver(([entry]) => {
      this.shownWidth = entry?.devicePixelContentBoxSize[0]?.inlineSize;
      this.draw();
    });
    this.observer.observe(element, { box: 'device-pixel-content-box' });
  }

  /** The frame is closed when the next one comes. */
  show(frame: ImageBitmap): void {
    this.frame?.close();
    this.frame = frame;
    this.draw();
  }

  /** A new canvas with the frame as the phone sent it. */
  atFullSize(): HTMLCanvasElement {
    if (!this.frame) throw new Error('There is no picture yet.');
    const { width, height } = this.frame;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(this.frame, 0, 0);
    return canvas;
  }

  close(): void {
    this.observer.disconnect();
    this.frame?.close();
    this.frame = undefined;
  }

  private draw(): void {
    const { element, context, frame } = this;
    if (!frame) return;
    // Two fast steps, this one and the page's, cost less than one careful step and are sharper.
    const width = Math.min(frame.width, (this.shownWidth || frame.width) * MOST_SMOOTH_SHRINKING);
    const height = Math.round((frame.height * width) / frame.width);
    if (width !== element.width || height !== element.height) Object.assign(element, { width, height });
    context.imageSmoothingQuality = frame.width > width * MOST_SMOOTH_SHRINKING ? 'medium' : 'low';
    context.drawImage(frame, 0, 0, width, height);
  }
}
