import type { Delivery, DriverInput } from '../driver/driver.ts';
import type { Input } from '../driver/input.ts';
import { type Extension, performCommon } from '../webdriver/common-inputs.ts';
import { type Act, deliver } from '../webdriver/delivery.ts';
import { post } from '../webdriver/link.ts';
import { tapActions } from '../webdriver/w3c-actions.ts';
import type { WdaClipboard } from './clipboard.ts';
import type { WdaLink } from './link.ts';
import type { WdaReader } from './reader.ts';

const ROUTES: Record<Extension, string> = {
  tap: '/wda/tap',
  doubleTap: '/wda/doubleTap',
  touchAndHold: '/wda/touchAndHold',
  dragFromToForDuration: '/wda/dragfromtoforduration',
  dragFromToWithVelocity: '/wda/pressAndDragWithVelocity',
  pressButton: '/wda/pressButton',
  activateApp: '/wda/apps/activate',
  terminateApp: '/wda/apps/terminate',
  launchApp: '/wda/apps/launch',
  deepLink: '/url',
};

export class WdaInput implements DriverInput {
  constructor(
    private readonly link: WdaLink,
    private readonly reader: WdaReader,
    private readonly clipboard: WdaClipboard,
  ) {}

  send(input: Input, signal: AbortSignal, onLeft: (left: boolean) => void): Promise<Delivery> {
    return deliver(this.link, signal, onLeft, async (act) => {
      const value = await this.perform(input, act, signal);
      const readsClipboard = input.type === 'clipboard' && typeof value === 'string';
      return readsClipboard ? Buffer.from(value, 'base64').toString() : undefined;
    });
  }

  private async perform(input: Input, act: Act, signal: AbortSignal): Promise<unknown> {
    if (input.type === 'tap' && this.mayTapByActions(input)) return act(post('/actions', tapActions(input.at)));
    switch (input.type) {
      case 'keys':
        return act(post(input.into ? `${input.into}/value` : '/wda/keys', { value: [input.text] }));
      case 'alert':
        return act(post('/alert/accept', { name: input.button }));
      case 'click':
      case 'clear':
        return act(post(`${await this.reader.pathOf(input.element, signal)}/${input.type}`));
      case 'adjust':
        return act(post(`${await this.reader.pathOf(input.element, signal)}/value`, { value: input.value }));
      case 'clipboard':
        return this.clipboard.use(input, act, signal);
      default:
        return performCommon(input, act, (name, args) => post(ROUTES[name], args));
    }
  }

  /** W3C actions spare a snapshot, but miss in a window that is scaled, as an iPhone app's is on an iPad. */
  private mayTapByActions({ holdSeconds, double, briefIn }: Extract<Input, { type: 'tap' }>): boolean {
    return !holdSeconds && !double && briefIn !== undefined && this.link.fillsScreen(briefIn);
  }
}
