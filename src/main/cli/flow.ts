import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { Flow, FlowVerdict } from '../../preload/contract/flow.ts';
import { homeFolder } from '../config/home.ts';
import { withInputs } from '../flows/inputs.ts';
import { formatFlowLine, summarizeFlow } from '../flows/registry.ts';
import { describeProblem, problemOf } from '../flows/store.ts';
import { openFlows } from '../host/flow-folders.ts';
import { type HostOptions, settingsFor } from '../host/host.ts';
import { messageOf } from '../refusal.ts';
import { runToTheEnd } from '../tools/sequences/run-to-end.ts';
import { loadFlowOrTrace } from './flow-files.ts';
import { filled, hostOptionsOf, withHostFlags } from './host-flags.ts';
import { type FlowResult, junitReport } from './junit.ts';
import { openToolCaller, type ToolCaller } from './tool-caller.ts';

interface RunFlags extends HostOptions {
  input?: Record<string, string>;
  instance?: string;
  junit?: string;
  json?: boolean;
}

const EXIT_CODES: Record<FlowResult['status'], number> = { passed: 0, failed: 1, invalid: 2 };

export function addFlow(program: Command): void {
  const flow = program.command('flow').description('list and run flows');
  flow
    .command('list')
    .description('list the saved flows; exits 2 if one is broken')
    .option('--config <file>', 'read the settings from this file')
    .option('--json', 'print JSON')
    .action(list);
  withHostFlags(flow.command('run'))
    .description('run flow files or exported JSON traces; exits 0 passed, 1 failed, 2 invalid or no phone')
    .argument('<files...>')
    .option('--input <name=value>', 'give an input; may be repeated', addInput)
    .option('--instance <name>', 'which saved phone', filled)
    .option('--junit <file>', 'write a JUnit report')
    .option('--json', 'print JSON')
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_CODES.invalid))
    .action(run);
}

function list({ config, json }: RunFlags): void {
  const files = openFlows(settingsFor({ config }), homeFolder(), () => true).list();
  const lines = files.map((each) =>
    each.problem
      ? `broken ${describeProblem(each.file, each.problem)}`
      : `${formatFlowLine(summarizeFlow(each))}\n  ${each.file}`,
  );
  console.log(json ? JSON.stringify(files) : lines.join('\n'));
  if (files.some(({ problem }) => problem)) process.exitCode = EXIT_CODES.invalid;
}

async function run(files: string[], flags: RunFlags): Promise<void> {
  const { input = {}, instance, junit, json } = flags;
  const loaded = files.map(load);
  const unused = Object.keys(input).find((name) =>
    loaded.every(({ flow }) => flow && !Object.hasOwn(flow.inputs ?? {}, name)),
  );
  const results: FlowResult[] = [];
  let opening: Promise<ToolCaller> | undefined;

  for (const { file, flow, source, problem } of loaded) {
    const startedAt = Date.now();
    const attempt = async (): Promise<FlowVerdict> => {
      if (!flow) throw new Error(problem);
      if (unused) throw new Error(`No flow has the input ${unused}.`);
      const inputs = Object.fromEntries(
        Object.entries(input).filter(([name]) => Object.hasOwn(flow.inputs ?? {}, name)),
      );
      withInputs(flow, inputs);
      opening ??= openToolCaller(hostOptionsOf(flags), instance);
      const caller = await opening;
      return runToTheEnd(
        () => caller.call('phone_flow_run', { source, inputs, instance }),
        (step, question) => console.error(`Step ${step} waits: ${question}`),
      );
    };
    const verdict = await attempt().catch((error: unknown) => ({
      status: 'invalid' as const,
      message: messageOf(error),
    }));
    const result = { file, name: flow?.name ?? file, seconds: (Date.now() - startedAt) / 1000, ...verdict };
    results.push(result);
    if (!json) console.log(describe(result));
  }
  await (await opening?.catch(() => undefined))?.close();
  if (json) console.log(JSON.stringify(results));
  if (junit) {
    mkdirSync(dirname(junit), { recursive: true });
    writeFileSync(junit, junitReport(results));
  }
  process.exitCode = Math.max(...results.map(({ status }) => EXIT_CODES[status]));
}

function load(file: string): { file: string; flow?: Flow; source?: string; problem?: string } {
  try {
    return { file, ...loadFlowOrTrace(file) };
  } catch (error) {
    return { file, problem: describeProblem(file, problemOf(error)) };
  }
}

function describe({ status, name, seconds, message, outputs = {} }: FlowResult): string {
  const details = [
    ...(message?.split('\n') ?? []),
    ...Object.entries(outputs).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
  ];
  return [`${status}: ${name} (${seconds.toFixed(1)} s)`, ...details.map((line) => `  ${line}`)].join('\n');
}

function addInput(text: string, inputs: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError('Write it as name=value.');
  return { ...inputs, [name]: value };
}
