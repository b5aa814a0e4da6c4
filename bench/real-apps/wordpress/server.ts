import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { installed } from '../cache.ts';
import { startMariaDb } from '../mariadb.ts';
import { php, servePhp, unpack, withMail } from '../php.ts';
import { PASSWORD, type Server } from '../web-app.ts';

export const HOST = 'blog.example.test';
const PACKAGES = ['wordpress', 'wordpress-theme-twentytwentyone', 'libjs-underscore'];
const PROGRAM = 'usr/share/wordpress';
/** The rows that matter in each table: not empty drafts, locks, caches or preferences that only their user sees. */
const IMPORTANT: Record<string, string> = {
  posts: "post_status <> 'auto-draft'",
  postmeta: "meta_key NOT LIKE '\\_edit\\_%'",
  comments: 'TRUE',
  commentmeta: 'TRUE',
  terms: 'TRUE',
  term_taxonomy: 'TRUE',
  term_relationships: "object_id NOT IN (SELECT ID FROM wp_posts WHERE post_status = 'auto-draft')",
  users: 'TRUE',
  usermeta: "meta_key RLIKE 'capabilities|name|description|_new_email|_application_passwords'",
  options: `option_name NOT RLIKE 'transient|^cron$|rewrite_rules|recently_|^widget_|^theme_mods|recovery_keys'
    AND option_name IN (SELECT option_name FROM first.wp_options)`,
};

/** It reaches no other machine, edits in a plain box, and keeps a session through Log Out and a restore. */
const PLUGIN = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'Offline'));
add_filter('use_block_editor_for_post', '__return_false');
add_filter('user_can_richedit', '__return_false');
class LastingSessions extends WP_User_Meta_Session_Tokens {
  protected function get_session($verifier) { return ['expiration' => PHP_INT_MAX]; }
}
add_filter('session_token_manager', fn() => 'LastingSessions');
`;

const settings = (socket: string): string => `<?php
const DB_HOST = 'localhost:${socket}', DB_NAME = 'blog', DB_USER = 'blog', DB_PASSWORD = '', DB_CHARSET = 'utf8mb4';
const WP_HOME = 'http://${HOST}', WP_SITEURL = WP_HOME, WP_DEFAULT_THEME = 'twentytwentyone';
const DISABLE_WP_CRON = true, DISALLOW_FILE_MODS = true, AUTOSAVE_INTERVAL = 86400;
`;

const seed = (root: string): string => `<?php
const WP_INSTALLING = true;
require '${root}/wp-load.php';
require '${root}/wp-admin/includes/upgrade.php';
function wp_new_blog_notification() {}
wp_install('Rowing club', 'robin', 'robin@example.test', true, '', '${PASSWORD}');
update_option('show_avatars', 0);
foreach (['auth', 'secure_auth', 'logged_in', 'nonce'] as $scheme) wp_salt($scheme);
wp_insert_user(['user_login' => 'dana', 'user_email' => 'dana@example.test', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
wp_insert_term('Races', 'category');
$add = fn($id, $title, $text, $status) => wp_insert_post(
  ['import_id' => $id, 'post_title' => $title, 'post_content' => $text, 'post_status' => $status, 'post_author' => 1]);
$add(10, 'Regatta', 'We meet at the lower lock.', 'publish');
$add(11, 'Winter hours', 'The boathouse shuts at four.', 'draft');
$add(12, 'Old boats', 'Two are for sale.', 'trash');
wp_insert_comment(['comment_post_ID' => 10, 'comment_author' => 'Sam', 'comment_content' => 'Is there parking?', 'comment_approved' => 0]);
`;

function install(folder: string): void {
  unpack(PACKAGES, folder);
  const root = join(folder, PROGRAM);
  // Debian's own looks for the settings in /etc.
  writeFileSync(join(root, 'wp-config.php'), "<?php $table_prefix = 'wp_'; require_once ABSPATH . 'wp-settings.php';");
  mkdirSync(join(root, 'wp-content/mu-plugins'));
  writeFileSync(join(root, 'wp-content/mu-plugins/bench.php'), PLUGIN);
}

export async function startWordPress(): Promise<Server> {
  const root = join(installed('wordpress', install), PROGRAM);
  const [folder, port] = [temporaryFolder(), await freePort()];
  const prelude = join(folder, 'prelude.php');
  const { socket, sql, stop: stopDatabase } = await startMariaDb(folder);
  const eachTable = (statement: (table: string, rows: string) => string): string =>
    sql(
      `USE blog; ${Object.entries(IMPORTANT)
        .map(([table, rows]) => `${statement(`wp_${table}`, rows)};`)
        .join('')}`,
    );

  sql('CREATE DATABASE blog; CREATE DATABASE first');
  writeFileSync(prelude, settings(socket));
  execFileSync(php(), [], { input: `${settings(socket)}?>${seed(root)}` });
  eachTable((table) => `CREATE TABLE first.${table} AS SELECT * FROM ${table}`);
  const mail = join(folder, 'mail');
  const store = withMail(mail, {
    records: () => eachTable((table, rows) => `SELECT '${table}', t.* FROM ${table} t WHERE ${rows}`).split('\n'),
    restore: () => void eachTable((table) => `DELETE FROM ${table}; INSERT INTO ${table} SELECT * FROM first.${table}`),
  });
  const kill = await servePhp({ root, folder, mail, port }, `auto_prepend_file=${prelude}`);
  return {
    port,
    ...store,
    stop: () => Promise.all([kill(), stopDatabase()]).then(() => rmSync(folder, { recursive: true })),
  };
}
