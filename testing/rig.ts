import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { ElicitRequestSchema, type ElicitResult } from '@modelcontextprotocol/sdk/types.js';
import { stringify } from 'smol-toml';
import type { Instance } from '../src/main/config/instances.ts';
import { type HostOptions, startHost } from '../src/main/host/host.ts';
import { createServer } from '../src/main/mcp/server.ts';
import type { AppMaker } from '../src/main/practice/apps/install.ts';
import { type PracticeOptions, type PracticePhone, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { Vision } from '../src/main/vision/vision.ts';
import { ownerFor } from './owner.ts';

export { BUNDLE } from '../src/main/practice/practice-phone.ts';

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

/** Starting OCR costs more than most tests, so these workers outlast each rig's host. They keep no process alive. */
class SharedVision extends Vision {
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
export type Agent = ReturnType<typeof agentFor>;

/** Calls tools by their short names. `transcript` keeps everything that was handed out. */
export function agentFor(client: Client) {
  const transcript: string[] = [];
  async function call(tool: string, args: object = {}, signal?: AbortSignal) {
    const name = /^(phone|ios)_/.test(tool) ? tool : `phone_${tool}`;
    const result = await client.callTool({ name, arguments: { ...args } }, undefined, { signal });
    const content = result.content as { type: string; text?: string; data?: string }[];
    const text = content.flatMap((part) => part.text ?? []).join('\n');
    const data = content.find((part) => part.type === 'image')?.data;
    transcript.push(text);
    return {
      text,
      image: data === undefined ? undefined : Buffer.from(data, 'base64'),
      refusal: result.isError ? JSON.parse(text) : undefined,
      outcome: /^outcome=(\w+)/.exec(text)?.[1],
      snapshot: /^.*?snapshot=(\w+)/.exec(text)?.[1],
      run: /^run=(\w+)/.exec(text)?.[1],
    };
  }
  /** For the steps that lead up to what a test is about: anything but success throws. */
  async function must(tool: string, args: object = {}) {
    const result = await call(tool, args);
    if (result.refusal || (result.outcome ?? 'applied') !== 'applied')
      throw new Error(`${tool} ${JSON.stringify(args)}: ${result.text}`);
    return result;
  }
  return {
    client,
    transcript,
    call,
    must,
    tap: (label: string) => call('tap_element', { selector: { label } }),
    /** Launches an app afresh and taps these labels in turn. */
    open: async (app: string, ...labels: string[]) => {
      await call('launch_app', { app, fresh: true });
      for (const label of labels) await must('tap_element', { selector: { label } });
    },
  };
}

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
