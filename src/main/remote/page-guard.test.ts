import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { ORIGIN, REMOTE } from '../../../testing/paired-browser.ts';
import { BUNDLE, NO_AUTOMATIC_HALTS, type Rig, startRig } from '../../../testing/rig.ts';
import { PAGE_TITLE } from '../../preload/contract/remote.ts';
import type { AppMaker } from '../practice/apps/install.ts';
import { text } from '../practice/picture/shapes.ts';
import { label, textButton } from '../practice/ui/elements.ts';
import { at } from '../practice/ui/geometry.ts';
import type { View } from '../practice/ui/view.ts';
import { Vision } from '../vision/vision.ts';
import { PageGuard } from './page-guard.ts';

const VIEWER = 'com.example.viewer';
const HEADING = at(16, 70, 358, 44);

let heading: View;
let rig: Rig;

const viewer: AppMaker = (phone) => ({
  bundleId: VIEWER,
  name: 'Viewer',
  icon: { glyph: 'compass', fill: ['#2fd0ff', '#1668f0'] },
  root: () => [heading, textButton(at(16, 400, 358, 44), 'Next', () => phone.record('sent', 'a yes'))],
});
/** A web view that the tree says nothing about. */
const drawn = (words: string): View => ({
  kind: 'WebView',
  rect: HEADING,
  paint: [text(HEADING, words, { size: 17 })],
});

beforeAll(async () => {
  const policy = { ...NO_AUTOMATIC_HALTS, enabled: false };
  rig = await startRig({ apps: [viewer], config: { remote: REMOTE, policy } });
});
afterAll(() => rig.close());

async function expectRefused(...calls: [tool: string, args?: object][]): Promise<void> {
  const before = rig.sent().length;
  for (const [tool, args] of calls) {
    const { refusal, image } = await rig.call(tool, args);
    expect([tool, refusal?.error, image]).toEqual([tool, 'app_not_allowed', undefined]);
  }
  expect(rig.sent().slice(before)).toEqual([]);
}

it('refuses the address in a link, in typed text and on the clipboard, even with the gate off', async () => {
  await rig.must('open_url', { url: 'https://example.com/other' });
  await rig.must('tap_element', { selector: { label: 'Username' } });
  await expectRefused(
    ['open_url', { url: `${ORIGIN.toUpperCase()}:8443/x` }],
    ['open_url', { url: 'https://desk。example.test.' }],
    ['open_url', { url: `https://example.com/out?to=${encodeURIComponent(ORIGIN).replaceAll('.', '%2E')}` }],
    ['type', { text: 'desk.example.test' }],
    ['clipboard', { action: 'set', text: ORIGIN }],
  );
});

it.each([PAGE_TITLE, '\u200edesk.example.test'])(
  'hides a screen that says %s, and lets the agent leave',
  async (words) => {
    heading = label(HEADING, words);
    const { text: launched } = await rig.call('launch_app', { app: VIEWER, fresh: true });
    expect(launched).toMatch(/withheld/);
    expect(launched).not.toMatch(/Next/);
    await expectRefused(['elements'], ['screenshot'], ['tap', { x: 190, y: 420 }], ['type', { text: 'a' }]);
    await rig.must('press', { name: 'home' });
  },
);

it('goes by the picture where the tree is silent, and refuses if that cannot be read', async () => {
  heading = drawn(PAGE_TITLE);
  await rig.call('launch_app', { app: VIEWER, fresh: true });
  await expectRefused(['screenshot'], ['elements', { ocr: 'force' }], ['tap', { x: 190, y: 420 }]);

  heading = drawn('Weather');
  await rig.call('launch_app', { app: VIEWER, fresh: true });
  expect((await rig.must('screenshot')).image).toBeDefined();
  vi.spyOn(Vision.prototype, 'readText').mockRejectedValue(new Error('OCR is broken'));
  expect((await rig.call('screenshot')).refusal).toBeDefined();
  expect((await rig.call('tap', { x: 190, y: 420 })).refusal).toBeDefined();
  expect(rig.phone.ledger).toEqual([]);
});

it('gives no picture of the page when the tree cannot be read at all', async () => {
  heading = label(HEADING, PAGE_TITLE);
  rig.phone.open(BUNDLE.settings);
  rig.phone.open(VIEWER);
  rig.phone.faults.failTreeReads();
  await expectRefused(['screenshot']);
});

it.each([
  ['localhost:8766/#pair', 'http://localhost:8766', true],
  ['http://127.0.0.1:8766', 'https://desk.example.test', true],
  ['localhost:3000', 'http://localhost:8766', false],
])('%s names the page at %s: %s', (words, origin, names) => {
  expect(
    new PageGuard(() => ({ origin, port: 8766 })).refusalToSend([{ type: 'keys', text: words }]) !== undefined,
  ).toBe(names);
});
