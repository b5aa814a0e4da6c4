import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Inventory } from '../driver/inventory.ts';
import type { RecordedNode } from '../practice/practice-phone.ts';
import { messageOf } from '../refusal.ts';
import type { UiNode } from '../screen/node.ts';
import { parsePageSource } from '../screen/page-source.ts';
import { SOURCE_LIMITS } from '../screen/source-limits.ts';
import { atAddress, wdaDriver } from '../wda/driver.ts';
import type { OpenPhone } from './phones.ts';

export async function openPracticePhone(
  recording: string | undefined,
  commandTimeoutMs: () => number,
): Promise<OpenPhone> {
  // It brings a drawing library with it, which no other phone and no other command needs.
  const { startPracticePhone } = await import('../practice/practice-phone.ts');
  const phone = await startPracticePhone({ recording: recording === undefined ? undefined : readRecording(recording) });
  const closing = new AbortController();
  const inventory = new Inventory({
    listApps: async () => (recording ? [] : phone.apps()),
    followLog: async (onLine, signal) => {
      await once(signal, 'abort').finally(phone.onLog(onLine));
    },
  });
  void inventory.follow(closing.signal);
  return {
    title: recording ? basename(recording) : 'Practice phone',
    simulated: true,
    driver: wdaDriver({ ...atAddress({ wda: phone.wdaUrl, mjpeg: phone.mjpegUrl }), inventory }, commandTimeoutMs),
    describe: async () => 'The practice phone (simulated)',
    close: (): Promise<void> => {
      closing.abort();
      return phone.close();
    },
  };
}

function readRecording(file: string): RecordedNode {
  try {
    if (statSync(file).size > SOURCE_LIMITS.bytes) throw new Error('It is past the page source limit of 32 MiB.');
    return toRecorded(parsePageSource(readFileSync(file, 'utf8')).root);
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
}

function toRecorded({ parent: _, children, ...node }: UiNode): RecordedNode {
  return { ...node, name: node.identifier ?? node.label, children: children.map(toRecorded) };
}
