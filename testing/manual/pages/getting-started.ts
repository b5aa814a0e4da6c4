import { expect } from 'vitest';
import { startCli } from '../../cli.ts';
import { runCommands } from '../rules.ts';
import type { PageSetUp } from '../run-page.ts';
import type { Sandbox } from '../sandbox.ts';

/** The sample flow asks on the terminal, where the reader says yes. */
async function runOnTerminal(text: string, sandbox: Sandbox): Promise<void> {
  if (!text.startsWith('tapwarden flow run')) return runCommands(text, sandbox);
  const { child, says, exited } = startCli(sandbox.home, text.trim().split(' ').slice(1), { tty: true });
  await says('[yes/no]');
  child.stdin.write('yes\n');
  const { code, stdout } = await exited;
  expect(code, stdout).toBe(0);
  sandbox.printed.push(stdout.replaceAll('\r', ''));
}

export const setUp: PageSetUp = { rules: { sh: runOnTerminal } };
