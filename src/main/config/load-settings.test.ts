import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import type { Environment } from './environment-settings.ts';
import { homeFolder } from './home.ts';
import { type LoadedSettings, loadSettings, sourceCheckoutRoot } from './load-settings.ts';
import { SETTINGS } from './setting-catalog.ts';
import { settingsSchema } from './settings.ts';

const ROOT = resolve(import.meta.dirname, '../../..');
const DEFAULTS = settingsSchema.parse({});
let home: string;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'tapwarden-settings-'));
});
afterEach(() => rmSync(home, { recursive: true }));

function load(files: Record<string, string | Buffer>, env: Environment = {}): LoadedSettings {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), content);
  }
  return loadSettings({ home, env, checkoutRoot: join(home, 'checkout') });
}

describe('sources', () => {
  it('rank the environment over the home .env, the checkout’s .env, the file and the defaults', () => {
    const { values, overridden, warnings } = load(
      {
        'config.toml':
          '[policy]\napproval_wait_s = 1\nmax_consecutive_failures = 1\nloop_detection_window = 1\nconfirm_all = true',
        'checkout/.env': 'IOS_MCP_POLICY__LOOP_DETECTION_WINDOW=2\nIOS_MCP_POLICY__MAX_CONSECUTIVE_FAILURES=2',
        '.env': 'IOS_MCP_POLICY__MAX_CONSECUTIVE_FAILURES=3\nIOS_MCP_POLICY__APPROVAL_WAIT_S=3',
      },
      { IOS_MCP_POLICY__APPROVAL_WAIT_S: '4', IOS_MCP_POLICY__APP_BLOCKLIST: '' },
    );
    expect(values.policy).toEqual({
      ...DEFAULTS.policy,
      confirm_all: true,
      loop_detection_window: 2,
      max_consecutive_failures: 3,
      approval_wait_s: 4,
    });
    expect(overridden).toEqual({
      'policy.loop_detection_window': `IOS_MCP_POLICY__LOOP_DETECTION_WINDOW in ${join(home, 'checkout', '.env')}`,
      'policy.max_consecutive_failures': `IOS_MCP_POLICY__MAX_CONSECUTIVE_FAILURES in ${join(home, '.env')}`,
      'policy.approval_wait_s': 'IOS_MCP_POLICY__APPROVAL_WAIT_S',
    });
    expect(warnings).toEqual([]);
  });

  it('hand over the secrets of a .env file without touching the process', () => {
    const { environment } = load(
      { '.env': "IOS_MCP_SECRET_A='x #1'\nIOS_MCP_SECRET_B=file" },
      { IOS_MCP_SECRET_B: 'real' },
    );
    expect(environment).toEqual({ IOS_MCP_SECRET_A: 'x #1', IOS_MCP_SECRET_B: 'real' });
    expect(process.env.IOS_MCP_SECRET_A).toBeUndefined();
  });

  it.each([
    ['a, b ,', ['a', 'b']],
    ['["a,b"]', ['a,b']],
    ['[]', []],
    ['\\d{3,4},x', ['\\d{3,4}', 'x']],
  ])('read the list %s', (text, list) => {
    expect(load({}, { IOS_MCP_POLICY__REDACT_PATTERNS: text }).values.policy.redact_patterns).toEqual(list);
  });

  it('merge tables key by key', () => {
    const { values } = load(
      { 'config.toml': '[instances.work]\nwda = "http://127.0.0.1:8100"' },
      { IOS_MCP_INSTANCES__WORK__MJPEG: 'http://127.0.0.1:9100' },
    );
    expect(values.instances).toEqual({ work: { wda: 'http://127.0.0.1:8100', mjpeg: 'http://127.0.0.1:9100' } });
  });

  it('read the same with a byte order mark, CRLF, blank lines and other letter case', () => {
    const { values, warnings } = load({
      'config.toml': '\ufeff[Policy]\r\n\r\nConfirm_All = true\r\napprovers = ["Console"]\r\n',
      '.env': '\ufeffios_mcp_policy__enabled = FALSE\r\n\r\nexport IOS_MCP_MCP__PORT=0\r\n',
    });
    expect(values.policy).toMatchObject({ confirm_all: true, approvers: ['console'], enabled: false });
    expect([values.mcp.port, warnings]).toEqual([0, []]);
  });
});

