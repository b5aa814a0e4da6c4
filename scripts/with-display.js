// Runs Node with the given arguments. On Linux it gets a virtual display, so windows never take the owner's focus.
import { main, run } from './run.js';

const args = process.argv.slice(2);

main(() => {
  if (process.platform !== 'linux') return run(process.execPath, args, { stdio: 'inherit' });
  run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 2880x1800x24', process.execPath, ...args], {
    env: { ...process.env, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' },
    stdio: 'inherit',
  });
});
