import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '../refusal.ts';
import { ellipsize, oneLine } from '../screen/text.ts';
import { isSimulator } from './discovery.ts';

const LONGEST_MS = 10 * 60_000;

/** Installs an app with Xcode's tools. No tool leads here: it runs only in the owner's own command. */
export async function installApp(udid: string, file: string): Promise<void> {
  const command = isSimulator(udid) ? ['simctl', 'install'] : ['devicectl', 'device', 'install', 'app', '--device'];
  await promisify(execFile)('xcrun', [...command, udid, resolve(file)], { timeout: LONGEST_MS }).catch(
    (error: unknown) => {
      throw new Error(`${file} could not be installed. ${ellipsize(oneLine(messageOf(error)), 600)}`);
    },
  );
}