describe('faults', () => {
  it.each([
    [
      '[policy]\nconfirm_destuctive = false',
      /config\.toml: policy\.confirm_destuctive .* policy\.confirm_destructive\./,
    ],
    ['[policy]\nenabled = "no"', /config\.toml: policy\.enabled cannot take "no"/],
    ['[policy]\napprovers = ["consol"]', /policy\.approvers cannot take "consol".*console/],
    ['[policy]\nredact_patterns = ["ok", "(a"]', /policy\.redact_patterns cannot take "\(a".*Unterminated group/],
    ['[policy]\napp_blocklist = ["com.a, com.b"]', /one bundle id/],
    ['[policy]\nenabled = true\nEnabled = false', /policy\.enabled is set twice/],
    ['[policy.apps.com.example]\nconfirm_all = true', /needs quotes/],
    ['[secrets.pin]\napp = ["com.a"]', /nearest is secrets\.pin\.apps/],
    ['[instances.work]', /config\.toml: instances\.work needs either udid, or wda/],
    ['policy = 3', /policy must be a table/],
    ['[policy]\n\nenabled = False', /config\.toml, line 3/],
    ['[policy]\nenabled =\u00a0true', /line 2.*no-break space/s],
    [Buffer.from('\ufeff[policy]', 'utf16le'), /config\.toml: not UTF-8/],
  ])('stop start-up: %s', (text, message) => expect(() => load({ 'config.toml': text })).toThrow(message));

  it.each([
    ['IOS_MCP_POLICY__CONFIRM_AL=true', /\.env: not a setting. The nearest is IOS_MCP_POLICY__CONFIRM_ALL/],
    ['IOS_MCP_POLICY__ENABLED=maybe', /IOS_MCP_POLICY__ENABLED in .*\.env: policy\.enabled cannot take "maybe"/],
    ['IOS_MCP_POLICY__APP_ALLOWLIST=[com.a]', /app_allowlist is not valid JSON/],
    ['\nIOS_MCP_SECRET_PIN 4821', /\.env, line 2: write it as IOS_MCP_SECRET_PIN=value\.$/],
  ])('stop start-up from .env: %s', (text, message) => expect(() => load({ '.env': text })).toThrow(message));

  it('stop start-up when the file that was asked for is not there', () => {
    expect(() => loadSettings({ home, env: {}, configFile: join(home, 'other.toml') })).toThrow('other.toml: no such');
  });

  it.each(['IOS_MCP_REQUIRE_TASK', 'IOS_MCP_POLICY_REQUIRE_TASK'])(
    'stop the start for %s, which would not hold',
    (name) => {
      expect(() => load({}, { [name]: 'true' })).toThrow('not a setting');
    },
  );

  it('only warn outside the policy, and point to where a key belongs', () => {
    const { values, warnings } = load({ 'config.toml': 'settle_ms = 1\n[mcp]\nprot = 1' }, { IOS_MCP_MCP_PORT: '1' });
    expect(values).toEqual(DEFAULTS);
    expect(warnings.map((warning) => /(\S+) It is ignored\.$/.exec(warning)?.[1])).toEqual([
      'timing.settle_ms.',
      'mcp.port.',
      'IOS_MCP_MCP__PORT.',
    ]);
  });
});

describe('the documentation', () => {
  const example = readFileSync(join(ROOT, '.env.example'), 'utf8');

  it('has an example .env that changes nothing when copied', () => {
    const { values, overridden, warnings, environment } = load({ '.env': example });
    expect([values, overridden, warnings, environment]).toEqual([DEFAULTS, {}, [], {}]);
  });

  it('gives every setting a line there that works when uncommented', () => {
    const { overridden } = load({ '.env': example.replace(/^# (?=IOS_MCP_)/gm, '') });
    expect(Object.keys(overridden).sort()).toEqual(SETTINGS.map(({ key }) => key).sort());
  });

  it('shows the true defaults there, except in examples', () => {
    expect(load({ '.env': example.replace(/(?<!Example:\n)^# (?=IOS_MCP_)/gm, '') }).values).toEqual(DEFAULTS);
  });

  it('lists every setting in docs/settings.md', () => {
    const page = readFileSync(join(ROOT, 'docs', 'settings.md'), 'utf8');
    expect(SETTINGS.map(({ key }) => key).filter((key) => !page.includes(`\n| \`${key}\` `))).toEqual([]);
  });
});

describe('folders', () => {
  it('makes the home folder for its owner only, even if it was there already', () => {
    mkdirSync(join(home, 'state'), { mode: 0o755 });
    expect(homeFolder({ HOME: home, IOS_MCP_HOME: '~/state' })).toBe(join(home, 'state'));
    expect(statSync(join(home, 'state')).mode & 0o777).toBe(0o700);
  });

  it('puts it under the user’s folder by default', () => {
    expect(homeFolder({ HOME: home })).toMatch(new RegExp(`^${home}/.+/tapwarden$`));
  });

  it('finds a checkout from its sources and from its bundle, but not an installed package', () => {
    expect(sourceCheckoutRoot()).toBe(ROOT);
    writeFileSync(join(home, 'package.json'), '{}');
    expect(sourceCheckoutRoot(home)).toBeUndefined();
  });
});
