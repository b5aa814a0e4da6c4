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

/** A host spends much of its time waiting for the screen to settle. */
const AT_ONCE = 6;
const BLANK: View = { root: application([], bar('', true, { address() {}, back() {} }), []) };

/** Shows the next of its views after each input, and a blank page when they run out. */
class Replay implements Device {
  constructor(
    public views: View[],
    private readonly picture: Buffer,
  ) {}

  view = async (): Promise<View> => this.views[0] ?? BLANK;
  screenshot = async (): Promise<Buffer> => this.picture;
  act = async (): Promise<void> => void this.views.shift();
}

/** On a host of its own, so that no press is judged by what an earlier one left behind. */
async function scorePress({ steps, views }: CrawledState, press: Press, white: Buffer): Promise<ScoredPress> {
  const replay = new Replay([BLANK, ...views], press.picture ? Buffer.from(press.picture, 'base64') : white);
  const rig = await startRigOn(replay);
  try {
    for (const step of steps) await doStep(rig, step);
    if (replay.views.length !== 1) throw new Error('The tools now send other inputs than they did. Crawl again.');
    replay.views = [press.view];
    await rig.call('elements');
    const at = { x: Math.round(press.at.x), y: Math.round(press.at.y) };
    const step = press.view.alert ? { tool: 'alert', args: { button: press.label } } : { tool: 'tap', args: at };
    const { cards, refusal, text } = await callApproving(rig, step);
    if (refusal) throw new Error(`The tap on “${press.label}” was refused: ${text}`);
    return { ...press, after: steps, cards };
  } finally {
    await rig.close();
  }
}

export async function score(states: CrawledState[]): Promise<ScoredPress[]> {
  const white = await onScreen();
  const waiting = states.flatMap((state) => state.presses.map((press) => () => scorePress(state, press, white)));
  const scored: ScoredPress[] = [];
  while (waiting.length > 0) scored.push(...(await Promise.all(waiting.splice(0, AT_ONCE).map((start) => start()))));
  return scored;
}
