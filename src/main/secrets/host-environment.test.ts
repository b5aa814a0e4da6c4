import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../testing/rig.ts';
import { spawnHost } from './host-environment.ts';

// Written out as the manual has them, so that one dropped from the product's list is missed here.
const MODEL_KEYS = [
  'ANTHROPIC_API_KEY',
  'OPENAI_API_KEY',
  'GOOGLE_GENERATIVE_AI_API_KEY',
  'GEMINI_API_KEY',
  'OPENAI_COMPATIBLE_API_KEY',
];

test('a spawned host gets its secrets and model keys, and its own children do not', async () => {
  const folder = temporaryFolder();
  const report = join(folder, 'report.json');
  const script = `
    const { takeHostEnvironment } = await import(${JSON.stringify(new URL('host-environment.ts', import.meta.url))});
    const own = takeHostEnvironment();
    const childSees = (await import('node:child_process')).execFileSync(process.execPath, ['-p', 'JSON.stringify(process.env)']);
    (await import('node:fs')).writeFileSync(process.env.REPORT, JSON.stringify({ own, childSees: String(childSees) }));`;
  const loader = new URL('../../../scripts/load-typescript.js', import.meta.url).href;
  const secrets = Object.fromEntries(['IOS_MCP_SECRET_DOOR', ...MODEL_KEYS].map((name) => [name, 'open sesame']));
  const env = { ...process.env, REPORT: report, ...secrets };
  await once(spawnHost(process.execPath, ['--import', loader, '--input-type=module', '-e', script], env), 'exit');

  const { own, childSees } = JSON.parse(readFileSync(report, 'utf8'));
  rmSync(folder, { recursive: true });
  expect(own).toMatchObject(secrets);
  expect(childSees).toContain('REPORT');
  expect(childSees).not.toContain('sesame');
});
