import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { loadSettings } from '../../src/main/config/load-settings.ts';
import { commandsIn } from './markdown.ts';
import { isRunElsewhere } from './run-elsewhere.ts';
import type { Sandbox } from './sandbox.ts';

/** Uses a block's text as a reader would, and throws if that fails. */
export type Rule = (text: string, sandbox: Sandbox) => Promise<void> | void;

const STARTS_A_HOST = /^tapwarden(\s*(#|$)|\s+--(?!help|version)|\s+serve\b(?!.*--(stdio|help)))/;

export async function runCommands(text: string, sandbox: Sandbox, stdin = ''): Promise<void> {
  for (const command of commandsIn(text)) {
    if (isRunElsewhere(command)) continue;
    if (!/^tapwarden(\s|$)/.test(command))
      throw new Error(`No rule runs \`${command}\`. Give the page an \`sh\` rule, or list it in run-elsewhere.ts.`);
    if (STARTS_A_HOST.test(command)) await (await sandbox.startHost(command)).stop();
    else await sandbox.run(command, stdin);
  }
}

/** Only loaded, so the addresses in it are never contacted. */
function loadAsSettings(text: string, { home, folder }: Sandbox): void {
  const configFile = join(folder, 'shown.toml');
  writeFileSync(configFile, text);
  expect(loadSettings({ home, configFile, env: {} }).warnings).toEqual([]);
}

function runAsFlow(text: string, sandbox: Sandbox): Promise<void> {
  writeFileSync(join(sandbox.folder, 'shown.yaml'), text);
  return sandbox.run('tapwarden flow run --practice shown.yaml');
}

/** By a block's language. */
export const DEFAULT_RULES: Record<string, Rule> = { sh: runCommands, toml: loadAsSettings, yaml: runAsFlow };

/** Diagrams and other text that nobody pastes. With the label `output`, a block is checked all the same. */
export const ILLUSTRATIONS = ['text', 'mermaid'];
