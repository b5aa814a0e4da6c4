import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../config/package-root.ts';

/** The build puts it there. A packaged app keeps it beside its archive. */
const SHIPPED = join(PACKAGE_ROOT.replace(/\.asar$/, '.asar.unpacked'), 'out', 'wda');

/** A copy of WebDriverAgent's project for Xcode, which writes into what it builds and so would break a signed app. */
export async function wdaProjectIn(buildsFolder: string): Promise<string> {
  const { version } = JSON.parse(await readFile(join(SHIPPED, 'package.json'), 'utf8'));
  const project = join(buildsFolder, `wda-${version}`);
  if (existsSync(project)) return project;
  await mkdir(buildsFolder, { recursive: true });
  // Half a copy must never pass for a whole one, and two phones may start together.
  const partial = await mkdtemp(`${project}-partial-`);
  try {
    await cp(SHIPPED, partial, { recursive: true });
    await rename(partial, project);
  } catch (error) {
    await rm(partial, { recursive: true, force: true });
    if (!existsSync(project)) throw error;
  }
  return project;
}
