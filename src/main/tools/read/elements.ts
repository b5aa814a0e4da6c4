import { z } from 'zod';
import { messageOf, Refusal } from '../../refusal.ts';
import { saysLittle } from '../../screen/drawn-content.ts';
import { formatNotices, formatScreen } from '../../screen/format.ts';
import type { ScreenReport } from '../../screen/listed.ts';
import { type ListingOptions, refusalToList } from '../../screen/listing.ts';
import { quote } from '../../screen/text.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { selectorSchema } from '../targets/target.ts';
import { defineTool } from '../tool.ts';

interface ScreenResult {
  screen: ScreenReport;
  notices: string[];
}

export const elements = defineTool({
  name: 'phone_elements',
  kind: 'read',
  summary: 'Read the screen',
  description: [
    'Read the screen as text. Far cheaper than a screenshot.',
    'A row is: e<index> kind "label" id value x,y,width,height states. `asks` means pressing it needs approval.',
    'query: substring of any text, in any case.',
    'selector: every given field holds exactly. name is the identifier, else the label. index picks the nth match.',
    'Its below, above and within take text or a selector; a target is the nearest match. Every tool takes this selector.',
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
    async (phone) => {
      const scene = await (ocr === 'off' ? phone.look() : phone.lookForPicture());
      const options = { ...filter, includeHidden };
      if (ocr === 'force' || (ocr === 'auto' && saysLittle(scene.view))) {
        return showWithOcr(phone, scene, options);
      }
      const failure = refusalToList(scene.view);
      if (failure) throw failure;
      return { screen: phone.show(scene, options), notices: [] };
    },
  render: ({ screen, notices }: ScreenResult) => [...formatScreen(screen), ...formatNotices(notices)],
});

/** An OCR failure does not fail the read, but losing sight of the phone does. */
async function showWithOcr(phone: ReadContext, first: Scene, options: ListingOptions): Promise<ScreenResult> {
  try {
    const { scene, picture } = await phone.screenshot(first);
    const drawn = await phone.readText(picture);
    return {
      screen: phone.show(scene, { ...options, drawn }),
      notices: drawn.length > 0 ? [] : ['OCR found no text.'],
    };
  } catch (error) {
    if (phone.signal.aborted || (error instanceof Refusal && error.code !== 'device_error')) throw error;
    return { screen: phone.show(first, options), notices: [`OCR failed: ${quote(phone.redact(messageOf(error)))}`] };
  }
}
