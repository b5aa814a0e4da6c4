// Only these two modules of the peer are loaded. Its server reports usage, so it must never be imported.
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { formatElements } from '@mobilenext/mobile-mcp/lib/format-elements.js';
import { type PeerElement, WebDriverAgent } from '@mobilenext/mobile-mcp/lib/webdriver-agent.js';
import { type PracticePhone, startPracticePhone } from '../../src/main/practice/practice-phone.ts';
import { timed } from '../../src/main/waiting.ts';
import { peerTools } from './peer-tools.ts';
import { forFree, prepare } from './start.ts';
import type { Step } from './tasks.ts';
import { type Agent, type Pace, Transcript } from './transcript.ts';

const TOOLS = peerTools();
const DEVICE = '00008130-000A1B2C3D4E5F60';
/** Below this, a row may lie under a floating bar. */
const LOWEST_ROW = 730;
const MOST_SWIPES = 50;
/** A switch that spans its row toggles only at its trailing end. */
const TOGGLE_INSET = 40;

type IsMeant = (element: PeerElement) => boolean;

/**
 * mobile-mcp's own WDA client, driven as well as it can be. The agent is told for free whether its last list still
 * holds, so it lists the screen only when it must. At the fewest turns, it also knows how many swipes a row is away.
 */
class PeerRun {
  private readonly robot: WebDriverAgent;
  private listed: PeerElement[] = [];
  private calls: { name: string; arguments: object; answer: string; ms: number }[] = [];

  constructor(
    private readonly phone: PracticePhone,
    private readonly pace: Pace,
    private readonly transcript: Transcript,
  ) {
    const { hostname, port } = new URL(phone.wdaUrl);
    this.robot = new WebDriverAgent(hostname, Number(port));
  }

  async take(step: Step, isFirstOfGroup: boolean): Promise<void> {
    if ('launch' in step) return this.launch(step.launch);
    if (isFirstOfGroup && !('scrollTo' in step)) await this.list();
    if ('scrollTo' in step) return this.scrollTo(step.scrollTo);
    if ('tap' in step) return this.tap(({ label, type }) => label === step.tap && type === (step.kind ?? type));
    const isField: IsMeant = ({ identifier }) => identifier === step.into;
    // The peer does not list a secure field. Return in the field before it leads there.
    if ((await this.peek()).some(isField)) await this.tap(isField);
    else
      await this.call('press_button', { button: 'ENTER' }, 'Pressed the button', () => this.robot.pressButton('ENTER'));
    await this.call(
      'type_keys',
      { text: step.type, submit: step.submit ?? false },
      `Typed text: ${step.type}`,
      async () => {
        await this.robot.sendKeys(step.type);
        if (step.submit) await this.robot.pressButton('ENTER');
      },
    );
  }

  /** The agent needs the list to go on, so it ends a turn. */
  async list(): Promise<void> {
    const { value, ms } = await timed(() => this.robot.getElementsOnScreen());
    this.listed = value;
    const last = this.calls.at(-1);
    if (last?.name.includes('click')) this.transcript.tapsMs.push(last.ms + ms);
    this.calls.push({
      name: 'mobile_list_elements_on_screen',
      arguments: {},
      answer: formatElements(value, 'text'),
      ms,
    });
    this.endTurn();
  }

  /** Each of its tools needs the device's id, and a launch needs the app's. Both lists take no time on the phone. */
  lookUp(tool: 'available_devices' | 'apps', answer: string): void {
    this.calls.push({ name: `mobile_list_${tool}`, arguments: {}, answer, ms: 0 });
    this.endTurn();
  }

  private endTurn(): void {
    for (const turn of this.pace === 'fewest turns' ? [this.calls] : this.calls.map((call) => [call])) {
      const steps = turn.map(({ name, arguments: args }) => ({ name, arguments: args }));
      const phoneMs = turn.reduce((sum, call) => sum + call.ms, 0);
      this.transcript.addTurn({ device: DEVICE, steps }, turn.map(({ answer }) => answer).join('\n'), phoneMs);
    }
    this.calls = [];
  }

  /** It launches by go-ios, so it pays for the input and for none of WDA's waits. */
  private launch(name: string): Promise<void> {
    const apps = this.phone.apps();
    const app = apps.find((each) => each.name === name)?.bundleId ?? name;
    // A model knows the ids of Apple's own apps.
    if (!app.startsWith('com.apple.'))
      this.lookUp('apps', apps.map((each) => `${each.name} (${each.bundleId})`).join(', '));
    return this.call('launch_app', { packageName: app }, `Launched app ${app}`, async () => {
      await delay(this.phone.latency.inputMs);
      this.phone.open(app);
    });
  }

  private async tap(isMeant: IsMeant): Promise<void> {
    const now = (await this.peek()).findLast(isMeant);
    if (!now) throw new Error('The peer does not list the target.');
    if (!isDeepStrictEqual(this.listed.findLast(isMeant)?.rect, now.rect)) await this.list();
    const { x, y, width, height } = now.rect;
    const across = now.type === 'Switch' ? Math.max(width / 2, width - TOGGLE_INSET) : width / 2;
    const at = { x: Math.round(x + across), y: Math.round(y + height / 2) };
    const answer = `Clicked on screen at coordinates: ${at.x}, ${at.y}`;
    await this.call('click_on_screen_at_coordinates', at, answer, () => this.robot.tap(at.x, at.y));
  }

  private async scrollTo(row: string): Promise<void> {
    const isThere: IsMeant = ({ label, rect }) => label === row && rect.y < LOWEST_ROW;
    for (let swipes = 0; swipes < MOST_SWIPES && !(await this.peek()).some(isThere); swipes++) {
      if (swipes === 0 || this.pace === 'one call a turn') await this.list();
      await this.call('swipe_on_screen', { direction: 'up' }, 'Swiped up on screen', () => this.robot.swipe('up'));
    }
  }

  private peek(): Promise<PeerElement[]> {
    return forFree(this.phone, () => this.robot.getElementsOnScreen());
  }

  private async call(name: string, args: object, answer: string, work: () => Promise<void>): Promise<void> {
    this.calls.push({ name: `mobile_${name}`, arguments: args, answer, ms: (await timed(work)).ms });
  }
}

export const mobileMcp: Agent = async (task, pace, options) => {
  const phone = await startPracticePhone(options);
  try {
    await prepare(phone);
    const transcript = new Transcript([TOOLS, task.goal]);
    const run = new PeerRun(phone, pace, transcript);
    run.lookUp('available_devices', JSON.stringify({ devices: [{ id: DEVICE, platform: 'ios' }] }));
    for (const group of task.groups) for (const [at, step] of group.entries()) await run.take(step, at === 0);
    // Its actions say nothing of their effect, so it has to look.
    await run.list();
    return transcript.finish(task, task.isDone(phone));
  } finally {
    await phone.close();
  }
};
