import type { Delivery, DriverInput } from '../driver/driver.ts';
import type { Input } from '../driver/input.ts';
import { Refusal } from '../refusal.ts';
import { performCommon } from '../webdriver/common-inputs.ts';
import { type Act, deliver } from '../webdriver/delivery.ts';
import { type Link, post } from '../webdriver/link.ts';
import type { WebDriverReader } from '../webdriver/reader.ts';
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
      case 'keys': {
        const text = plain(input.text);
        // `/keys` is deprecated, but nothing stands in for it. Appium logs key actions whole, even when asked not to.
        // `mobile: keys` is a hardware keyboard, and `value` taps a field that has lost the focus.
        return act(input.into ? post(`${input.into}/value`, { text }) : post('/keys', { value: [text] }));
      }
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
      default:
        return performCommon(input, act, mobile);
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
