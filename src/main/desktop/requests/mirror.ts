import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { MAX_TYPED_CHARACTERS } from '../../../preload/contract/bridge.ts';
import type { Owner } from '../../owner/owner.ts';
import { saveAs } from '../files.ts';
import { FrameFeed } from '../frame-feed.ts';
import { onePhone, phoneName, request } from '../ipc.ts';

const point = z.strictObject({ x: z.number().min(0).max(100_000), y: z.number().min(0).max(100_000) });
const gesture = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('tap'), at: point, holdSeconds: z.number().positive().max(10).optional() }),
  z.strictObject({ type: z.literal('swipe'), from: point, to: point }),
  z.strictObject({ type: z.literal('keys'), text: z.string().min(1).max(MAX_TYPED_CHARACTERS) }),
  z.strictObject({ type: z.literal('home') }),
]);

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
