import { statSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { filled, hostOptionsOf, wholeNumber, withHostFlags } from '../../cli/host-flags.ts';
import { keyOption } from '../../cli/key-flag.ts';
import { openToolCaller, type ToolCaller } from '../../cli/tool-caller.ts';
import { homeFolder } from '../../config/home.ts';
import { type HostOptions, settingsFor } from '../../host/host.ts';
import { DEFAULT_PHONE } from '../../phones/phones.ts';
import { messageOf } from '../../refusal.ts';
import { tokenOf } from '../../secrets/key-token.ts';
import { waitInQueue } from '../../tools/patient-call.ts';
import { monotonicNow } from '../../waiting.ts';
import { describeProblem } from '../format.ts';
import { formatFlowLine, summarizeFlow } from '../registry.ts';
import { FLOW_FILE, type FlowStore } from '../store.ts';
import { checkRun } from '../tools/checker.ts';
import { openFlows } from '../tools/open-flows.ts';
import { Artifacts } from './artifacts.ts';
import { casesOf, type TestCase } from './cases.ts';
import { readDataTable } from './data.ts';
import { findFlows } from './files.ts';
import { openWithBuild } from './install.ts';
import { type FlowResult, writeJunit } from './junit.ts';
import { describeResult, describeTotals } from './messages.ts';
import { announceFailure } from './notice.ts';
import { phonesOfSuite } from './phones.ts';
import { CaseRunner } from './runner.ts';
import { MOST_RETRIES, shareOut } from './suite.ts';
import { Turns } from './turns.ts';

interface Flags extends HostOptions {
  input?: Record<string, string>;
  tag?: string[];
  data?: string;
  instance?: string[];
  retries?: number;
  wait?: number;
  artifacts?: string;
  junit?: string;
  install?: string;
  key?: string;
  json?: boolean;
}

const EXIT_CODES: Record<FlowResult['status'], number> = { passed: 0, failed: 1, invalid: 2 };
const retryCount = wholeNumber(MOST_RETRIES, `It is a number from 0 to ${MOST_RETRIES}.`);
const WAIT_SECONDS = 120;
const TARGETS = 'flow files, folders of them, saved ids, or exported JSON traces';

export function addFlow(program: Command): void {
  const flow = program.command('flow').description('list, check and run flows');
  flow
    .command('list')
    .description('list the saved flows; exits 2 if one is broken')
    .option('--config <file>', 'read the settings from this file')
    .option('--json', 'print JSON')
    .action(list);
  withCaseFlags(flow.command('check'))
    .description('validate flows without a phone, by default the saved ones; exits 2 if one is broken')
    .argument('[flows...]', TARGETS)
    .option('--config <file>', 'read the settings from this file', filled)
    .action(check);
  withCaseFlags(withHostFlags(flow.command('run')))
    .description('run flows; exits 0 passed, 1 failed, 2 invalid or no phone')
    .argument('<flows...>', TARGETS)
    .option('--instance <names>', 'which saved phone, or several to share the flows over: a,b', addNames)
    .option('--retries <count>', 'run a failed flow again, unless a step of it was approved', retryCount)
    .option('--wait <time>', 'how long to wait while another client drives, such as 30 or 5m; by default 2m', secondsIn)
    .option('--artifacts <folder>', 'keep screenshots, and the picture, screen and trace of each failure', filled)
    .option('--install <file>', 'first install this build, an .app or .ipa, on each phone', filled)
    .option('--junit <file>', 'write a JUnit report', reportFile)
    .addOption(keyOption())
    .action(run);
}

function withCaseFlags(command: Command): Command {
  return command
    .option('--input <name=value>', 'give an input; may be repeated', addInput)
    .option('--data <file>', 'one run for each row of this CSV file, whose columns are inputs', filled)
    .option('--tag <names>', 'only the flows with one of these tags: a,b', addNames)
    .option('--json', 'print JSON')
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_CODES.invalid));
}

function storeFor(config: string | undefined): FlowStore {
  return openFlows({ loaded: settingsFor({ config }) }, homeFolder(), () => true);
}

function list({ config, json }: Flags): void {
  const files = storeFor(config).list();
  const lines = files.map((each) =>
    each.problem
      ? `broken ${describeProblem(each.file, each.problem)}`
      : `${formatFlowLine(summarizeFlow(each))}\n  ${each.file}`,
  );
  console.log(json ? JSON.stringify(files) : lines.join('\n'));
  if (files.some(({ problem }) => problem)) process.exitCode = EXIT_CODES.invalid;
}

/** Flags that fit no flow become one broken case, so that every report shows them. */
function plan(targets: string[], { config, tag, input, data }: Flags): TestCase[] {
  try {
    const store = storeFor(config);
    const named = targets.length > 0 ? targets : store.list().map(({ file }) => file);
    const found = named.flatMap((target) => findFlows(target, store));
    return casesOf(found, { tag, input, table: data === undefined ? undefined : readDataTable(data) });
  } catch (error) {
    const file = targets.join(' ');
    return [{ file, name: file, inputs: {}, problem: messageOf(error) }];
  }
}

