import { parsePageSource } from '../screen/page-source.ts';
import { tryInference } from '../screen/visibility.ts';
import type { StatusResult } from '../tools/supervision/status.ts';
import { timed } from '../waiting.ts';
import { type LiveCheck, skipped } from './check.ts';
import { SETTINGS } from './checked-phone.ts';
import { NO_INSTRUMENTS } from './instruments.ts';

/** Every action ends in such a read, so past this the phone feels stuck. */
const SLOW_READ_MS = 4000;
/** The states of a lab's phone in which the next read asks for one. */
const NONE_HELD: StatusResult['state'][] = ['idle', 'queued', 'stopped'];
const INFERENCE = {
  agrees: 'Frames alone give the same rows.',
  differs: 'Frames alone give other rows, so actions in Settings fall back to asking.',
  declines: 'Frames alone cannot tell here, so actions on this page fall back to asking.',
};

export const answers: LiveCheck = {
  id: 'ready',
  assumption: 'WebDriverAgent answers',
  isEssential: true,
  async run(phone) {
    // A lab's status says nothing of a phone until one is held, and the wait for it is no part of any step's time.
    if (NONE_HELD.includes((await phone.status()).state)) await phone.waitInQueue();
    const { value: status, ms } = await timed(() => phone.status());
    const { drivable, state, next_step: nextStep = 'The wait for a phone ended.' } = status;
    return drivable && state !== 'idle'
      ? { result: 'held', detail: 'The phone can be driven.', ms }
      : { result: 'failed', detail: `${state}: ${nextStep}` };
  },
};

export const launches: LiveCheck = {
  id: 'launch',
  assumption: 'Settings opens',
  isEssential: true,
  run: async (phone) => ({ result: 'held', detail: 'Quit and opened again.', ms: await phone.openSettings() }),
};

export const reads: LiveCheck = {
  id: 'read',
  assumption: 'The screen reads as rows',
  isEssential: true,
  async run(phone) {
    const { value: screen, ms } = await timed(() => phone.readSettings());
    const { rows, size, capture } = screen;
    const shown = rows.filter(({ hidden }) => !hidden).length;
    const detail = `${shown} rows shown and ${rows.length - shown} hidden, on ${size.width}×${size.height} pt.`;
    if (shown === 0) return { result: 'failed', detail, ms };
    return capture === 'whole'
      ? { result: 'held', detail, ms }
      : { result: 'note', detail: `${detail} The tree is ${capture}.`, ms };
  },
};

export const visibility: LiveCheck = {
  id: 'visibility',
  assumption: 'What is visible can be told cheaply',
  async run({ instruments, signal }) {
    if (!instruments) return skipped(NO_INSTRUMENTS);
    const without = await fasterOfTwo(() => instruments.reader.source(false, signal));
    const { value: source, ms } = await fasterOfTwo(() => instruments.reader.source(true, signal));
    const { nodes, depth, bundleId } = parsePageSource(source);
    const detail = `${nodes.length} nodes, ${depth} deep: ${ms} ms with visibility, ${without.ms} ms without.`;
    if (nodes.every(({ visible }) => visible === undefined))
      return { result: 'failed', detail: `${detail} No node says whether it is visible.`, ms };
    if (bundleId !== SETTINGS) return { result: 'note', detail: `${detail} The tree does not name Settings.`, ms };
    const inference = tryInference(source);
    const isFine = ms <= SLOW_READ_MS && inference === 'agrees';
    return { result: isFine ? 'held' : 'note', detail: `${detail} ${INFERENCE[inference]}`, ms };
  },
};

/** One read may have waited behind another of WebDriverAgent's commands. */
async function fasterOfTwo(read: () => Promise<string>): Promise<{ value: string; ms: number }> {
  const [first, second] = [await timed(read), await timed(read)];
  return first.ms < second.ms ? first : second;
}
