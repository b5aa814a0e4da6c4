import { z } from 'zod';
import { type Size, sameRect } from '../../preload/contract/geometry.ts';
import type { DriverReader, FocusedElement } from '../driver/driver.ts';
import { CommandError, ProtocolError } from '../driver/errors.ts';
import type { ElementPlace } from '../driver/input.ts';
import type { WdaLink } from './link.ts';
import { SNAPSHOT_DEPTH } from './link.ts';

/** What WDA lists for a process whose bundle id it could not get. */
const UNKNOWN_APP = 'unknown';

const points = z.number().transform(Math.round);
const size = z.object({ width: points, height: points });
const rect = size.extend({ x: points, y: points });
const app = z.object({ bundleId: z.string().nullish() });
const element = z
  .object({ ELEMENT: z.string(), rect })
  .transform((found) => ({ id: `/element/${encodeURIComponent(found.ELEMENT)}`, rect: found.rect }));

export class WdaReader implements DriverReader {
  readonly depthLimit = SNAPSHOT_DEPTH;

  constructor(private readonly link: WdaLink) {}

  async ping(): Promise<void> {
    await this.link.status();
  }

  /** XML is the cheapest format. */
  source(withVisibility: boolean, signal: AbortSignal): Promise<string> {
    const excluded = withVisibility ? 'accessible,index' : 'accessible,index,visible';
    return this.get(`/source?format=xml&excluded_attributes=${excluded}`, z.string(), signal);
  }

  async screenshot(signal: AbortSignal): Promise<Uint8Array> {
    return Buffer.from(await this.get('/screenshot', z.string(), signal), 'base64');
  }

  windowSize(signal: AbortSignal): Promise<Size> {
    return this.get('/window/size', size, signal);
  }

  /** SpringBoard's, which answers while the app in front is busy. */
  async screenSize(signal: AbortSignal): Promise<Size> {
    return (await this.get('/wda/screen', z.object({ screenSize: size }), signal)).screenSize;
  }

  isLocked(signal: AbortSignal): Promise<boolean> {
    return this.get('/wda/locked', z.boolean(), signal);
  }

  /** WDA chooses from this same list, but then snapshots the app to learn its name. */
  async frontApp(signal: AbortSignal): Promise<string | undefined> {
    const [only, ...others] = await this.activeApps(signal);
    if (only && others.length === 0) return only;
    return (await this.get('/wda/activeAppInfo', app, signal)).bundleId || undefined;
  }

  async activeApps(signal: AbortSignal): Promise<string[]> {
    const ids = (await this.get('/wda/apps/list', z.array(app), signal)).map(({ bundleId }) => bundleId || UNKNOWN_APP);
    // A part of the list would pass for the whole.
    return ids.includes(UNKNOWN_APP) ? [] : ids;
  }

  alert(signal: AbortSignal): Promise<{ text: string; buttons: string[] } | undefined> {
    return unlessAbsent(async () => ({
      text: (await this.get('/alert/text', z.string().nullable(), signal)) ?? '',
      buttons: await this.get('/wda/alert/buttons', z.array(z.string()), signal),
    }));
  }

  focus(signal: AbortSignal): Promise<FocusedElement | undefined> {
    return unlessAbsent(() => this.get('/element/active', element, signal));
  }

  async pathOf(place: ElementPlace, signal: AbortSignal): Promise<string> {
    const body = { using: 'class name', value: `XCUIElementType${place.kind}` };
    const found = parsed(z.array(element), await this.link.read({ method: 'POST', path: '/elements', body }, signal));
    const match = found.find((each) => sameRect(each.rect, place.reportedRect ?? place.rect));
    if (match) return match.id;
    throw new CommandError('no such element', `The ${place.kind} is no longer where it was.`);
  }

  private async get<T>(path: string, schema: z.ZodType<T>, signal: AbortSignal): Promise<T> {
    return parsed(schema, await this.link.read({ method: 'GET', path }, signal));
  }
}

function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (!result.success)
    throw new ProtocolError('not wda', 'WebDriverAgent answered in a shape that it is not known to use.');
  return result.data;
}

async function unlessAbsent<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof CommandError && /^(no such|stale element)/.test(error.error)) return undefined;
    throw error;
  }
}
