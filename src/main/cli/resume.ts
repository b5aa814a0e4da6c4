import type { Command } from 'commander';
import type { AuditLog } from '../audit/audit-log.ts';
import { THE_PERSON, type ToolUse } from '../audit/open-entry.ts';
import { homeFolder } from '../config/home.ts';
import { lockFolder } from '../host/folder-lock.ts';
import { openLog, settingsFor } from '../host/host.ts';
import { HaltFile } from '../phones/halt-file.ts';
import { haltKeys } from '../phones/phones.ts';
import { buildPolicy } from '../policy/policy.ts';
import { TypedSecrets } from '../policy/typed-secrets.ts';
import { curlyQuoted } from '../screen/text.ts';
import { Tasks } from '../tasks/tasks.ts';
import { HOW_TO_RESUME } from './how-to-resume.ts';
import { askYesOrNo, hasTerminal } from './terminal.ts';

const RESUMED: ToolUse = { tool: 'resume', arguments: {}, summary: 'Resumed' };
const HANDED_BACK: ToolUse = { tool: 'take_over', arguments: { handedBack: true }, summary: 'Handed the phone back' };

/** A stored halt, take-over or limit, and how a person ends it. */
interface Hold {
  question: string;
  /** Answers with what was done. */
  end(): string;
}

export function addResume(program: Command): void {
  program
    .command('resume')
    .description('clear a stored halt, a take-over or an ended task’s limits, while Tapwarden is not running')
    .action(resume);
}

async function resume(): Promise<void> {
  const home = homeFolder();
  const unlock = lockFolder(home, `Tapwarden is running. ${HOW_TO_RESUME}`);
  let log: AuditLog | undefined;
  try {
    const settings = settingsFor({}).values;
    const file = new HaltFile(home);
    file.setKnownPhones(haltKeys({}, settings.instances));
    log = openLog(home, settings.audit);
    const tasks = new Tasks(log, { settings, policy: buildPolicy(settings.policy, new TypedSecrets()) }, console.error);
    const holds = [...holdsIn(file, log), ...limitsOf(tasks)];
    if (holds.length === 0) return console.log('No halt is stored.');
    if (!hasTerminal()) throw new Error('Only a person can resume, so this command needs a terminal.');
    for (const { question, end } of holds) {
      if (await askYesOrNo(question)) console.log(`${end()}.`);
      else process.exitCode = 1;
    }
  } finally {
    log?.close();
    unlock();
  }
}

function holdsIn(file: HaltFile, log: AuditLog): Hold[] {
  const ending = (phone: string, use: ToolUse, lift: () => void) => (): string => {
    const entry = { ...THE_PERSON, ...use, time: Date.now(), phone, inputs: 0 };
    log.append({ ...entry, kind: 'control', outcome: 'ok', approver: 'terminal' }, true);
    lift();
    return use.summary;
  };
  const halts = file.halts.map(([key, { reason, by }]) => ({
    question: `${curlyQuoted(key.phone)} was halted by ${curlyQuoted(by)}: ${curlyQuoted(reason, 300)}\nResume it?`,
    end: ending(key.phone, RESUMED, () => file.saveHalt(key, undefined)),
  }));
  const takeovers = file.takeovers.map(([key]) => ({
    question: `${curlyQuoted(key.phone)} is taken over, so agents can neither see nor touch it.\nHand it back?`,
    end: ending(key.phone, HANDED_BACK, () => file.saveTakeover(key, undefined)),
  }));
  return [...halts, ...takeovers];
}

function limitsOf(tasks: Tasks): Hold[] {
  const holding = tasks.receipts().filter(({ isHolding }) => isHolding);
  return holding.map(({ id, agent, plan }) => ({
    question: `The task ${curlyQuoted(plan.goal)} is over, and ${curlyQuoted(agent)} needs a new one to do more.\nLet it go on without?`,
    end: (): string => {
      tasks.release((task) => task.id === id);
      return 'Lifted the task’s limits';
    },
  }));
}
