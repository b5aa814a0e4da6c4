import { z } from 'zod';
import { centreOf } from '../../preload/contract/geometry.ts';
import { messageOf, Refusal } from '../refusal.ts';
import { BUDGET } from '../screen/format.ts';
import { loosely, quote } from '../screen/text.ts';
import { saysLittle } from '../session/observer.ts';
import type { Reading } from '../session/reading.ts';
import type { Scene } from '../session/snapshots.ts';
import { selectorSchema } from './target.ts';
import { defineTool } from './tool.ts';

export const elements = defineTool({
  name: 'phone_elements',
  effect: 'read',
  summary: 'Read the screen',
  description: [
    'Read the screen as text. Far cheaper than a screenshot.',
    'A row is: e<index> kind "label" id value x,y,width,height states. `asks` means pressing it needs approval.',
    'query: substring of any text, in any case.',
    'selector: every given field holds exactly. name is the identifier, else the label. index picks the nth match.',
    'ocr: auto reads drawn text when the tree has no controls. Tap such text with phone_tap.',
  ],
  arguments: z.strictObject({
    query: z.string().optional(),
    selector: selectorSchema.optional(),
    limit: z.int().min(0).optional(),
    include_hidden: z.boolean().optional(),
    ocr: z.enum(['off', 'auto', 'force']).optional(),
  }),
  prepare:
    ({ ocr = 'off', include_hidden: includeHidden, ...filter }) =>
    async (reading) => {
      const first = await reading.look();
      const wantsOcr = ocr === 'force' || (ocr === 'auto' && saysLittle(first.view));
      if (!wantsOcr && first.view.capture === 'failed') {
        const message =
          'The capture failed: the phone gave a tree with no usable elements, which says nothing about the screen.';
        throw new Refusal('device_error', message, 'Read again, or use ocr="auto" or phone_screenshot.');
      }
      const { scene, lines } = wantsOcr ? await ocrLines(reading, first, filter.query) : { scene: first, lines: [] };
      return { text: [reading.show(scene, { ...filter, includeHidden }), ...lines].join('\n') };
    },
});

/** An OCR failure does not fail the read, but losing sight of the phone does. */
async function ocrLines(reading: Reading, first: Scene, query = ''): Promise<{ scene: Scene; lines: string[] }> {
  try {
    const { scene, capture } = await reading.capture(first);
    const found = (await reading.readText(capture)).filter(({ text }) => loosely(text).includes(loosely(query)));
    const lines = found.slice(0, BUDGET.rows).map(({ text, rect }) => {
      const { x, y } = centreOf(rect);
      return `ocr ${quote(text)} x=${x} y=${y}`;
    });
    if (found.length > lines.length) lines.push(`notice: ${found.length - lines.length} more OCR lines left out.`);
    return { scene, lines: found.length > 0 ? lines : ['notice: OCR found no text.'] };
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'device_error') throw error;
    return { scene: first, lines: [`notice: OCR failed: ${quote(reading.redact(messageOf(error)))}`] };
  }
}
