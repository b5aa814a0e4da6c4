import { z } from 'zod';
import type { Size } from '../../../preload/contract/geometry.ts';
import { formatNotices, formatScreen } from '../../screen/format.ts';
import type { ScreenReport } from '../../screen/listed.ts';
import { listedRows } from '../../screen/screen.ts';
import { defineTool } from '../tool.ts';

interface ScreenshotResult {
  image: Uint8Array;
  size: Size;
  /** With `annotate`. */
  screen?: ScreenReport;
  notices: string[];
}

export const screenshot = defineTool({
  name: 'phone_screenshot',
  kind: 'read',
  summary: 'Took a screenshot',
  description: ['A masked JPEG. Dearer than rows.'],
  details: ['One pixel per point. annotate draws the row indexes and lists the rows.'],
  arguments: z.strictObject({ annotate: z.boolean().optional() }),
  prepare:
    ({ annotate }) =>
    async (phone) => {
      const { picture, scene } = await phone.screenshot(await phone.lookForPicture());
      const marks = annotate
        ? listedRows(scene.view).map(({ index, rect }) => ({ text: `e${index}`, rect }))
        : undefined;
      const { jpeg, checked } = await phone.mask(picture, marks);
      return {
        image: jpeg,
        size: scene.view.size,
        screen: annotate ? phone.show(scene) : undefined,
        notices: checked ? [] : ['this picture could not be checked for private text.'],
      };
    },
  render: ({ size, screen, notices }: ScreenshotResult) => [
    ...(screen ? formatScreen(screen) : [`size=${size.width}x${size.height}`]),
    ...formatNotices(notices),
  ],
});
