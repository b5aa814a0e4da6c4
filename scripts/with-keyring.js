// Runs Node with the given arguments. On Linux it gets a keyring of its own, so tests never touch the owner's.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { main, run } from './run.js';

const UNLOCK_THEN_RUN =
  'printf throw-away | gnome-keyring-daemon --unlock --components=secrets >/dev/null && exec "$@"';
const args = process.argv.slice(2);

main(() => {
  if (process.platform !== 'linux') return run(process.execPath, args, { stdio: 'inherit' });
  const home = mkdtempSync(join(tmpdir(), 'tapwarden-keyring-'));
  // Tests reach only loopback. Given extra certificates, each of their many processes would start by parsing them all.
  const env = { ...process.env, HOME: home, GNOME_KEYRING_CONTROL: undefined, NODE_EXTRA_CA_CERTS: undefined };
  for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME', 'XDG_CACHE_HOME', 'XDG_RUNTIME_DIR']) {
    Object.assign(env, { [name]: join(home, name) });
    mkdirSync(join(home, name), { mode: 0o700 });
  }
  try {
    run('dbus-run-session', ['--', 'sh', '-c', UNLOCK_THEN_RUN, 'sh', process.execPath, ...args], {
      env,
      stdio: 'inherit',
    });
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
});
