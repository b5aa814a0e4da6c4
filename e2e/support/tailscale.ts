import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunningApp } from './app.ts';

/** Puts a signed-in `tailscale` first on the app's PATH. Answers with a reader of what it was last told to change. */
export async function standInForTailscale({ electron, home }: RunningApp, name: string): Promise<() => string> {
  const status = JSON.stringify({ BackendState: 'Running', Self: { DNSName: name } });
  const told = join(home, 'told-to-tailscale');
  const script = `#!/bin/sh
case "$1 $2" in
'status --json') echo '${status}';;
'serve status') echo '{}';;
*) echo "$@" >'${told}';;
esac
`;
  writeFileSync(join(home, 'tailscale'), script, { mode: 0o755 });
  await electron.evaluate((_, folder) => {
    process.env.PATH = `${folder}:${process.env.PATH}`;
  }, home);
  return () => readFileSync(told, 'utf8');
}
