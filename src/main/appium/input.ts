import type { Delivery, DriverInput } from '../driver/driver.ts';
import { HOME_SCREEN, type Input } from '../driver/input.ts';
import { Refusal } from '../refusal.ts';
import { type Act, deliver, paceOf } from '../webdriver/delivery.ts';
import { type Link, post } from '../webdriver/link.ts';
import type { WebDriverReader } from '../webdriver/reader.ts';
import { pinchActions } from '../webdriver/w3c-actions.ts';
import { mobile } from './commands.ts';

/** WebDriver gives keys such as Return a character in this range, and Appium would press them unjudged. */
const WEBDRIVER_KEY = /[\ue000-\ue05d]/;

export class AppiumInput implements DriverInput {
  constructor(
    private readonly link: Pick<Link, 'act'>,
    private readonly reader: Pick<WebDriverReader, 'pathOf'>,
  ) {}

  send(input: Input, signal: AbortSignal, onLeft: (left: boolean) => void): Promise<Delivery> {
    return deliver(this.link, signal, onLeft, async (act) => void (await this.perform(input, act, signal)));
  }

  private async perform(input: Input, act: Act, signal: AbortSignal): Promise<unknown> {
    switch (input.type) {
      case 'tap':
        if (input.holdSeconds) return act(mobile('touchAndHold', { ...input.at, duration: input.holdSeconds }));
        return act(mobile(input.double ? 'doubleTap' : 'tap', input.at));
      case 'turn':
        return act(post('/orientation', { orientation: input.to.toUpperCase() }));
      case 'drag': {
        if (input.otherFinger) return act(post('/actions', pinchActions(input, input.otherFinger)));
        const { from, to, holdSeconds: duration } = input;
        const path = { fromX: from.x, fromY: from.y, toX: to.x, toY: to.y };
        if (!input.stops) return act(mobile('dragFromToForDuration', { ...path, duration }));
        return act(mobile('dragFromToWithVelocity', { ...path, pressDuration: duration, ...paceOf(input) }));
      }
      case 'keys': {
        const text = plain(input.text);
        // `/keys` is deprecated, but nothing stands in for it. Appium logs key actions whole, even when asked not to.
        // `mobile: keys` is a hardware keyboard, and `value` taps a field that has lost the focus.
        return act(input.into ? post(`${input.into}/value`, { text }) : post('/keys', { value: [text] }));
      }
      case 'button':
        await act(mobile('pressButton', { name: input.name }));
        // Otherwise the first read after Home can stall for a minute.
        return input.name === 'home' ? act(mobile('activateApp', { bundleId: HOME_SCREEN })) : undefined;
      case 'launch': {
        const { app: bundleId, environment } = input;
        if (input.fresh) await act(mobile('terminateApp', { bundleId }));
        return act(mobile('launchApp', { bundleId, arguments: input.arguments, environment }));
      }
      case 'url':
        return act(mobile('deepLink', { url: input.url }));
      case 'alert':
        // Appium drops an empty label, and WDA then presses the default button.
        if (!input.button) throw unsupported('Appium cannot press an alert’s button that has no label.');
        return act(mobile('alert', { action: 'accept', buttonLabel: input.button }));
      case 'click':
      case 'clear':
        return act(post(`${await this.reader.pathOf(input.element, signal)}/${input.type}`));
      case 'adjust':
        return act(post(`${await this.reader.pathOf(input.element, signal)}/value`, { text: plain(input.value) }));
      case 'clipboard':
        throw unsupported('The clipboard cannot be reached through Appium.');
    }
  }
}

function plain(text: string): string {
  if (!WEBDRIVER_KEY.test(text)) return text;
  throw unsupported('The text holds a character from U+E000 to U+E05D, which Appium would take for a key.');
}

function unsupported(message: string): Refusal {
  return new Refusal('not_supported', message, 'Do without it, or use phone_ask_human.');
}
