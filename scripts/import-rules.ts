import { isBuiltin } from 'node:module';
import { posix } from 'node:path';

/** What `src/main` holds. Imports point down this list, or across one of its lines. A sub-folder can be listed apart. */
const LAYERS = [
  'index.ts',
  'desktop',
  ['cli', 'flows/cli'],
  'mcp',
  'host',
  'remote',
  'agent',
  'tasks',
  'reviewer',
  'rules',
  'keys',
  ['owner', 'flows/editor'],
  'phones',
  'live-check',
  'device',
  'appium',
  'wda',
  'webdriver',
  ['tools', 'flows/tools', 'tasks/tool.ts'],
  'flows',
  'session',
  'report',
  'audit',
  'policy',
  'screen',
  'vision',
  'driver',
  'practice',
  'config',
  'rules/pure',
  'sites',
  'secrets',
  'random-token.ts',
  'waiting.ts',
  'refusal.ts',
];

const OWNERS_SIDE = ['session.ts', 'services.ts', 'owner', 'access'].map((name) => `src/main/session/${name}`);

/** The window's one import from main: the type of its requests, which leaves no code in the page. */
const BRIDGE_TYPE = { from: 'src/renderer/bridge.ts', to: 'src/main/desktop/requests/all.ts' };

/** `from` is a path from the root of the checkout. So is `to`, unless it names a package or a `node:` module. */
type Rule = [message: string, isBrokenBy: (from: string, to: string) => boolean];

const RULES: Rule[] = [
  ['Add this folder to LAYERS in scripts/import-rules.ts.', (from, to) => isUnlisted(from) || isUnlisted(to)],
  [
    'Imports point down LAYERS in scripts/import-rules.ts.',
    (from, to) => depthOf(to) >= 0 && depthOf(to) < depthOf(from),
  ],
  [
    'Only index.ts, desktop/ and the preload script import Electron.',
    (from, to) => isIn(to, 'electron') && !isIn(from, 'src/main/index.ts', 'src/main/desktop', 'src/preload/index.ts'),
  ],
  [
    'A tool gets its context, and no way to the owner’s side of a session.',
    (from, to) =>
      isIn(from, 'src/main/tools', 'src/main/flows/tools', 'src/main/tasks/tool.ts') && isIn(to, ...OWNERS_SIDE),
  ],
  ['Only agent/ imports the AI SDK.', (from, to) => isIn(to, 'ai', '@ai-sdk') && !isIn(from, 'src/main/agent')],
  ['Only mcp/ imports the MCP SDK.', (from, to) => isIn(to, '@modelcontextprotocol') && !isIn(from, 'src/main/mcp')],
  [
    'The practice phone imports nothing from the rest.',
    (from, to) => isIn(from, 'src/main/practice') && isIn(to, 'src') && !isIn(to, 'src/main/practice'),
  ],
  [
    'This folder is pure: no I/O.',
    (from, to) =>
      isIn(from, 'src/main/policy', 'src/main/screen', 'src/main/rules/pure', 'src/main/sites') &&
      isBuiltin(to) &&
      to !== 'node:vm',
  ],
  [
    'The window reaches main through the contract only.',
    (from, to) => isIn(from, 'src/renderer', 'src/preload/contract') && (isBuiltin(to) || isIn(to, 'src/main')),
  ],
  ['Main does not import the window.', (from, to) => isIn(from, 'src/main') && isIn(to, 'src/renderer')],
  ['Only tests import testing/.', (_from, to) => isIn(to, 'testing')],
];

/** The message of each rule that `file` breaks by importing `specifier`. Tests may import anything. */
export function brokenRules(file: string, specifier: string, isTypeOnly = false): string[] {
  if (/\.test\.tsx?$/.test(file)) return [];
  const target = specifier.startsWith('.') ? posix.join(posix.dirname(file), specifier) : specifier;
  if (isTypeOnly && file === BRIDGE_TYPE.from && target === BRIDGE_TYPE.to) return [];
  return RULES.filter(([, isBrokenBy]) => isBrokenBy(file, target)).map(([message]) => message);
}

function isIn(path: string, ...places: string[]): boolean {
  return places.some((place) => path === place || path.startsWith(`${place}/`));
}

/** The longest match, so that a sub-folder can lie above or below its folder. */
function depthOf(path: string): number {
  const places = LAYERS.flatMap((layer, depth) => [layer].flat().map((name) => ({ name, depth })));
  const matches = places.filter(({ name }) => isIn(path, `src/main/${name}`));
  return matches.sort((a, b) => b.name.length - a.name.length)[0]?.depth ?? -1;
}

function isUnlisted(path: string): boolean {
  return isIn(path, 'src/main') && depthOf(path) < 0;
}
