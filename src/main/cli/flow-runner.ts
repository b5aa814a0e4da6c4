import { setTimeout as sleep } from 'node:timers/promises';
import { homeFolder } from '../config/home.ts';
import { type HostOptions, settingsFor, startHost } from '../host/host.ts';
import { HostClient } from '../mcp/host-client.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { takeHostEnvironment } from '../secrets/host-environment.ts';
import type { ToolResult } from '../tools/dispatch.ts';
import { COMMAND_LINE, describeRefusal } from './front-end.ts';
import type { FlowResult } from './junit.ts';
import { hasTerminal, terminalApprover } from './terminal.ts';

export interface Runner {
  call(tool: string, args: Record<string, unknown>): Promise<ToolResult>;
  close(): Promise<void>;
}

const NO_PHONE = ['not_drivable', 'unknown_instance'];
const ASK_AGAIN_MS = 250;

/** The running app, or else a host of its own. A test never falls back to the practice phone unasked. */
export async function openRunner(options: HostOptions): Promise<Runner> {
  const { port, config, ...phone } = options;
  const namesPhone = Object.values(phone).some(Boolean);
  const app = await HostClient.connect(homeFolder(), COMMAND_LINE);
  if (app && (namesPhone || config)) {
    await app.close();
    throw new Error(
      'Tapwarden already runs with its own phones and settings. Leave those flags out, or set IOS_MCP_HOME to another folder.',
    );
  }
  if (app) return app;
  if (!namesPhone && Object.keys(settingsFor(options).values.instances).length === 0) {
    throw new Error('There is no phone. Give --wda, --device or --practice, or save one under [instances].');
  }
  const terminal = hasTerminal() ? terminalApprover() : undefined;
  const host = await startHost({ ...options, env: takeHostEnvironment(), terminal, storesAutomaticHalts: false });
  const closeHost = (error: unknown): Promise<never> => host.close().then(() => Promise.reject(error));
  const endpoint = port === undefined ? undefined : await serveHttp(host).catch(closeHost);
  const call = { client: { ...COMMAND_LINE, isTestRunner: true }, gone: new AbortController().signal };
  return {
    call: (tool, args) => host.call(tool, args, call),
    close: async () => {
      await endpoint?.close();
      await host.close();
    },
  };
}

/** Repeats the call for as long as the run is unfinished, or a person has been asked and has not answered. */
export async function runToTheEnd(
  runner: Runner,
  args: Record<string, unknown>,
): Promise<Pick<FlowResult, 'status' | 'message' | 'outputs'>> {
  let asked: { message: string; signature: string; step: number } | undefined;
  for (;;) {
    const { text, isError } = await runner.call('phone_flow_run', args);
    if (!isError && text.startsWith('run=')) continue;
    if (!isError) return verdictOf(text);

    const { error, status, step, step_name: name, output, signature, message, sent } = JSON.parse(text);
    // The same question under a new signature means that the first one expired unanswered.
    const expired = asked?.step === step && asked?.message === message && asked?.signature !== signature;
    if (status === 'unanswered' && !expired) {
      if (asked?.signature !== signature) console.error(`Step ${step} waits: ${message}`);
      asked = { message, signature, step };
      await sleep(ASK_AGAIN_MS);
      continue;
    }
    const place = step ? `Step ${step} (${name}): ` : output ? `Output ${output}: ` : '';
    const neverStarted = (NO_PHONE.includes(error) && !sent) || (error === 'invalid_argument' && !place);
    return { status: neverStarted ? 'invalid' : 'failed', message: place + describeRefusal(text) };
  }
}

function verdictOf(text: string): Pick<FlowResult, 'status' | 'message' | 'outputs'> {
  const [head = '', ...lines] = text.split('\n');
  if (!/^\S+ flow=passed/.test(head)) {
    return { status: 'failed', message: lines.flatMap((line) => /^note: (.*)/.exec(line)?.[1] ?? []).join('\n') };
  }
  const outputs = lines
    .map((line) => /^output ([^=]+)=(.*)$/.exec(line))
    .flatMap((found) => (found ? [[found[1], JSON.parse(found[2] ?? '')]] : []));
  return { status: 'passed', outputs: Object.fromEntries(outputs) };
}
