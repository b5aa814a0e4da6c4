import type { Command } from 'commander';
import { THE_PERSON } from '../audit/open-entry.ts';
import { homeFolder } from '../config/home.ts';
import { FolderInUse, lockFolder } from '../host/folder-lock.ts';
import { openLog, settingsFor } from '../host/host.ts';
import { HaltFile } from '../phones/halt-file.ts';
import { curlyQuoted } from '../screen/text.ts';
import { askYesOrNo, hasTerminal } from './terminal.ts';

export function addResume(program: Command): void {
  program.command('resume').description('clear a stored halt, while Tapwarden is not running').action(resume);
}

async function resume(): Promise<void> {
  const home = homeFolder();
  const unlock = lockWhileStopped(home);
  try {
    const file = new HaltFile(home);
    if (file.all().length === 0) return console.log('No halt is stored.');
    if (!hasTerminal()) throw new Error('Only a person can resume, so this command needs a terminal.');
    for (const [key, { reason, by }] of file.all()) {
      const { phone } = key;
      if (
        !(await askYesOrNo(
          `${curlyQuoted(phone)} was halted by ${curlyQuoted(by)}: ${curlyQuoted(reason, 300)}\nResume it?`,
        ))
      ) {
        process.exitCode = 1;
        continue;
      }
      const log = openLog(home, settingsFor({}).values.audit);
      const entry = {
        ...THE_PERSON,
        time: Date.now(),
        phone,
        tool: 'resume',
        arguments: {},
        summary: 'Resumed',
        inputs: 0,
      };
      log.append({ ...entry, kind: 'control', outcome: 'ok', approver: 'terminal' }, true);
      log.close();
      file.save(key, undefined);
      console.log('Resumed.');
    }
  } finally {
    unlock();
  }
}

function lockWhileStopped(home: string): () => void {
  try {
    return lockFolder(home);
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    throw new Error('Tapwarden is running. Resume in its window, answer an agent’s phone_resume, or quit it first.');
  }
}
