import { z } from 'zod';
import { listedRows } from '../../screen/screen.ts';
import { defineTool } from '../tool.ts';
import { sceneForPicture } from './picture-scene.ts';

export const screenshot = defineTool({
  name: 'phone_screenshot',
  effect: 'read',
  summary: 'Took a screenshot',
  description: [
    'A JPEG of the screen, one pixel per point, with private text masked.',
    'annotate draws the row indexes and lists the rows.',
  ],
  arguments: z.strictObject({ annotate: z.boolean().optional() }),
  prepare:
    ({ annotate }) =>
    async (reading) => {
      const { capture, scene } = await reading.capture(await sceneForPicture(reading));
      const marks = annotate
        ? listedRows(scene.view).map(({ index, rect }) => ({ text: `e${index}`, rect }))
        : undefined;
      const { jpeg, checked } = await reading.picture(capture, marks);
      const { width, height } = scene.view.size;
      const lines = [
        annotate ? reading.show(scene) : `size=${width}x${height}`,
        ...(checked ? [] : ['notice: this picture could not be checked for private text.']),
      ];
      return { text: lines.join('\n'), image: jpeg };
    },
});
