import { statSync } from 'node:fs';

const EVERY_MS = 250;

/**
 * Calls `onSettled` once the files have changed and then held still, and once at first, for a change that came before
 * the watch did. It polls, because a system's own watch is lost when an editor saves by renaming, and does not follow a
 * link. Returns what stops it.
 */
export function watchFiles(files: string[] | (() => string[]), onSettled: () => void): () => void {
  let seen: string | undefined;
  let reported: string | undefined;
  const timer = setInterval(() => {
    const now = (Array.isArray(files) ? files : files()).map(stampOf).join();
    if (now === seen && now !== reported) {
      reported = now;
      onSettled();
    }
    seen = now;
  }, EVERY_MS).unref();
  return () => clearInterval(timer);
}

function stampOf(file: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(file);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return 'unreadable';
  }
}
