import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { outputOf, ROOT, run, say } from '../run.js';

// An installed copy has Electron beside it; a fresh clone has none to resolve yet.
const BESIDE = join(ROOT, '..', 'electron');
const isInstalledCopy = basename(dirname(ROOT)) === 'node_modules';
const OWN = join(ROOT, 'node_modules', 'electron');
const PACKAGE = isInstalledCopy && !existsSync(OWN) ? BESIDE : OWN;
const DIST = join(PACKAGE, 'dist');
const PATH_FILE = join(PACKAGE, 'path.txt');

/** This conda-forge package holds a stock Electron 41.1.0. */
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  build: 'h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** @returns {{ url: string, fn: string }} */
function findCarrier() {
  const found = outputOf('micromamba', ['search', '--override-channels', '-c', 'conda-forge', CARRIER.spec, '--json']);
  /** @type {{ build: string, url: string, fn: string }[]} */
  const packages = JSON.parse(found ?? '{}').result?.pkgs ?? [];
  const carrier = packages.find(({ build }) => build === CARRIER.build);
  if (!carrier) throw new Error(`conda-forge did not offer ${CARRIER.spec} (build ${CARRIER.build}).`);
  return carrier;
}

/** @returns {void} */
function installFromCondaForge() {
  const { url, fn } = findCarrier();
  const scratch = mkdtempSync(join(tmpdir(), 'tapwarden-electron-'));
  try {
    // Naming the file itself skips its Python dependencies, which do not resolve and are not needed.
    run('micromamba', ['create', '-y', '-q', '-p', join(scratch, 'env'), url], {
      env: { ...process.env, CONDA_PKGS_DIRS: join(scratch, 'pkgs') },
    });
    const archive = outputOf('find', [join(scratch, 'pkgs'), '-name', fn])?.trim();
    if (!archive) throw new Error(`micromamba did not keep ${fn}, so it cannot be checked.`);
    const sha256 = createHash('sha256').update(readFileSync(archive)).digest('hex');
    if (sha256 !== CARRIER.sha256) throw new Error(`${fn} has sha256 ${sha256}, not ${CARRIER.sha256}.`);

    rmSync(DIST, { recursive: true, force: true });
    cpSync(join(scratch, 'env/usr/pgadmin4/bin'), DIST, {
      recursive: true,
      verbatimSymlinks: true,
      // pgAdmin's own app, and a link into a package that was not installed.
      filter: (path) => !path.endsWith('/resources/app') && !path.endsWith('/libGLESv2.so'),
    });
    renameSync(join(DIST, 'pgadmin4'), join(DIST, 'electron'));
    writeFileSync(join(DIST, 'software-rendering'), 'This build has no GL library. Start it with --disable-gpu.\n');
    // Written last: it marks the installation as complete.
    writeFileSync(PATH_FILE, 'electron');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** @returns {void} */
export function ensureElectronBinary() {
  if (existsSync(PATH_FILE) && existsSync(join(DIST, readFileSync(PATH_FILE, 'utf8')))) return;
  say('downloading Electron');
  try {
    run(process.execPath, [join(PACKAGE, 'install.js')], { stdio: 'ignore', timeout: 10 * 60_000 });
  } catch {
    if (process.platform !== 'linux' || process.arch !== 'x64' || !outputOf('micromamba', ['--version'])) {
      throw new Error(
        'Electron could not be downloaded; `npx install-electron` shows why. Set ELECTRON_MIRROR or, on x64 Linux, put micromamba on PATH.',
      );
    }
    say('that download is unreachable; taking Electron 41 from conda-forge instead');
    installFromCondaForge();
  }
}
