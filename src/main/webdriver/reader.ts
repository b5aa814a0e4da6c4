import { z } from 'zod';
import { type Size, sameRect } from '../../preload/contract/geometry.ts';
import type { Alert, DriverReader, FocusedElement } from '../driver/driver.ts';
import { CommandError } from '../driver/errors.ts';
import type { ElementPlace } from '../driver/input.ts';
import { type Command, get, type Link, parsed, post } from './link.ts';
import { SNAPSHOT_DEPTH } from './wda-settings.ts';

const points = z.number().transform(Math.round);
const size = z.object({ width: points, height: points });
const rect = size.extend({ x: points, y: points });
const element = z
  .object({ ELEMENT: z.string(), rect, type: z.string().optional(), 'attribute/name': z.string().nullish() })
  .transform((found) => ({
    id: `/element/${encodeURIComponent(found.ELEMENT)}`,
    rect: found.rect,
    kind: found.type,
    name: found['attribute/name'] || undefined,
  }));
export const picture = z.string().transform((base64) => Buffer.from(base64, 'base64'));
export const app = z.object({ bundleId: z.string().nullish() });

/** The questions that WDA and Appium are asked in different words. Both answer them alike. */
export interface Questions extends Record<'windowSize' | 'screen' | 'isLocked' | 'frontApp' | 'alertButtons', Command> {
  /** As XML, the cheapest format. */
  source(excludedAttributes: string): Command;
}

/** Reads a phone that runs XCUITest, by standard WebDriver routes where there are any. */
export class WebDriverReader implements DriverReader {
  readonly depthLimit = SNAPSHOT_DEPTH;

  constructor(
    private readonly link: Pick<Link, 'read'>,
    private readonly questions: Questions,
    readonly ping: () => Promise<void>,
  ) {}

  source(withVisibility: boolean, signal: AbortSignal): Promise<string> {
    const excluded = withVisibility ? 'accessible,index' : 'accessible,index,visible';
    return this.ask(this.questions.source(excluded), z.string(), signal);
  }

  screenshot(signal: AbortSignal): Promise<Uint8Array> {
    return this.ask(get('/screenshot'), picture, signal);
  }

  windowSize(signal: AbortSignal): Promise<Size> {
    return this.ask(this.questions.windowSize, size, signal);
  }

  /** SpringBoard's, which answers while the app in front is busy. */
  async screenSize(signal: AbortSignal): Promise<Size> {
    const { screenSize } = await this.ask(this.questions.screen, z.object({ screenSize: size.optional() }), signal);
    // A lab may run a WDA from before March 2024, which does not give it.
    return screenSize ?? this.windowSize(signal);
  }

  isLocked(signal: AbortSignal): Promise<boolean> {
    return this.ask(this.questions.isLocked, z.boolean(), signal);
  }

  async frontApp(signal: AbortSignal): Promise<string | undefined> {
    return (await this.ask(this.questions.frontApp, app, signal)).bundleId || undefined;
  }

  /** Only WDA's own routes list them. */
  async activeApps(_signal: AbortSignal): Promise<string[]> {
    return [];
  }

  alert(signal: AbortSignal, expected?: Alert): Promise<Alert | undefined> {
    return unlessAbsent(async () => {
      const text = (await this.ask(get('/alert/text'), z.string().nullable(), signal)) ?? '';
      if (text === expected?.text) return expected;
      return { text, buttons: await this.ask(this.questions.alertButtons, z.array(z.string()), signal) };
    });
  }

  focus(signal: AbortSignal): Promise<FocusedElement | undefined> {
    return unlessAbsent(() => this.ask(get('/element/active'), element, signal));
  }

  async textOf(field: ElementPlace, signal: AbortSignal): Promise<string> {
    return this.ask(get(`${await this.pathOf(field, signal)}/text`), z.string(), signal);
  }

  async pathOf(place: ElementPlace, signal: AbortSignal): Promise<string> {
    const body = { using: 'class name', value: `XCUIElementType${place.kind}` };
    const found = await this.ask(post('/elements', body), z.array(element), signal);
    // Of two in one place, the later is the one on top.
    const match = found.findLast((each) => sameRect(each.rect, place.reportedRect ?? place.rect));
    if (match) return match.id;
    throw new CommandError('no such element', `The ${place.kind} is no longer where it was.`);
  }

  protected async ask<T>(command: Command, schema: z.ZodType<T>, signal: AbortSignal): Promise<T> {
    return parsed(schema, await this.link.read(command, signal));
  }
}

async function unlessAbsent<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof CommandError && /^(no such|stale element)/.test(error.error)) return undefined;
    throw error;
  }
}
