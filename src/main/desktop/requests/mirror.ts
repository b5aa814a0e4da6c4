import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { gesture, point } from '../../../preload/contract/payloads.ts';
import type { Owner } from '../../owner/owner.ts';
import { saveAs } from '../files.ts';
import { FrameFeed } from '../frame-feed.ts';
import { onePhone, phoneName, request } from '../ipc.ts';

export function mirrorRequests({ controls }: Owner, window: BrowserWindow) {
  const feed = new FrameFeed(controls);
  window.on('closed', () => feed.stop());
  return {
    nextFrame: request(onePhone, ({ phone }) => feed.next(phone)),
    perform: request(z.strictObject({ phone: phoneName, gesture }), ({ phone, gesture }) =>
      controls.perform(phone, gesture),
    ),
    saveScreenshot: request(z.strictObject({ png: z.instanceof(Uint8Array) }), ({ png }) =>
      saveAs(window, { stem: 'screenshot', extension: 'png', content: () => png }),
    ),
    // Electron 41 and 45 have no clipboard call for images in common, and the page has no permissions.
    copyPictureAt: request(point, ({ x, y }) => {
      const zoom = window.webContents.getZoomFactor();
      window.webContents.copyImageAt(Math.round(x * zoom), Math.round(y * zoom));
    }),
  };
}