function check(targets: string[], flags: Flags): void {
  const results = plan(targets, flags).map(({ file, name, row, inputs, loaded, problem }) => {
    try {
      // Without data, an input that is still to be given is no fault of the flow's.
      if (loaded && row) checkRun(loaded, inputs);
      return { file, name, row, inputs, valid: !problem, problem, flow_hash: loaded?.hash };
    } catch (error) {
      return { file, name, row, inputs, valid: false, problem: `${file}, row ${row}: ${messageOf(error)}` };
    }
  });
  const lines = results.map(({ file, row, problem, flow_hash: hash }) =>
    problem ? `broken ${problem}` : `ok ${file}${row ? `, row ${row}` : `\n  flow_hash = "${hash}"`}`,
  );
  console.log(flags.json ? JSON.stringify(results) : lines.join('\n'));
  if (results.some(({ valid }) => !valid)) process.exitCode = EXIT_CODES.invalid;
}

async function run(targets: string[], flags: Flags): Promise<void> {
  const { json } = flags;
  const startedAt = monotonicNow();
  const results = await runAll(plan(targets, flags), flags);
  if (json) console.log(JSON.stringify(results));
  else if (results.length > 1) console.log(describeTotals(results, (monotonicNow() - startedAt) / 1000));
  if (results.some(({ status }) => status !== 'passed')) await announceFailure(flags);
  process.exitCode = Math.max(...results.map(({ status }) => EXIT_CODES[status]));
}

async function runAll(cases: TestCase[], flags: Flags): Promise<FlowResult[]> {
  const {
    instance: names = [DEFAULT_PHONE],
    retries = 0,
    wait = WAIT_SECONDS,
    artifacts: folder,
    junit,
    config,
    json,
  } = flags;
  const results = new Map<TestCase, FlowResult>();
  if (junit) writeJunit(junit, cases, results);
  const turns = new Turns(wait);
  // With settings that do not load, every case is broken and says so.
  const { phones, leased } = cases.some(({ loaded }) => loaded)
    ? phonesOfSuite(names, flags)
    : { phones: names, leased: [] };
  let opening: Promise<ToolCaller> | undefined;
  const caller = (): Promise<ToolCaller> => {
    const options = { ...hostOptionsOf(flags), key: tokenOf(flags.key) };
    const open = (): Promise<ToolCaller> => openToolCaller(options, phones);
    opening ??= flags.install ? openWithBuild(flags.install, options, phones, open) : open();
    return opening;
  };
  const runner = new CaseRunner(caller, retries, folder ? new Artifacts(folder, cases, config) : undefined);
  const ended = await shareOut(cases, phones, {
    whenFree: async (phone, allTaken) => {
      if (leased.includes(phone))
        await caller()
          .then((open) =>
            waitInQueue((tool, args) => open.call(tool, { ...args, instance: phone }, allTaken), allTaken),
          )
          .catch(() => undefined);
    },
    run: async (test, phone, isAlone) => {
      const { result, neverBegan } = await runner.run(test, phone, isAlone ? turns : undefined);
      return { result: phones.length > 1 ? { ...result, phone } : result, neverBegan };
    },
    isReturned: ({ neverBegan }) => neverBegan,
    onLost: (phone, { result }) => console.error(`${phone} is lost, so its flows go to the others. ${result.message}`),
    onResult: ({ result }, test) => {
      results.set(test, result);
      if (junit) writeJunit(junit, cases, results);
      if (!json) console.log(describeResult(result));
    },
  });
  await (await opening?.catch(() => undefined))?.close();
  return ended.map(({ result }) => result);
}

function secondsIn(text: string): number {
  const [, count, unit] = /^(\d{1,5})([smh]?)$/.exec(text) ?? [];
  if (count === undefined) throw new InvalidArgumentError('Write it as seconds, or with a unit: 30, 90s, 5m or 1h.');
  return Number(count) * (unit === 'h' ? 3600 : unit === 'm' ? 60 : 1);
}

/** With the report's name forgotten, `--junit tests/*.yaml` would write over the first flow. */
function reportFile(path: string): string {
  if (FLOW_FILE.test(path) || statSync(filled(path), { throwIfNoEntry: false })?.isDirectory())
    throw new InvalidArgumentError('That names a flow or a folder. Name the report, such as report.xml.');
  return path;
}

function addNames(text: string, names: string[] = []): string[] {
  return [...new Set([...names, ...text.split(',').map((name) => filled(name).trim())])];
}

export function addInput(text: string, inputs: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError('Write it as name=value.');
  return { ...inputs, [name]: value };
}
