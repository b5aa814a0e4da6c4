import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { ElicitRequestSchema, type ElicitResult } from '@modelcontextprotocol/sdk/types.js';
import { stringify } from 'smol-toml';
import type { Instance } from '../src/main/config/instances.ts';
import { type HostOptions, startHost } from '../src/main/host/host.ts';
import { createServer } from '../src/main/mcp/server.ts';
import type { AppMaker } from '../src/main/practice/apps/install.ts';
import { type PracticeOptions, type PracticePhone, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import type { Thumbnail } from '../src/main/vision/thumbnail.ts';
import { Vision } from '../src/main/vision/vision.ts';
import type { Size } from '../src/preload/contract/geometry.ts';
import { agentFor } from './agent.ts';
import { ownerFor } from './owner.ts';

export { BUNDLE } from '../src/main/practice/practice-phone.ts';
export { type Agent, agentFor } from './agent.ts';

export interface RigOptions extends Pick<HostOptions, 'window' | 'terminal' | 'env' | 'inhibitSleep'> {
  /** Tables of config.toml, merged over the quick defaults. */
  config?: Record<string, object>;
  stream?: boolean;
  phone?: PracticeOptions;
  /** Apps of the test's own, installed beside the built-in ones or in their place. */
  apps?: AppMaker[];
  home?: string;
  /** Opens the host's own practice phone, in place of the rig's by its address. */
  practice?: boolean;
  /** Attaches the phone as this instance, named `lab`, in place of by its address. */
  lab?(phone: PracticePhone): Instance;
}

export const NO_AUTOMATIC_HALTS = { max_consecutive_failures: 0, loop_detection_window: 0 };

/** The `secrets` table that ties these to one app, so that they are typed there unasked. */
export const tiedTo = (app: string, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, { apps: [app] }]));

/** Off unless Vitest's set-up turns them on. `scale` is for a phone whose test names none. */
export const pictureSavings: { scale?: number; keepsThumbnails?: boolean } = {};

const THUMBNAILS_KEPT = 500;

/** Starting OCR costs more than most tests, so these workers outlast each rig's host. They keep no process alive. */
class SharedVision extends Vision {
  private readonly thumbnails = new Map<string, Thumbnail>();

  /** Tests go through the same few screens, whose pictures are the same to the byte. */
  override async thumbnail(image: Uint8Array, screen: Size): Promise<Thumbnail> {
    if (!pictureSavings.keepsThumbnails) return super.thumbnail(image, screen);
    const { thumbnails } = this;
    const key = `${screen.width}x${screen.height} ${createHash('sha1').update(image).digest('hex')}`;
    const thumbnail = thumbnails.get(key) ?? (await super.thumbnail(image, screen));
    thumbnails.delete(key);
    thumbnails.set(key, thumbnail);
    if (thumbnails.size > THUMBNAILS_KEPT) thumbnails.delete(thumbnails.keys().next().value!);
    // A worker would answer with a copy, and in a later turn of the event loop.
    return setImmediate(structuredClone(thumbnail));
  }

  override async close(): Promise<void> {}
}
export const vision = new SharedVision(600_000);

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'tapwarden-'));

/** The real host, tools, policy and WDA client, between the SDK's client and a practice phone. */
export async function startRig(options: RigOptions = {}) {
  const { config = {}, stream = false, window = true, terminal } = options;
  const home = options.home ?? temporaryFolder();
  const phone = await startPracticePhone(
    {
      scale: pictureSavings.scale,
      liveliness: { caret: false, clock: false },
      ...options.phone,
      latency: { animationMs: 0, ...options.phone?.latency },
    },
    options.apps,
  );
  const mjpeg = stream ? phone.mjpegUrl : undefined;
  const settings = {
    ...config,
    ...(options.lab && { instances: { lab: { mjpeg, ...options.lab(phone) } } }),
    policy: { approval_wait_s: 0, ...config.policy },
    timing: { settle_ms: stream ? 200 : 0, settle_limit_ms: stream ? 3000 : 300, ...config.timing },
    audit: { pictures: false, ...config.audit },
  };
  writeFileSync(join(home, 'config.toml'), stringify(settings));
  const warnings: string[] = [];
  const host = await startHost(
    {
      ...(options.practice ? { practice: true } : !options.lab && { wda: phone.wdaUrl, mjpeg }),
      port: 0,
      window,
      terminal,
      inhibitSleep: options.inhibitSleep,
      env: { IOS_MCP_HOME: home, ...options.env },
      warn: (message) => warnings.push(message),
    },
    vision,
  ).catch((error: unknown) => phone.close().then(() => Promise.reject(error)));
  const owner = ownerFor(host.owner);

  async function connect(name: string, elicit?: (message: string) => Promise<ElicitResult> | ElicitResult) {
    const client = new Client({ name, version: '1' }, { capabilities: elicit ? { elicitation: {} } : {} });
    if (elicit) client.setRequestHandler(ElicitRequestSchema, ({ params }) => elicit(params.message));
    const [near, far] = InMemoryTransport.createLinkedPair();
    await createServer(host, (own) => own).server.connect(far);
    await client.connect(near);
    return agentFor(client);
  }

  /** Resolves with the request once one is waiting for an answer. */
  async function pending() {
    for (;;) {
      const request = owner.approvals().find(({ state }) => state === 'pending');
      if (request) return request;
      await new Promise((resolve) => owner.events.once('change', () => resolve(undefined)));
    }
  }

  return {
    ...(await connect('Test agent')),
    phone,
    host,
    owner,
    home,
    warnings,
    connect,
    pending,
    approve: async () => owner.answer((await pending()).id, true),
    deny: async (note?: string) => owner.answer((await pending()).id, false, note),
    entries: () => owner.entries(owner.findEntries({})),
    /** The paths of the inputs that the phone has acted on. */
    sent: () => phone.inputs().map(({ path }) => path),
    close: async () => {
      phone.faults.release();
      await host.close();
      await phone.close();
      if (!options.home) rmSync(home, { recursive: true, force: true });
    },
  };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** The index and centre of the first row whose line holds this text. Other texts may be folded after it. */
export function rowIn(text: string, part: string) {
  const line = text.split('\n').find((each) => /^([+~] )?e\d+ /.test(each) && each.includes(part));
  const rect = / (-?\d+),(-?\d+),(\d+),(\d+)(?: [a-z_ ]+)?(?: e\d+ ".*)?$/.exec(line ?? '');
  if (!line || !rect) throw new Error(`No row with ${part} in:\n${text}`);
  const [x, y, width, height] = rect.slice(1).map(Number) as [number, number, number, number];
  return {
    line,
    index: Number(/e(\d+)/.exec(line)![1]),
    at: { x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
    rect: { x, y, width, height },
  };
}
