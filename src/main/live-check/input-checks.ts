import { HOME_SCREEN } from '../driver/input.ts';
import type { ListedRow, ScreenReport } from '../screen/listed.ts';
import { parsePageSource } from '../screen/page-source.ts';
import { readScreen } from '../screen/screen.ts';
import { withFocusIn } from '../session/observe/tapped-field.ts';
import { RETYPED } from '../tools/typing/replacing.ts';
import { sleep, timed } from '../waiting.ts';
import { type LiveCheck, skipped } from './check.ts';
import type { CheckedPhone } from './checked-phone.ts';
import { generalRow } from './general-row.ts';
import { NO_INSTRUMENTS } from './instruments.ts';

const SEARCH_FIELD = { kind: 'SearchField', index: 0 };
/** It finds nothing in Settings, and has an accent, which is on no key. */
const SEARCH_TEXT = 'Tapwarden café 42';
const PLAIN_TEXT = 'Tapwarden';
const LATER_MS = 500;
const NO_SEARCH = 'Settings shows no search field.';

export const taps: LiveCheck = {
  id: 'tap',
  assumption: 'A tap opens the row that it aims at',
  async run(phone) {
    const before = await phone.readSettings();
    const selector = generalRow(before.rows);
    if (!selector) return skipped('No row is known to be General, and no other is known to be harmless.');
    await phone.attempt({ scroll: { direction: 'down', until: selector, max_scrolls: 3 } });
    const first = await phone.attempt({ tap_element: { selector } });
    // After a tap with no effect, the next in that app is XCTest's own.
    const wasDropped = !first.passed && phone.instruments?.hasStream;
    if (!first.passed && !wasDropped) throw new Error(first.why);
    const ms = wasDropped ? await phone.act({ tap_element: { selector } }) : first.ms;
    const after = await phone.readSettings();
    // Since iOS 18 the page's name may head its list, and not its bar.
    const isNamed = after.title === selector.label || after.rows.some(({ label }) => label?.startsWith(selector.label));
    if (!isNamed || after.title === before.title)
      return { result: 'failed', detail: 'The screen changed, but not to a page named General.', ms };
    return wasDropped
      ? { result: 'note', detail: 'A brief tap did nothing, so taps in Settings fall back to the slower kind.', ms }
      : { result: 'held', detail: 'General opened.', ms };
  },
};

export const goesBack: LiveCheck = {
  id: 'back',
  assumption: 'Back leaves a page',
  needs: taps,
  async run(phone) {
    const before = await phone.readSettings();
    const ms = await phone.act({ press: { name: 'back' } });
    const after = await phone.readSettings();
    return after.title !== before.title && generalRow(after.rows)
      ? { result: 'held', detail: 'The first page is back.', ms }
      : { result: 'failed', detail: 'The screen changed, but not to the first page.', ms };
  },
};

export const answersEarly: LiveCheck = {
  id: 'quick',
  assumption: 'An action’s quick read agrees with a full one',
  needs: goesBack,
  async run(phone) {
    const selector = generalRow((await phone.readSettings()).rows);
    if (!selector) return skipped('General is not in view.');
    const { value: reply, ms } = await timed(() => phone.call('phone_tap_element', { selector }));
    await sleep(LATER_MS, phone.signal);
    const full = (await phone.call('phone_elements', { ocr: 'off' })).fields as ScreenReport;
    const [then, later] = [(reply.fields as Partial<ScreenReport>).rows ?? [], full.rows].map(placesOf);
    return then === later
      ? { result: 'held', detail: 'The same rows, in the same places.', ms }
      : { result: 'note', detail: 'The rows differ. If the page was still filling, raise timing.settle_ms.', ms };
  },
};

