import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { programAt, startServer } from '../../programs.ts';
import { installed } from '../cache.ts';
import { type Patch, patch, unpack, withMail } from '../php.ts';
import { sqliteStore } from '../sqlite-store.ts';
import type { Server } from '../web-app.ts';
import { seed } from './seed.ts';

export const HOST = 'projects.example.test';
const GEMS = `actioncable actionmailbox actionmailer actionpack actionpack-xml-parser actiontext actionview activejob
  activemodel activerecord activestorage activesupport addressable builder bundler chunky-png commonmarker concurrent
  crass css-parser enum erubi globalid html-pipeline htmlentities i18n jquery-rails loofah mail marcel method-source
  mini-magick mini-mime mini-portile2 mocha net-ldap nio4r nokogiri pkg-config public-suffix rack rack-test rails
  rails-deprecated-sanitizer rails-dom-testing rails-html-sanitizer railties rbpdf rbpdf-font redcarpet request-store
  roadie roadie-rails rotp rouge rqrcode rqrcode-core sanitize sprockets sprockets-rails sqlite3 task-list thor tzinfo
  websocket-driver websocket-extensions zeitwerk zip`.split(/\s+/);
const SCRIPTS = ['libjs-jquery', 'libjs-jquery-ui', 'libjs-chart.js', 'libjs-raphael'];
const PROGRAM = 'usr/share/redmine';
/** Its data is in the home folder, and it must load before its tables are made. */
const PATCHES: Patch[] = [
  ['lib/redmine/multi_tenancy.rb', /File\.join\(Rails\.root, 'instances', tenant\)/, 'Dir.home'],
  ['config/environments/production.rb', /eager_load = true/, 'eager_load = false'],
];
/** `others` holds a user's own layout, bookmarks and last projects. */
const UNIMPORTANT = { tables: /^sqlite_/, columns: /^(updated_on|last_login_on|lock_version|others)$/ };

/** A session outlives Sign out and a restore, and mail is written before the reply. */
const ENVIRONMENT = `
config.secret_key_base = 'bench'
config.redmine_verify_sessions = false
config.active_job.queue_adapter = :inline
config.log_level = :warn
config.after_initialize do
  ActionMailer::Base.perform_deliveries = true
  ActionMailer::Base.delivery_method = :test
  ActionMailer::Base.register_observer(Module.new do
    def self.delivered_email(mail) = mail.destinations.any? && File.write("#{Dir.home}/mail", "#{mail.destinations} #{mail.subject}\\n", mode: 'a')
  end)
  # It would not notice that a restore has put older settings back.
  def Setting.check_cache = clear_cache
end
`;

const ruby = (): string => programAt('ruby', 'Debian’s ruby');

/** Ruby that loads the app with the unpacked gems, and keeps its data in the home folder. */
const boot = (packages: string): string => `
ENV['GEM_PATH'] = Gem.path.flat_map { |folder| [folder, "${packages}#{folder}"] }.join(':')
Gem.clear_paths
$LOAD_PATH.concat($LOAD_PATH.grep(/vendor_ruby/).map { |folder| "${packages}#{folder}" })
ENV['DATABASE_URL'] = "sqlite3:#{Dir.home}/redmine.db?timeout=20000"
Encoding.default_external = 'UTF-8'
require '${packages}/${PROGRAM}/config/environment'
`;

function install(folder: string): void {
  unpack(['redmine', 'racc', ...SCRIPTS, ...GEMS.map((name) => `ruby-${name}`)], folder);
  const root = join(folder, PROGRAM);
  rmSync(join(root, 'Gemfile.lock'));
  writeFileSync(join(root, 'Gemfile.local'), "gem 'sqlite3'\ngem 'webrick'\n");
  writeFileSync(join(root, 'config/additional_environment.rb'), ENVIRONMENT);
  patch(root, PATCHES);
  mkdirSync(join(folder, 'log'));
  execFileSync(ruby(), [], { input: boot(folder) + seed(HOST), cwd: folder, env: { HOME: folder } });
}

export async function startRedmine(): Promise<Server> {
  const packages = installed('redmine', install);
  const [folder, port] = [temporaryFolder(), await freePort()];
  mkdirSync(join(folder, 'log'));
  copyFileSync(join(packages, 'redmine.db'), join(folder, 'redmine.db'));
  const store = withMail(join(folder, 'mail'), sqliteStore(join(folder, 'redmine.db'), UNIMPORTANT));
  const serve = `Rack::Handler.get('webrick').run(Rails.application, Host: '127.0.0.1', Port: ${port}, AccessLog: [])`;
  const kill = await startServer(ruby(), ['-e', boot(packages) + serve], port, folder);
  return { port, ...store, stop: () => kill().then(() => rmSync(folder, { recursive: true })) };
}
