// Puts a saved crawl to the real tools and the default policy, with no browser.
import type { ApprovalView } from '../../src/preload/contract/approval.ts';
import { onScreen } from './phone/browser-phone.ts';
import type { Device, View } from './phone/device.ts';
import { startRigOn } from './phone/rig.ts';
import { application, bar } from './phone/safari.ts';
import type { CrawledState, Press } from './saved-crawl.ts';
import { callApproving, doStep, type Step } from './steps.ts';

export interface ScoredPress extends Press {
  after: Step[];
  cards: ApprovalView[];
}

const BLANK: View = { root: application([], bar('', true, { address() {}, back() {} }), []) };

/** Shows the next of its views after each input, and a blank page when they run out. */
class Replay implements Device {
  views: View[] = [];

  constructor(public picture: Buffer) {}

  view = async (): Promise<View> => this.views[0] ?? BLANK;
  screenshot = async (): Promise<Buffer> => this.picture;
  act = async (): Promise<void> => void this.views.shift();
}

export async function score(states: CrawledState[]): Promise<ScoredPress[]> {
  const white = await onScreen();
  const replay = new Replay(white);
  const scored: ScoredPress[] = [];
  for (const { steps, views, presses } of states) {
    for (const press of presses) {
      // A new host for each press, so that none is judged by what an earlier one left behind.
      const rig = await startRigOn(replay);
      try {
        replay.views = [BLANK, ...views];
        for (const step of steps) await doStep(rig, step);
        if (replay.views.length !== 1) throw new Error('The tools now send other inputs than they did. Crawl again.');
        replay.views = [press.view];
        replay.picture = press.picture ? Buffer.from(press.picture, 'base64') : white;
        await rig.call('elements');
        const at = { x: Math.round(press.at.x), y: Math.round(press.at.y) };
        const { cards, refusal, text } = await callApproving(rig, { tool: 'tap', args: at });
        if (refusal) throw new Error(`The tap on “${press.label}” was refused: ${text}`);
        scored.push({ ...press, after: steps, cards });
      } finally {
        await rig.close();
      }
    }
  }
  return scored;
}
