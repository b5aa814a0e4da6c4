import { execFileSync } from 'node:child_process';
import { programAt } from '../programs.ts';

/** Makes `folder` an environment with packages of conda-forge, such as `name=1.2`. Options may stand among them. */
export function condaInstall(packages: string[], folder: string): void {
  const micromamba = programAt('micromamba', 'conda-forge');
  execFileSync(micromamba, ['create', '-qy', '-p', folder, '-c', 'conda-forge', ...packages]);
}
