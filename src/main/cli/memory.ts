import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';

interface Koffi {
  load(library: string): { func(prototype: string): (...args: number[]) => number };
}

const M_MMAP_THRESHOLD = -3;
const M_ARENA_MAX = -8;
/** The size that glibc itself starts with. */
const LARGE_BLOCK_BYTES = 128 * 1024;

/** For a host that runs for days on plain Node. Electron has its own allocator and heap limits. */
export function releaseUnusedMemory(): void {
  if (process.versions.electron) return;
  // V8 would let the heap double before it collects, and each dead screenshot in it holds memory outside it too.
  setFlagsFromString('--heap-growing-percent=20');
  if (process.platform === 'linux') releaseLargeBlocks();
}

/** glibc would keep a freed screenshot or two for each thread that ever held one, some 200 MB in all. */
function releaseLargeBlocks(): void {
  try {
    const koffi: Koffi = createRequire(import.meta.url)('koffi');
    const mallopt = koffi.load('libc.so.6').func('int mallopt(int, int)');
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    mallopt(M_ARENA_MAX, 1);
  } catch {
    // The package is optional, and the C library may be another. Only memory is at stake.
  }
}
