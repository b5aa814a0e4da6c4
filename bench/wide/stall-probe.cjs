// Loaded into a host before its own code. It notes each time that the event loop was held, in the state folder's `stalls`.
const { appendFileSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { isMainThread } = require('node:worker_threads');

const TICK_MS = 10;

/** A clock that stands still while this thread waits for a core, so that a busy machine adds little. It needs Linux. */
function ownTime() {
  const [, waitedNs] = readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ');
  return performance.now() - waitedNs / 1e6;
}

if (isMainThread) {
  const file = join(process.env.IOS_MCP_HOME, 'stalls');
  appendFileSync(file, '');
  let last = { at: Date.now(), own: ownTime() };
  setInterval(() => {
    const now = { at: Date.now(), own: ownTime() };
    const heldMs = now.own - last.own - TICK_MS;
    if (heldMs > TICK_MS) appendFileSync(file, `${last.at + TICK_MS} ${heldMs}\n`);
    last = now;
  }, TICK_MS).unref();
}
