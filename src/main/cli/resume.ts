import type { Command } from 'commander';
import { THE_PERSON } from '../audit/open-entry.ts';
import { homeFolder } from '../config/home.ts';
import { lockFolder } from '../host/folder-lock.ts';
import { openLog, settingsFor } from '../host/host.ts';
import { HaltFile } from '../phones/halt-file.ts';
import { haltKeys } from '../phones/phones.ts';
import { curlyQuoted } from '../screen/text.ts';
import { HOW_TO_RESUME } from './how-to-resume.ts';
import { askYesOrNo, hasTerminal } from './terminal.ts';

/** A stored halt or take-over, and how a person ends it. */
interface Hold {
  phone: string;
  question: string;
  tool: string;
  summary: string;
  end(): void;
}

export function addResume(program: Command): void {
  program
    .command('resume')
    .description('clear a stored halt or take-over, while Tapwarden is not running')
    .action(resume);
}

async function resume(): Promise<void> {
  const home = homeFolder();
  const unlock = lockFolder(home, `Tapwarden is running. ${HOW_TO_RESUME}`);
  try {
    const { instances, audit } = settingsFor({}).values;
    const file = new HaltFile(home);
    file.setKnownPhones(haltKeys({}, instances));
    const holds = holdsIn(file);
    if (holds.length === 0) return console.log('No halt is stored.');
    if (!hasTerminal()) throw new Error('Only a person can resume, so this command needs a terminal.');
    for (const { phone, question, tool, summary, end } of holds) {
      if (!(await askYesOrNo(question))) {
        process.exitCode = 1;
        continue;
      }
      const log = openLog(home, audit);
      const entry = { ...THE_PERSON, time: Date.now(), phone, tool, arguments: {}, summary, inputs: 0 };
      log.append({ ...entry, kind: 'control', outcome: 'ok', approver: 'terminal' }, true);
      log.close();
      end();
      console.log(`${summary}.`);
    }
  } finally {
    unlock();
  }
}

function holdsIn(file: HaltFile): Hold[] {
  const halts = file.halts.map(([key, { reason, by }]) => ({
    phone: key.phone,
    question: `${curlyQuoted(key.phone)} was halted by ${curlyQuoted(by)}: ${curlyQuoted(reason, 300)}\nResume it?`,
    tool: 'resume',
    summary: 'Resumed',
    end: (): void => file.saveHalt(key, undefined),
  }));
  const takeovers = file.takeovers.map(([key]) => ({
    phone: key.phone,
    question: `${curlyQuoted(key.phone)} is taken over, so agents can neither see nor touch it.\nHand it back?`,
    tool: 'take_over',
    summary: 'Handed the phone back',
    end: (): void => file.saveTakeover(key, undefined),
  }));
  return [...halts, ...takeovers];
}