export const typesAtOnce: LiveCheck = {
  id: 'keys',
  assumption: 'Keys can follow a tap on a field at once',
  async run(phone) {
    if (!phone.instruments) return skipped(NO_INSTRUMENTS);
    if (!phone.instruments.hasStream) return skipped('They do so only with a stream.');
    if (!(await showsEmptySearch(phone))) return skipped(NO_SEARCH);
    const { reader } = phone.instruments;
    const before = readScreen(parsePageSource(await reader.source(true, phone.signal)));
    const { passed, ms } = await phone.attempt({ type: { selector: SEARCH_FIELD, text: PLAIN_TEXT } });
    if (!passed)
      return {
        result: 'note',
        detail: 'They did not read back, so typing in Settings falls back to a read first.',
        ms,
      };
    const focus = await reader.focus(phone.signal);
    return before.rows.some((row) => focus && withFocusIn(row, before, focus))
      ? { result: 'held', detail: `${PLAIN_TEXT.length} characters, and none was lost.`, ms }
      : { result: 'note', detail: 'This field changes as it takes the focus, so its keys may wait for a read.', ms };
  },
};

export const focuses: LiveCheck = {
  id: 'focus',
  assumption: 'A tapped field reports the focus',
  async run(phone) {
    if (!(await showsEmptySearch(phone))) return skipped(NO_SEARCH);
    const ms = await phone.act({ tap_element: { selector: SEARCH_FIELD } });
    const screen = await phone.readSettings();
    const keyboard = screen.keyboard ? 'The keyboard is in the tree.' : 'No keyboard is in the tree.';
    if (searchField(screen)?.focused) return { result: 'held', detail: keyboard, ms };
    return { result: screen.keyboard ? 'note' : 'failed', detail: `It reports none. ${keyboard}`, ms };
  },
};

export const types: LiveCheck = {
  id: 'type',
  assumption: 'Typed text reads back',
  async run(phone) {
    if (!searchField(await phone.readSettings())) return skipped(NO_SEARCH);
    const ms = await phone.act({ type: { selector: SEARCH_FIELD, text: SEARCH_TEXT } });
    const value = searchField(await phone.readSettings())?.value ?? '';
    return value.normalize() === SEARCH_TEXT
      ? { result: 'held', detail: `${SEARCH_TEXT.length} characters in the search field, one with an accent.`, ms }
      : { result: 'note', detail: `${SEARCH_TEXT.length} characters became ${value.length}, not all the same.`, ms };
  },
};

export const replaces: LiveCheck = {
  id: 'replace',
  assumption: 'Arrow keys move the caret',
  needs: types,
  async run(phone) {
    const { passed, ms, why } = await phone.attempt({
      type: { selector: SEARCH_FIELD, replace: 'warden', text: 'water' },
    });
    if (!passed) return { result: 'failed', detail: why, ms };
    return why.includes(RETYPED)
      ? { result: 'note', detail: 'They do not, so a word can be changed only near the caret.', ms }
      : { result: 'held', detail: 'The first word was changed in place.', ms };
  },
};

export const clears: LiveCheck = {
  id: 'clear',
  assumption: 'A field can be emptied',
  async run(phone) {
    if (!searchField(await phone.readSettings())?.value) return skipped('Nothing was typed.');
    const ms = await phone.act({ type: { selector: SEARCH_FIELD, text: '', clear: true } });
    return searchField(await phone.readSettings())?.value
      ? { result: 'failed', detail: 'It still reads as holding text.', ms }
      : { result: 'held', detail: 'Its placeholder is not taken for text.', ms };
  },
};

export const goesHome: LiveCheck = {
  id: 'home',
  assumption: 'Home leaves the app',
  async run(phone) {
    const ms = await phone.act({ press: { name: 'home' } });
    const { front_app: app } = await phone.status();
    return app === HOME_SCREEN
      ? { result: 'held', detail: 'The Home Screen is in front.', ms }
      : { result: 'failed', detail: 'The Home Screen is not reported as the app in front.', ms };
  },
};

async function showsEmptySearch(phone: CheckedPhone): Promise<boolean> {
  await phone.openSettings();
  if (searchField(await phone.readSettings())) return true;
  // Before iOS 18 the field is folded away above the list.
  await phone.attempt({ scroll: { direction: 'up' } });
  return searchField(await phone.readSettings()) !== undefined;
}

function placesOf(rows: ListedRow[]): string {
  return JSON.stringify(rows.map(({ kind, label, rect }) => [kind, label, rect]));
}

function searchField({ rows }: ScreenReport): ListedRow | undefined {
  return rows.find(({ kind, hidden }) => kind === SEARCH_FIELD.kind && !hidden);
}
