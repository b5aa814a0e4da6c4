import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { programAt } from '../programs.ts';

/** The program itself: a version manager's script in front of it would not find it from another home folder. */
export const python = (): string =>
  execFileSync(programAt('python3', 'Debian’s python3 and python3-venv'), ['-c', 'import sys; print(sys.executable)'])
    .toString()
    .trim();

/** The Python that has the packages installed in `folder`. It still works once the folder has moved, unlike their scripts. */
export const pythonIn = (folder: string): string => join(folder, 'venv/bin/python');

/** Makes a virtual environment in `folder`. Each of `requirements` is as pip takes it, such as `name==1.2`. */
export function pipInstall(requirements: string[], folder: string): void {
  execFileSync(python(), ['-m', 'venv', join(folder, 'venv')], { stdio: 'pipe' });
  execFileSync(pythonIn(folder), ['-m', 'pip', 'install', ...requirements], { stdio: 'pipe' });
}
