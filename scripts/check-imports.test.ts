import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { brokenRules } from './import-rules.ts';

test.each([
  ['src/main/session/a.ts', '../tools/b.ts', 'point down'],
  ['src/main/session/deep/a.ts', '../../host/deep/b.ts', 'point down'],
  ['src/main/session/a.ts', '../wda/b.ts', 'point down'],
  ['src/main/tools/a.ts', '../session/owner/b.ts', 'owner’s side'],
  ['src/main/refusal.ts', './config/b.ts', 'point down'],
  ['src/main/unheard-of/a.ts', 'zod', 'Add this folder'],
  ['src/main/cli/a.ts', '../unheard-of/b.ts', 'Add this folder'],
  ['src/main/cli/a.ts', 'electron', 'import Electron'],
  ['src/renderer/a.tsx', 'electron/renderer', 'import Electron'],
  ['src/main/desktop/a.ts', '@modelcontextprotocol/sdk/types.js', 'MCP SDK'],
  ['src/main/practice/a.ts', '../config/b.ts', 'practice phone'],
  ['src/main/practice/a.ts', '../../preload/contract/b.ts', 'practice phone'],
  ['src/main/policy/a.ts', 'node:fs', 'pure'],
  ['src/main/screen/a.ts', 'fs', 'pure'],
  ['src/main/rules/pure/a.ts', 'node:fs', 'pure'],
  ['src/main/rules/pure/a.ts', '../b.ts', 'point down'],
  ['src/main/session/a.ts', '../rules/b.ts', 'point down'],
  ['src/renderer/a.tsx', '../main/refusal.ts', 'contract only'],
  ['src/preload/contract/a.ts', 'node:events', 'contract only'],
  ['src/main/desktop/a.ts', '../../renderer/b.ts', 'does not import the window'],
  ['src/main/host/a.ts', '../../../testing/rig.ts', 'Only tests'],
])('%s may not import %s', (file, specifier, message) => {
  expect(brokenRules(file, specifier)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['src/main/tools/a.ts', '../session/b.ts'],
  ['src/main/config/a.ts', '../rules/pure/b.ts'],
  ['src/main/index.ts', 'electron'],
  ['src/main/mcp/a.ts', '@modelcontextprotocol/sdk/types.js'],
  ['src/main/policy/a.ts', 'node:vm'],
  ['src/main/screen/a.test.ts', '../../../testing/rig.ts'],
])('%s may import %s', (file, specifier) => {
  expect(brokenRules(file, specifier)).toEqual([]);
});

test('the window takes one type from main, and no code', () => {
  const requests = '../main/desktop/requests/all.ts';
  expect(brokenRules('src/renderer/bridge.ts', requests, true)).toEqual([]);
  expect(brokenRules('src/renderer/bridge.ts', requests, false)).toHaveLength(1);
  expect(brokenRules('src/renderer/bridge.ts', '../main/refusal.ts', true)).toHaveLength(1);
  expect(brokenRules('src/renderer/a.ts', requests, true)).toHaveLength(1);
});

test('the check sees every way to write an import, and fails', () => {
  const sources = {
    'value.ts': "import { a } from 'node:fs';",
    'bare.ts': "import 'node:fs';",
    'type.ts': "import type { A } from 'node:fs';",
    'inline-type.ts': "type A = Promise<import('node:fs').Stats>;",
    'dynamic.ts': "const load = () => import('node:fs');",
    'export.ts': "export type { A } from 'node:fs';",
    'export-all.ts': "export * from 'node:fs';",
    'view.tsx': "import { a } from 'node:fs'; const view = <p>{a}</p>;",
  };
  const root = mkdtempSync(join(tmpdir(), 'tapwarden-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, source] of Object.entries(sources)) {
    const file = join(root, 'src/renderer', name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, source);
  }

  const loader = new URL('load-typescript.js', import.meta.url).href;
  const script = fileURLToPath(new URL('check-imports.ts', import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, ['--import', loader, script], { cwd: root, encoding: 'utf8' });

  expect(status).toBe(1);
  for (const name of Object.keys(sources)) expect(stderr).toContain(`src/renderer/${name} imports node:fs`);
});
