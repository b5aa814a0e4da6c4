import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { startHost } from '../../src/main/host/host.ts';
import { createServer } from '../../src/main/mcp/server.ts';
import type { PageSource } from '../../src/main/screen/node.ts';
import { parsePageSource } from '../../src/main/screen/page-source.ts';
import { agentFor, BUNDLE, startRig, temporaryFolder } from '../../testing/rig.ts';

/** A raw tree, and what `phone_elements` answered for it. */
export interface Sample {
  name: string;
  source: PageSource;
  answer: string;
  /** With `mcp.rects = false`. */
  answerWithoutRects: string;
}

/** An app, and the labels to tap in it. */
const PRACTICE_SCREENS: [app: string, ...labels: string[]][] = [
  [BUNDLE.settings],
  [BUNDLE.settings, 'General'],
  [BUNDLE.settings, 'Display & Brightness'],
  [BUNDLE.settings, 'Passcode'],
  [BUNDLE.settings, 'Long List'],
  [BUNDLE.messages],
  [BUNDLE.feed],
  [BUNDLE.safari],
  [BUNDLE.shop],
];

export async function recordedSamples(folder: string): Promise<Sample[]> {
  const samples: Sample[] = [];
  const names = readdirSync(folder).filter((name) => /\.(xml|json)$/i.test(name));
  for (const name of names.sort()) {
    const file = join(folder, name);
    const [answer, answerWithoutRects] = [await answerFor(file, true), await answerFor(file, false)];
    samples.push({ name, answer, answerWithoutRects, source: parsePageSource(readFileSync(file, 'utf8')) });
  }
  return samples;
}

async function answerFor(recording: string, rects: boolean): Promise<string> {
  const home = temporaryFolder();
  try {
    const host = await startHost({ recording, port: 0, env: { IOS_MCP_HOME: home, IOS_MCP_MCP__RECTS: `${rects}` } });
    try {
      const client = new Client({ name: 'Benchmark', version: '1' });
      const [near, far] = InMemoryTransport.createLinkedPair();
      await createServer(host, (name) => name).server.connect(far);
      await client.connect(near);
      return (await agentFor(client).call('elements')).text;
    } finally {
      await host.close();
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

export async function practiceSamples(): Promise<Sample[]> {
  const rig = await startRig();
  const terseCall = { client: { id: 'terse', name: 'Benchmark' }, gone: new AbortController().signal, rects: false };
  const samples: Sample[] = [];
  const sample = async (name: string): Promise<void> => {
    const { text: answer } = await rig.call('elements');
    const reply = await fetch(`${rig.phone.wdaUrl}/source?format=json`);
    const { text: answerWithoutRects } = await rig.host.call('phone_elements', {}, terseCall);
    samples.push({ name, answer, answerWithoutRects, source: parsePageSource(await reply.text()) });
  };
  try {
    await sample('Home');
    for (const [app, ...labels] of PRACTICE_SCREENS) {
      await rig.open(app, ...labels);
      await sample([app.split('.').at(-1), ...labels].join(' > '));
    }
    return samples;
  } finally {
    await rig.close();
  }
}
