import { createRequire } from 'node:module';

interface Koffi {
  load(library: string): { func(prototype: string): (...args: number[]) => number };
}

const M_MMAP_THRESHOLD = -3;
/** The size that glibc itself starts with. */
const LARGE_BLOCK_BYTES = 128 * 1024;

/**
 * Has glibc give large blocks back to the system when they are freed. Left alone, it keeps a decoded screenshot or two
 * for each thread that ever held one, some 200 MB in all. Electron has an allocator of its own.
 */
export function releaseLargeBlocks(): void {
  if (process.platform !== 'linux' || process.versions.electron) return;
  try {
    const koffi: Koffi = createRequire(import.meta.url)('koffi');
    koffi.load('libc.so.6').func('int mallopt(int, int)')(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
  } catch {
    // The package is optional, and the C library may be another. Only memory is at stake.
  }
}
