import { type Command, InvalidArgumentError } from 'commander';
import { GOAL_STATUSES, type GoalEnd } from '../../preload/contract/agent.ts';
import { canBeBundleId } from '../../preload/contract/apps.ts';
import { counted } from '../../preload/contract/entry-wording.ts';
import { hasTrait } from '../../preload/contract/refusal-codes.ts';
import { Conversation, type Ending } from '../agent/conversation.ts';
import { AGENT_NAME, promptFor } from '../agent/goal.ts';
import { GoalLog } from '../agent/goal-log.ts';
import { chooseModel, hostOf, type ModelChoice } from '../agent/model-choice.ts';
import { ModelKeys } from '../agent/model-keys.ts';
import { TerminalProgress } from '../agent/terminal-progress.ts';
import { AuditLog } from '../audit/audit-log.ts';
import { auditFileIn, homeFolder } from '../config/home.ts';
import { appleAppNamed } from '../driver/apple-apps.ts';
import { type HostOptions, settingsFor } from '../host/host.ts';
import { DEFAULT_PHONE } from '../phones/phones.ts';
import { describeRefusal, messageOf } from '../refusal.ts';
import { sitesWrittenIn } from '../sites/addresses.ts';
import type { CallTool } from '../tools/patient-call.ts';
import type { StatusResult } from '../tools/supervision/status.ts';
import { filled, hostOptionsOf, withHostFlags } from './host-flags.ts';
import { HOW_TO_RESUME } from './how-to-resume.ts';
import { askLine, hasTerminal } from './terminal.ts';
import { openToolCaller } from './tool-caller.ts';

const EXIT = { reached: 0, notReached: 1, cannotBegin: 2 };
const NAME = `${AGENT_NAME} (terminal)`;

interface Flags extends HostOptions {
  instance?: string;
  app?: string[];
  json?: boolean;
}

type Result = Ending & Pick<GoalEnd, 'log'> & { tokens: number };

export function addAsk(program: Command): void {
  withHostFlags(program.command('ask'))
    .description('have the built-in agent work on a goal; exits 0 reached, 1 not, 2 bad settings or no phone')
    .argument('<goal>', 'what to do, in quotes')
    .option('--instance <name>', 'which phone', filled)
    .option('--app <ids>', 'keep it to these apps, by bundle id: a,b', addApps)
    .option('--json', 'print JSON')
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.cannotBegin))
    .action(async (goal: string, flags: Flags) => {
      const result = await ask(goal, flags).catch(
        (error: unknown): Result => ({ ...unbegun('failed', messageOf(error)), isBadSettings: true }),
      );
      print(result, flags);
      if (result.isBadSettings) process.exitCode = EXIT.cannotBegin;
      else process.exitCode = result.status === 'reached' ? EXIT.reached : EXIT.notReached;
    });
}

async function ask(goal: string, flags: Flags): Promise<Result> {
  const { app: apps, instance = DEFAULT_PHONE } = flags;
  const prompt = promptFor(goal, apps);
  const options = hostOptionsOf(flags);
  const { values, environment } = settingsFor(options);
  const model = await chooseModel(values.agent, new ModelKeys(environment));
  const goalSites: string[] = [];
  const caller = await openToolCaller(options, instance, { id: `ask ${process.pid}`, name: NAME, apps, goalSites });
  let log: AuditLog | undefined;
  try {
    const call: CallTool = (tool, args, signal) => caller.call(tool, { ...args, instance }, signal);
    const reply = await caller.call('phone_status', { instance });
    if (reply.isError) throw new Error(describeRefusal(reply.fields));
    const status: StatusResult = JSON.parse(reply.text);
    if (status.halt) return unbegun('stopped', `The phone is halted: ${status.halt.reason}\n${HOW_TO_RESUME}`);
    if (hasTrait(status.state, 'held')) return unbegun('stopped', status.next_step ?? '');
    if (!status.drivable) throw new Error(status.next_step);
    log = new AuditLog(auditFileIn(homeFolder()), values.audit);
    console.error(`Text on the screen goes to ${model.model} at ${hostOf(model)}.`);
    return await converse(prompt, model, call, log, status.device.name, goalSites);
  } finally {
    log?.close();
    await caller.close();
  }
}

async function converse(
  goal: string,
  model: ModelChoice,
  call: CallTool,
  log: AuditLog,
  phone: string,
  goalSites: string[],
): Promise<Result> {
  const goalLog = new GoalLog(log, phone, NAME);
  const progress = new TerminalProgress(log, goalLog, phone);
  const conversation = new Conversation(call, goalLog, progress);
  try {
    for (let prompt = goal; ; ) {
      goalSites.push(...sitesWrittenIn(prompt));
      const ending = await conversation.send(prompt, model, progress.halted);
      progress.catchUp();
      const answer = ending.status === 'question' && hasTerminal() && (await answerTo(ending.text));
      if (!answer) return { ...ending, log: goalLog.account().log, tokens: conversation.tokens };
      prompt = answer;
    }
  } finally {
    progress.close();
  }
}

/** Empty if the input ends, or the owner only presses Return. */
async function answerTo(question: string): Promise<string> {
  console.error(`\n${question}`);
  return (await askLine('Your answer: '))?.trim() ?? '';
}

function unbegun(status: Result['status'], text: string): Result {
  return { status, text, log: [], tokens: 0 };
}

function print({ status, text, log, receipt, tokens }: Result, { json }: Flags): void {
  if (json) console.log(JSON.stringify({ status, answer: text, log, receipt, tokens }));
  else {
    if (receipt) console.error(`\n${receipt}`);
    if (log.length > 0) {
      console.error(`\nThe log says:\n${log.map((line) => `  ${line}`).join('\n')}`);
      console.error(`${GOAL_STATUSES[status]} (${counted(tokens, 'token')}):`);
    }
    if (status === 'failed' || status === 'stopped') console.error(`tapwarden: ${text}`);
    else console.log(text);
  }
}

function addApps(text: string, apps: string[] = []): string[] {
  const ids = text.split(',').map((each) => appleAppNamed(each.trim()) ?? each.trim());
  if (ids.every((id) => canBeBundleId(id))) return [...apps, ...ids];
  throw new InvalidArgumentError('Give bundle ids, such as com.apple.MobileSMS, or the names of Apple’s own apps.');
}
