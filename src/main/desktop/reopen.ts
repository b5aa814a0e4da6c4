import { execFile } from 'node:child_process';
import { resolve } from 'node:path';

/** Marks a start that only stands in for a double click. If a window is open already, it has nothing to report. */
export const REOPEN_SWITCH = '--reopen';

/** What Finder would give the app. The rest of a bridge's environment is its client's, and could hold settings. */
const FINDER_VARIABLES = ['HOME', 'USER', 'LOGNAME', 'TMPDIR'];

type Spawn = (program: string, args: string[], env: NodeJS.ProcessEnv) => void;

/**
 * macOS answers a double click on an app that runs by activating that process, even when it is a bridge with no
 * window. So a command passes the click on, to a new instance.
 */
export function openAppOnActivate(
  app: { on(event: 'activate', listener: () => void): unknown },
  { execPath, env }: Pick<NodeJS.Process, 'execPath' | 'env'> = process,
  run: Spawn = runAndReport,
): void {
  // The executable is Tapwarden.app/Contents/MacOS/Tapwarden.
  const bundle = resolve(execPath, '..', '..', '..');
  const kept = Object.fromEntries(FINDER_VARIABLES.map((name) => [name, env[name]]));
  app.on('activate', () =>
    run('/usr/bin/open', ['-n', bundle, '--args', REOPEN_SWITCH], { ...kept, PATH: '/usr/bin:/bin:/usr/sbin:/sbin' }),
  );
}

function runAndReport(program: string, args: string[], env: NodeJS.ProcessEnv): void {
  execFile(program, args, { env }, (error) => {
    if (error) console.error(`tapwarden: the window could not be opened: ${error.message}`);
  });
}
