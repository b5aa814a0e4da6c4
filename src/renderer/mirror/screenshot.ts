import { bridge } from '../bridge.ts';
import { showDone } from '../ui/toasts.tsx';

export async function saveScreenshot(canvas: HTMLCanvasElement): Promise<void> {
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error('There is no picture to save yet.');
  const path = await bridge.saveScreenshot({ png: new Uint8Array(await picture.arrayBuffer()) });
  if (path) showDone(`Saved ${path}`);
}

/** Main copies whatever image is under a point, so the canvas lies unseen in the window's corner meanwhile. */
export async function copyScreenshot(canvas: HTMLCanvasElement): Promise<void> {
  canvas.className = 'being-copied';
  document.body.append(canvas);
  try {
    await bridge.copyPictureAt({ x: 4, y: 4 });
    await new Promise((resolve) => setTimeout(resolve, 200));
  } finally {
    canvas.remove();
  }
  showDone('Screenshot copied');
}
