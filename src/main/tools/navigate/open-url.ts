import { z } from 'zod';
import { appOpenedBy } from '../../driver/apple-apps.ts';
import { invalid } from '../../refusal.ts';
import { curlyQuoted } from '../../screen/text.ts';
import { defineTool } from '../tool.ts';

export const openUrl = defineTool({
  name: 'phone_open_url',
  kind: 'input',
  summary: 'Open a link',
  description: ['Open a URL.'],
  details: ['A new site or another scheme needs approval.'],
  arguments: z.strictObject({ url: z.string().max(8192) }),
  asked: ({ url }, quoted) => `Open ${quoted(url)}`,
  prepare: ({ url: given }) => {
    if (!URL.canParse(given)) throw invalid('`url` is not a whole URL.', 'Start it with its scheme, such as https://.');
    // The phone gets the parsed form, so that it cannot read the URL differently from the gate.
    const url = new URL(given);
    // As it was given, a host could be drawn with letters that only look like another's.
    const shown = given.toLowerCase().includes(url.hostname) ? given : url.href;
    return (phone) =>
      phone.perform({
        inputs: [{ type: 'url', url: url.href }],
        verb: 'Open',
        object: `the link ${curlyQuoted(phone.redact(shown))}`,
        agentText: url.href,
        leadsTo: appOpenedBy(url) ?? null,
      });
  },
});
