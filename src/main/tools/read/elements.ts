import { z } from 'zod';
import { nearestDifference } from '../../screen/difference.ts';
import { saysLittle } from '../../screen/drawn-content.ts';
import { formatNotices, formatScreen } from '../../screen/format.ts';
import type { ScreenReport } from '../../screen/listed.ts';
import { refusalToList } from '../../screen/listing.ts';
import { selectorSchema } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { readWithOcr } from './drawn-text.ts';

interface ScreenResult {
  screen: ScreenReport;
  notices: string[];
}

export const elements = defineTool({
  name: 'phone_elements',
  kind: 'read',
  summary: 'Read the screen',
  description: [
    'Read the screen as rows: e4 kind "label" value states. asks: pressing needs approval.',
    'query is part of any text. ocr reads drawn text.',
  ],
  details: [
    'In a selector, name is the identifier, else the label, and index picks the nth match.',
    'Its below, above and within take text or a selector; a target is the nearest match. Every tool takes this selector.',
    'ocr: auto reads drawn text when the tree has no controls. Tap such text with phone_tap.',
  ],
  arguments: z.strictObject({
    query: z.string().optional(),
    selector: selectorSchema.optional(),
    limit: z.int().min(0).optional(),
    offset: z.int().min(0).optional(),
    include_hidden: z.boolean().optional(),
    ocr: z.enum(['off', 'auto', 'force']).optional(),
  }),
  prepare:
    ({ ocr = 'off', include_hidden: includeHidden, ...filter }) =>
    async (phone) => {
      const scene = await (ocr === 'off' ? phone.look() : phone.lookForPicture());
      const options = { ...filter, includeHidden };
      if (ocr === 'force' || (ocr === 'auto' && saysLittle(scene.view))) {
        const { scene: latest, drawn, notices } = await readWithOcr(phone, scene);
        return { screen: phone.show(latest, { ...options, drawn }), notices };
      }
      const failure = refusalToList(scene.view);
      if (failure) throw failure;
      const screen = phone.show(scene, options);
      const { selector } = filter;
      const differs =
        screen.no_match && selector && nearestDifference(scene.view, selector, (said) => phone.redact(said));
      return { screen, notices: differs ? [`the nearest miss: ${differs}.`] : [] };
    },
  render: ({ screen, notices }: ScreenResult) => [...formatScreen(screen), ...formatNotices(notices)],
});
