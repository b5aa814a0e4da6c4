import { execFileSync } from 'node:child_process';
import { programAt } from '../programs.ts';

/** The program itself: a version manager's script in front of it would not find it from another home folder. */
export const python = (): string =>
  execFileSync(programAt('python3', 'Debian’s python3'), ['-c', 'import sys; print(sys.executable)']).toString().trim();
