import { once } from 'node:events';
import { constants } from 'node:os';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { homeFolder } from '../config/home.ts';
import { type HostOptions, settingsFor, startHost } from '../host/host.ts';
import { inhibitByCommand } from '../host/keep-awake.ts';
import { holderOf } from '../keys/holder.ts';
import { COMMAND_LINE } from '../mcp/command-line.ts';
import { HostClient, KEY_REFUSED } from '../mcp/host-client.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import type { Limits } from '../mcp/protocol.ts';
import type { Owner } from '../owner/owner.ts';
import { DEFAULT_PHONE } from '../phones/phones.ts';
import { takeHostEnvironment } from '../secrets/host-environment.ts';
import type { Client } from '../session/callers/caller.ts';
import type { ToolReply } from '../tools/reply.ts';
import { hasTerminal, terminalApprover, untilInterrupted } from './terminal.ts';

export interface ToolCaller {
  /** Present when the host is this command's own. */
  owner?: Owner;
  call(tool: string, args: Record<string, unknown>, cancelled?: AbortSignal): Promise<ToolReply>;
  close(): Promise<void>;
}

/**
 * The running app, or else a host of its own. It never falls back to the practice phone unasked.
 * The client is a test runner, unless it is the built-in `agent`. With the token of a `key`, it is that key's holder.
 */
export async function openToolCaller(
  { key, ...options }: HostOptions & { key?: string },
  instances: string | string[] = DEFAULT_PHONE,
  agent?: Pick<Client, 'id' | 'name' | 'apps' | 'goalSites'>,
): Promise<ToolCaller> {
  const { port, config, ...phone } = options;
  const namesPhone = Object.values(phone).some(Boolean);
  // An id of its own, so that another command that ends meanwhile does not give up its turn.
  const client = agent ?? { ...COMMAND_LINE, id: `flow-run ${process.pid}`, isOwnersRunner: true };
  const limits: Limits | undefined = agent && { apps: agent.apps, rects: false };
  const app = await HostClient.connect(homeFolder(), { ...client, limits, command: agent ? 'goal' : 'test' }, key);
  if (app && (namesPhone || config)) {
    await app.close();
    throw new Error(
      'Tapwarden already runs with its own phones and settings. Leave those flags out, or set IOS_MCP_HOME to another folder.',
    );
  }
  if (app) {
    closeWhenInterrupted(() => app.close());
    return app;
  }
  if (!namesPhone && Object.keys(settingsFor(options).values.instances).length === 0) {
    throw new Error('There is no phone. Give --wda, --appium, --device or --practice, or save one under [instances].');
  }
  // A key's holder may have a shell, and so could answer on its own terminal.
  const terminal = hasTerminal() && !key ? terminalApprover() : undefined;
  const host = await startHost({
    ...options,
    only: [instances].flat(),
    port: port ?? 0,
    env: takeHostEnvironment(),
    inhibitSleep: inhibitByCommand,
    terminal,
    storesAutomaticHalts: agent !== undefined || key !== undefined,
  });
  const closeHost = (error: unknown): Promise<never> => host.close().then(() => Promise.reject(error));
  const endpoint = await serveHttp(host).catch(closeHost);
  // Looked up for each call, as the endpoint does, so that revoking it ends a suite.
  const caller = (): Client => {
    const found = key && host.findKey(key);
    if (key && !found) throw new Error(`${KEY_REFUSED.message} ${KEY_REFUSED.hint}`);
    return found ? holderOf(found) : { ...client, isBuiltIn: agent !== undefined };
  };
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= endpoint.close().then(() => host.close());
    return closing;
  };
  closeWhenInterrupted(close);
  const phoneOf = (instance: unknown = DEFAULT_PHONE): PhoneView | undefined =>
    host.owner.controls.phones().find(({ name }) => name === instance || instance === DEFAULT_PHONE);
  return {
    owner: host.owner,
    call: async (tool, args, gone = new AbortController().signal) => {
      const from = caller();
      while (phoneOf(args.instance)?.condition === 'building') await once(host.owner.events, 'change');
      if (closing) throw new Error('The run was interrupted.');
      return host.call(tool, args, { client: from, isTestRun: !agent, rects: limits?.rects, gone });
    },
    close,
  };
}

/** Closing withdraws any request that the command has waiting. */
function closeWhenInterrupted(close: () => Promise<void>): void {
  void untilInterrupted().then((signal) => {
    console.error(`Interrupted by ${signal}.`);
    return close().finally(() => process.exit(128 + constants.signals[signal]));
  });
}
