import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { startServer } from '../../programs.ts';
import { installed } from '../cache.ts';
import { condaInstall } from '../conda.ts';
import { sqliteStore } from '../sqlite-store.ts';
import { PASSWORD, type Server } from '../web-app.ts';
import { seed } from './seed.ts';

export const HOST = 'git.example.test';
const VERSION = '1.25.5';
/** Sessions, read marks, caches and preferences that only their user sees. */
const UNIMPORTANT = {
  tables:
    /^(session|auth_token|notification|issue_user|review_state|user_setting|watch|issue_watch|stopwatch|email_hash|app_state|system_setting|language_stat|repo_indexer_status|repo_license|repo_archiver|sqlite_\w+)$/,
  columns:
    /^(updated_unix|last_login_unix|language|theme|diff_view_style|num_watches|size|git_size|last_repo_visibility)$/,
};

/** Everything that would reach another machine is off. */
const settings = (folder: string, port: number): string => `
RUN_USER = ${userInfo().username}
WORK_PATH = ${folder}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = ${userInfo().uid === 0}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://${HOST}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${join(folder, 'gitea.db')}
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[repository]
ROOT = ${join(folder, 'repositories')}
DISABLE_MIGRATIONS = true
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[session]
PROVIDER = memory
[cache]
ITEM_TTL = -1
[indexer]
ISSUE_INDEXER_TYPE = db
[ui.notification]
EVENT_SOURCE_UPDATE_TIME = -1
MIN_TIMEOUT = -1
[openid]
ENABLE_OPENID_SIGNIN = false
[mirror]
ENABLED = false
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
`;

function install(folder: string): void {
  condaInstall(['--no-deps', `gitea=${VERSION}`], folder);
}

function branchesIn(root: string): string[] {
  return readdirSync(root).flatMap((owner) =>
    readdirSync(join(root, owner)).flatMap((repository) => {
      const heads = join(root, owner, repository, 'refs/heads');
      return (existsSync(heads) ? readdirSync(heads) : []).map(
        (branch) => `git ${owner}/${repository} ${branch} ${readFileSync(join(heads, branch), 'utf8').trim()}`,
      );
    }),
  );
}

export async function startGitea(): Promise<Server> {
  const program = join(installed(`gitea-${VERSION}`, install), 'bin/gitea');
  const [folder, port] = [temporaryFolder(), await freePort()];
  const config = ['--config', join(folder, 'app.ini')];
  writeFileSync(config[1]!, settings(folder, port));
  const kill = await startServer(program, ['web', ...config], port, folder);
  const stop = () => kill().then(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  try {
    const user = ['--username', 'root', '--email', 'root@example.test', '--password', PASSWORD, '--admin'];
    execFileSync(program, ['admin', 'user', 'create', ...user, '--must-change-password=false', ...config]);
    await seed(port);
  } catch (error) {
    await stop();
    throw error;
  }

  const store = sqliteStore(join(folder, 'gitea.db'), UNIMPORTANT);
  const [repositories, firstRepositories] = [join(folder, 'repositories'), join(folder, 'first')];
  cpSync(repositories, firstRepositories, { recursive: true });

  return {
    port,
    stop,
    records: () => [...store.records(), ...branchesIn(repositories)],
    restore() {
      store.restore();
      rmSync(repositories, { recursive: true, maxRetries: 3 });
      cpSync(firstRepositories, repositories, { recursive: true });
    },
  };
}
