import type { Delivery, DriverInput } from '../driver/driver.ts';
import { HOME_SCREEN, type Input } from '../driver/input.ts';
import { deliver, paceOf } from '../webdriver/delivery.ts';
import { pinchActions, tapActions } from '../webdriver/w3c-actions.ts';
import type { Post, WdaClipboard } from './clipboard.ts';
import type { WdaLink } from './link.ts';
import type { WdaReader } from './reader.ts';

export class WdaInput implements DriverInput {
  constructor(
    private readonly link: WdaLink,
    private readonly reader: WdaReader,
    private readonly clipboard: WdaClipboard,
  ) {}

  send(input: Input, signal: AbortSignal, onLeft: (left: boolean) => void): Promise<Delivery> {
    return deliver(this.link, signal, onLeft, async (act) => {
      const value = await this.perform(input, (path, body = {}) => act({ method: 'POST', path, body }), signal);
      const readsClipboard = input.type === 'clipboard' && typeof value === 'string';
      return readsClipboard ? Buffer.from(value, 'base64').toString() : undefined;
    });
  }

  private async perform(input: Input, post: Post, signal: AbortSignal): Promise<unknown> {
    switch (input.type) {
      case 'tap':
        if (input.holdSeconds) return post('/wda/touchAndHold', { ...input.at, duration: input.holdSeconds });
        if (input.double) return post('/wda/doubleTap', input.at);
        // W3C actions spare a snapshot, but miss in a window that is scaled, as an iPhone app's is on an iPad.
        if (input.briefIn && this.link.fillsScreen(input.briefIn)) return post('/actions', tapActions(input.at));
        return post('/wda/tap', input.at);
      case 'turn':
        return post('/orientation', { orientation: input.to.toUpperCase() });
      case 'drag': {
        if (input.otherFinger) return post('/actions', pinchActions(input, input.otherFinger));
        const { from, to, holdSeconds: duration } = input;
        const path = { fromX: from.x, fromY: from.y, toX: to.x, toY: to.y };
        if (!input.stops) return post('/wda/dragfromtoforduration', { ...path, duration });
        return post('/wda/pressAndDragWithVelocity', { ...path, pressDuration: duration, ...paceOf(input) });
      }
      case 'keys':
        return post(input.into ? `${input.into}/value` : '/wda/keys', { value: [input.text] });
      case 'button':
        await post('/wda/pressButton', { name: input.name });
        // Otherwise the first read after Home can stall for a minute.
        return input.name === 'home' ? post('/wda/apps/activate', { bundleId: HOME_SCREEN }) : undefined;
      case 'launch':
        if (input.fresh) await post('/wda/apps/terminate', { bundleId: input.app });
        return post('/wda/apps/launch', {
          bundleId: input.app,
          arguments: input.arguments,
          environment: input.environment,
        });
      case 'url':
        return post('/url', { url: input.url });
      case 'alert':
        return post('/alert/accept', { name: input.button });
      case 'click':
      case 'clear':
        return post(`${await this.reader.pathOf(input.element, signal)}/${input.type}`);
      case 'adjust':
        return post(`${await this.reader.pathOf(input.element, signal)}/value`, { value: input.value });
      case 'clipboard':
        return this.clipboard.use(input, post, signal);
    }
  }
}
