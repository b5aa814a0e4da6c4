import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { MAX_TYPED_CHARACTERS } from '../../../preload/contract/bridge.ts';
import type { OwnerApi } from '../../owner/owner-api.ts';
import { saveAs } from '../files.ts';
import { FrameFeed } from '../frame-feed.ts';
import { type Handlers, onePhone, phoneName } from '../ipc.ts';

type Names = 'nextFrame' | 'perform' | 'saveScreenshot' | 'copyPictureAt';

const point = z.strictObject({ x: z.number().min(0).max(100_000), y: z.number().min(0).max(100_000) });
const gesture = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('tap'), at: point, holdSeconds: z.number().positive().max(10).optional() }),
  z.strictObject({ type: z.literal('swipe'), from: point, to: point }),
  z.strictObject({ type: z.literal('keys'), text: z.string().min(1).max(MAX_TYPED_CHARACTERS) }),
  z.strictObject({ type: z.literal('home') }),
]);

export function mirrorHandlers(owner: OwnerApi, window: BrowserWindow): Handlers<Names> {
  const feed = new FrameFeed(owner);
  window.on('closed', () => feed.stop());
  return {
    nextFrame: { payload: onePhone, run: ({ phone }) => feed.next(phone) },
    perform: {
      payload: z.strictObject({ phone: phoneName, gesture }),
      run: (request) => owner.perform(request.phone, request.gesture),
    },
    saveScreenshot: {
      payload: z.strictObject({ png: z.instanceof(Uint8Array) }),
      run: ({ png }) => saveAs(window, { stem: 'screenshot', extension: 'png', content: () => png }),
    },
    copyPictureAt: {
      payload: point,
      // Electron 41 and 45 have no clipboard call for images in common, and the page has no permissions.
      run: ({ x, y }) => {
        const zoom = window.webContents.getZoomFactor();
        window.webContents.copyImageAt(Math.round(x * zoom), Math.round(y * zoom));
      },
    },
  };
}
