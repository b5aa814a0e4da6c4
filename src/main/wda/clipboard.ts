import { z } from 'zod';
import { CommandError } from '../driver/errors.ts';
import { HOME_SCREEN, type Input } from '../driver/input.ts';
import type { Inventory } from '../driver/inventory.ts';
import { Refusal } from '../refusal.ts';
import { until } from '../waiting.ts';
import type { Act } from '../webdriver/delivery.ts';
import { post } from '../webdriver/link.ts';
import type { WdaLink } from './link.ts';
import type { WdaReader } from './reader.ts';

/** WDA reports this whatever it was signed as, unless whoever started it told it better. */
const DEFAULT_RUNNER = 'com.facebook.WebDriverAgentRunner.xctrunner';
/** XCUIApplication's states start with unknown and not running. */
const NOT_RUNNING = 1;

/** A real phone gives the pasteboard only to the app in front, so WDA's own runner is brought there and back. */
export class WdaClipboard {
  constructor(
    private readonly link: WdaLink,
    private readonly reader: Pick<WdaReader, 'activeApps'>,
    private readonly inventory: Pick<Inventory, 'runners'> | undefined,
  ) {}

  /** Answers a read in base64. */
  async use(
    { text, frontApp }: Extract<Input, { type: 'clipboard' }>,
    act: Act,
    signal: AbortSignal,
  ): Promise<unknown> {
    const runner = await this.runnerId(signal);
    try {
      await act(post('/wda/apps/activate', { bundleId: runner }));
      await this.assertInFront(runner, signal);
      if (text === undefined) return await act(post('/wda/getPasteboard', { contentType: 'plaintext' }));
      await act(
        post('/wda/setPasteboard', { contentType: 'plaintext', content: Buffer.from(text).toString('base64') }),
      );
      return undefined;
    } finally {
      await act(post('/wda/apps/activate', { bundleId: frontApp }));
    }
  }

  /** Only the list of apps is asked for: with a snapshot of its own runner, WDA would wait on itself. */
  private async assertInFront(runner: string, signal: AbortSignal): Promise<void> {
    const apps = await this.reader.activeApps(signal);
    // From the background a read is empty, which would pass for the truth. Under a system alert, it accepts that alert.
    if (apps.includes(runner) && !apps.includes(HOME_SCREEN)) return;
    throw new CommandError('invalid element state', 'WebDriverAgent did not come to the front for the clipboard.');
  }

  private async runnerId(signal: AbortSignal): Promise<string> {
    const reported = (await this.link.status()).build?.productBundleIdentifier?.replace(
      /(\.xctrunner)?$/,
      '.xctrunner',
    );
    if (reported && reported !== DEFAULT_RUNNER) return reported;
    const installed = this.inventory
      ? await until(
          this.inventory.runners().catch(() => []),
          signal,
        )
      : [];
    for (const bundleId of new Set([...installed, DEFAULT_RUNNER])) {
      const state = await this.link.read(post('/wda/apps/state', { bundleId }), signal);
      if (z.number().gt(NOT_RUNNING).safeParse(state).success) return bundleId;
    }
    throw new Refusal(
      'not_supported',
      'The clipboard needs WebDriverAgent’s own bundle id, and it reports one that is not running.',
      'The owner can start WebDriverAgent with WDA_PRODUCT_BUNDLE_IDENTIFIER set to the id that it was signed as.',
    );
  }
}
