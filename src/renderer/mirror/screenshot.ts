import { bridge } from '../bridge.ts';
import { showDone } from '../ui/toasts.tsx';

export async function saveScreenshot(canvas: HTMLCanvasElement): Promise<void> {
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error('There is no picture to save yet.');
  const path = await bridge.saveScreenshot({ png: new Uint8Array(await picture.arrayBuffer()) });
  if (path) showDone(`Saved ${path}`);
}

/** Main copies whatever image is under a point, so the canvas comes out from under its overlays meanwhile. */
export async function copyScreenshot(canvas: HTMLCanvasElement): Promise<void> {
  const { x, y, height } = canvas.getBoundingClientRect();
  canvas.dataset.copying = 'true';
  try {
    await bridge.copyPictureAt({ x: x + 8, y: y + height / 2 });
    await new Promise((resolve) => setTimeout(resolve, 200));
  } finally {
    delete canvas.dataset.copying;
  }
  showDone('Screenshot copied');
}
