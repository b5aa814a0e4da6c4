import { z } from 'zod';
import { textsIn } from '../../../preload/contract/plain-data.ts';
import { isRedacted } from '../../policy/typed-secrets.ts';
import { invalid, Refusal } from '../../refusal.ts';
import { nearestDifference } from '../../screen/difference.ts';
import { isMostlyDrawn } from '../../screen/drawn-content.ts';
import { formatNotices, formatScreen } from '../../screen/format.ts';
import type { ScreenReport } from '../../screen/listed.ts';
import { listedRows, type Screen } from '../../screen/screen.ts';
import { matchSelector, type Sought } from '../../screen/selector.ts';
import { loosely, plain } from '../../screen/text.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import { monotonicNow } from '../../waiting.ts';
import { filterFor, inFront, isBehindAlert, isInBlocks, rowsShowing } from '../targets/sought.ts';
import { selectorSchema } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { type OcrRead, readWithOcr } from './drawn-text.ts';

interface WaitResult {
  result: 'found' | 'absent';
  screen: ScreenReport;
  notices: string[];
}

export const waitFor = defineTool({
  name: 'phone_wait_for',
  kind: 'read',
  continuable: true,
  summary: 'Waited for the screen',
  description: ['Wait for text or a selector to show, or be absent.'],
  details: ['Drawn text counts. timeout_s is 10 by default.'],
  arguments: z.strictObject({
    text: z.string().min(1).optional(),
    selector: selectorSchema.optional(),
    absent: z.boolean().optional(),
    timeout_s: z.number().min(0).max(600).optional(),
  }),
  prepare: ({ text, selector, absent = false, timeout_s: seconds = 10 }) => {
    const sought = text ?? selector;
    if (sought === undefined || (text && selector)) throw invalid('Give either `text` or `selector`.');
    if (text && !plain(text)) throw invalid('`text` is blank, so any screen would match it.');
    return async (phone) => {
      assertVisibleToAgents(sought, phone);
      const giveUpAt = monotonicNow() + seconds * 1000;
      for (let seen = await phone.look(); ; seen = await phone.lookIfChanged()) {
        const needsOcr = text !== undefined && isMostlyDrawn(seen.view) && obstacleTo(text, false, seen.view);
        const read: OcrRead = needsOcr ? await readWithOcr(phone, seen) : { scene: seen, notices: [] };
        const obstacle = needsOcr ? drawnObstacleTo(text, absent, read) : obstacleTo(sought, absent, seen.view);
        if (!obstacle) return absent ? absence(phone, read) : presence(sought, phone, read);
        if (monotonicNow() >= giveUpAt) {
          throw new Refusal('timeout', `After ${seconds} s, ${obstacle}.`, 'Look at the screen.', {
            screen: phone.targets.screenText(read.scene, { drawn: read.drawn }),
            differs:
              selector && !absent
                ? nearestDifference(read.scene.view, selector, (said) => phone.redact(said))
                : undefined,
          });
        }
        await phone.pause();
        await phone.checkpoint(`still waiting, as ${obstacle}`);
      }
    };
  },
  render: ({ result, screen, notices }: WaitResult) => [...formatScreen(screen, [result]), ...formatNotices(notices)],
});

function presence(sought: Sought, phone: ReadContext, { scene, drawn }: OcrRead): WaitResult {
  const isRow = rowsShowing(sought, scene.view).length > 0;
  return { result: 'found', screen: phone.show(scene, isRow ? filterFor(sought) : { drawn }), notices: [] };
}

function absence(phone: ReadContext, { scene, drawn }: OcrRead): WaitResult {
  const screen = phone.show(scene, { drawn });
  const { title, alert, rows, hidden } = screen;
  const texts = [
    [title, alert?.text, alert?.buttons, hidden?.labels, drawn?.map(({ text }) => text)].flat(),
    ...rows.map(({ label, identifier, value, placeholder }) => [label, identifier, value, placeholder]),
  ].flat();
  const hasRedacted = texts.some((text) => text && isRedacted(text));
  const notices = [
    hasRedacted && 'redacted text was not searched.',
    drawn && 'this rests on OCR, which can miss text.',
  ];
  return { result: 'absent', screen, notices: notices.filter((notice) => typeof notice === 'string') };
}

export function assertVisibleToAgents(sought: Sought, phone: ReadContext): void {
  if (textsIn(sought).every((text) => phone.redact(text) === text)) return;
  throw new Refusal(
    'not_supported',
    'That text would be redacted, so it can be proved neither present nor absent.',
    'Wait for other text.',
  );
}

/** On a drawn screen, text is absent only if OCR read other text there and not this. */
function drawnObstacleTo(text: string, absent: boolean, { scene: { view }, drawn }: OcrRead): string | undefined {
  const isDrawn = loosely(drawn?.map((each) => each.text).join(' ') ?? '').includes(loosely(text));
  if (isDrawn || !obstacleTo(text, false, view)) return absent ? 'it is still on screen' : undefined;
  if (!absent) return drawn ? 'it is not on screen, in the tree or by OCR' : 'it is not in the tree, and OCR failed';
  if (drawn?.length && view.capture === 'empty') return undefined;
  return obstacleTo(text, true, view) ?? (drawn ? undefined : 'OCR failed, so drawn text might still match');
}

/** What still stands in the way, if anything. */
export function obstacleTo(sought: Sought, absent: boolean, screen: Screen): string | undefined {
  let present: boolean;
  try {
    const front = inFront(screen);
    present = isInBlocks(sought, front) || rowsShowing(sought, front).length > 0;
    if (!present && isBehindAlert(sought, screen)) return 'it lies behind an alert';
  } catch (error) {
    if (error instanceof Refusal && error.code === 'ordinal_unproven') return 'the rank is unproven';
    throw error;
  }
  if (screen.appWent && (absent || !present)) return 'the app went, and the Home Screen is in front';
  if (!absent) return present ? undefined : 'it is not on screen';
  if (present) return 'it is still on screen';
  if (screen.capture !== 'whole') return `the tree is ${screen.capture}, which proves no absence`;
  const rows = listedRows(screen);
  if (rows.length === 0 && !screen.title && !screen.alert) return 'the tree shows nothing, which proves no absence';
  const mightMatch = rows.some((row) =>
    typeof sought === 'string' ? row.valueCut : matchSelector(row, sought) === undefined,
  );
  return mightMatch ? 'a row with an unknown value or state might still match' : undefined;
}
