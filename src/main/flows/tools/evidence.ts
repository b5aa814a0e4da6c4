import { base64 } from '../../audit/trace-source.ts';
import { Refusal } from '../../refusal.ts';
import { nearestDifference } from '../../screen/difference.ts';
import { formatListing, formatNotices, formatRow } from '../../screen/format.ts';
import type { Listing } from '../../screen/listed.ts';
import { listedRow } from '../../screen/listing.ts';
import { nearMisses } from '../../screen/near-misses.ts';
import type { Sought } from '../../screen/selector.ts';
import { curlyQuoted } from '../../screen/text.ts';
import type { SequenceContext } from '../../session/contexts/job-context.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import type { Evidence } from '../report.ts';

export function takeScreenshot(name: string, job: SequenceContext): Promise<Uint8Array> {
  const summary = `Took the screenshot ${curlyQuoted(job.redact(name))}`;
  return job.read({ tool: 'phone_screenshot', arguments: {}, summary }, async (phone) =>
    maskedPicture(phone, await phone.lookForPicture()),
  );
}

/** It never fails: the failure that it documents matters more. */
export async function gatherEvidence(sought: Sought | undefined, job: SequenceContext): Promise<Evidence> {
  const use = { tool: 'phone_screenshot', arguments: {}, summary: 'Kept the screen of a failure' };
  const gather = async (phone: ReadContext): Promise<Evidence> => {
    await phone.checkpoint('a step failed');
    const scene = await phone.lookForPicture();
    const { title, alert, rows } = scene.view;
    const alike = sought ? nearMisses(rows, typeof sought === 'string' ? { label: sought } : sought) : [];
    return {
      screen: screenForPeople(phone.show(scene)),
      picture: await maskedPicture(phone, scene).then(base64, () => undefined),
      differs: typeof sought === 'object' ? nearestDifference(scene.view, sought, job.redact) : undefined,
      title,
      alert: alert?.text,
      buttons: alert?.buttons,
      nearest: alike.map((row) => ({ line: formatRow(listedRow(row, false)), name: row.label ?? row.placeholder })),
    };
  };
  return job.read(use, gather).catch(() => ({}));
}

/** The rows as an agent reads them, without the snapshot token, the offers and the advice that only an agent can use. */
function screenForPeople({ omitted, capture, ...listing }: Listing): string {
  const notices = [
    ...(capture === 'whole' ? [] : [`the tree is not whole (${capture}), so rows may be missing.`]),
    ...(omitted ? [`${omitted.count} of ${omitted.of} rows are left out.`] : []),
  ];
  const { head, lines } = formatListing({ ...listing, capture: 'whole' }, formatNotices(notices));
  return [head.join(' '), ...lines].join('\n');
}

/** These pictures end up in files, so one that could not be checked is not kept. */
async function maskedPicture(phone: ReadContext, scene: Scene): Promise<Uint8Array> {
  const { jpeg, checked } = await phone.mask((await phone.screenshot(scene)).picture);
  if (checked) return jpeg;
  throw new Refusal('device_error', 'The picture could not be checked for private text.', 'Try again.');
}
