import { z } from 'zod';
import { messageOf, Refusal } from '../../refusal.ts';
import { type ListingOptions, refusalToList } from '../../screen/listing.ts';
import { quote } from '../../screen/text.ts';
import { saysLittle } from '../../session/input/verifier.ts';
import type { Reading } from '../../session/output/read-context.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { selectorSchema } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { sceneForPicture } from './picture-scene.ts';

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
      const scene = await (ocr === 'off' ? reading.look() : sceneForPicture(reading));
      const options = { ...filter, includeHidden };
      if (ocr === 'force' || (ocr === 'auto' && saysLittle(scene.view))) {
        return { text: await showWithOcr(reading, scene, options) };
      }
      const failure = refusalToList(scene.view);
      if (failure) throw failure;
      return { text: reading.show(scene, options) };
    },
});

/** An OCR failure does not fail the read, but losing sight of the phone does. */
async function showWithOcr(reading: Reading, first: Scene, options: ListingOptions): Promise<string> {
  try {
    const { scene, capture } = await reading.capture(first);
    const drawn = await reading.readText(capture);
    const screen = reading.show(scene, { ...options, drawn });
    return drawn.length > 0 ? screen : `${screen}\nnotice: OCR found no text.`;
  } catch (error) {
    if (reading.signal.aborted || (error instanceof Refusal && error.code !== 'device_error')) throw error;
    return `${reading.show(first, options)}\nnotice: OCR failed: ${quote(reading.redact(messageOf(error)))}`;
  }
}
