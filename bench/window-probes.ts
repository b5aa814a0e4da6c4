// These run inside the page, and watch it from outside: the product has no hooks for them.
// They hold no named inner functions, which the TypeScript loader would wrap in a helper that the page lacks.

export interface Paint {
  bytes: number;
  at: number;
}

/** One record for each rendering of the page that showed a new frame, taken once that rendering is done. */
export async function recordPaints(ms: number): Promise<Paint[]> {
  const decode = window.createImageBitmap;
  const { prototype } = CanvasRenderingContext2D;
  const draw = prototype.drawImage;
  let decoding = 0;
  let onCanvas = 0;
  window.createImageBitmap = (blob: ImageBitmapSource) => {
    decoding = (blob as Blob).size;
    return decode(blob);
  };
  prototype.drawImage = new Proxy(draw, {
    apply(target, context, args): void {
      Reflect.apply(target, context, args);
      onCanvas = decoding;
    },
  });

  const paints: Paint[] = [];
  const afterRendering = new MessageChannel();
  afterRendering.port1.onmessage = ({ data: bytes }) => paints.push({ bytes, at: Date.now() });
  for (const end = performance.now() + ms; performance.now() < end; ) {
    await new Promise(requestAnimationFrame);
    if (onCanvas) afterRendering.port2.postMessage(onCanvas);
    onCanvas = 0;
  }
  window.createImageBitmap = decode;
  prototype.drawImage = draw;
  return paints;
}

/** Scrolls steadily, then jumps through the whole list as a dragged scroll bar does. Answers with each frame's length. */
export async function recordScrolling(list: Element, frames: number): Promise<number[]> {
  const lengths: number[] = [];
  const half = frames / 2;
  await new Promise(requestAnimationFrame);
  for (let frame = 0, last = performance.now(); frame < frames; frame += 1) {
    list.scrollTop = frame < half ? frame * 60 : ((frame - half) / (half - 1)) * list.scrollHeight;
    await new Promise(requestAnimationFrame);
    lengths.push(performance.now() - last);
    last = performance.now();
  }
  return lengths;
}
