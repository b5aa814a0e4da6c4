import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { temporaryFolder } from '../rig.ts';

export const RELEASES = ['703865b', '67e04dd'] as const;

export function fixturesOf(commit: (typeof RELEASES)[number]) {
  const releasedPath = (name: string) => fileURLToPath(new URL(`${commit}/${name}`, import.meta.url));
  const releasedText = (name: string) => readFileSync(releasedPath(name), 'utf8');
  return { releasedPath, releasedText, released: <T>(name: string): T => JSON.parse(releasedText(name)) };
}

const manualNames = new Set(
  RELEASES.flatMap((commit) => fixturesOf(commit).releasedText('manual-names.txt').split('\n')),
);

/** Whether a release's manual showed this field, flag or command. Any other may change. */
export const isInManual = (name: string | undefined) => Boolean(name && manualNames.has(name));

/** Where 67e04dd's phones and servers listened. */
const PORTS = { desk: 37979, spare: 46007, lent: 35313, labAndNotices: 32877, model: 46257 };

/** A copy of 67e04dd's state folder. Nothing listens at its addresses any more, so it gets these in their place. */
export function copyOfHome(addresses: Record<keyof typeof PORTS, string>) {
  const home = temporaryFolder();
  cpSync(fixturesOf('67e04dd').releasedPath('home'), home, { recursive: true });
  const names = new Map(Object.entries(PORTS).map(([name, port]) => [String(port), name as keyof typeof PORTS]));
  for (const name of ['config.toml', 'halts.json', 'unsaved-flows.json']) {
    const text = readFileSync(join(home, name), 'utf8')
      .replace(/http:\/\/127\.0\.0\.1:(\d+)/g, (_, port) => addresses[names.get(port)!])
      .replace('<home>', home);
    writeFileSync(join(home, name), text);
  }
  return home;
}
