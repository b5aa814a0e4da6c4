import { once } from 'node:events';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { homeFolder } from '../config/home.ts';
import { type HostOptions, settingsFor, startHost } from '../host/host.ts';
import type { OwnerDesk } from '../host/owner-desk.ts';
import { HostClient } from '../mcp/host-client.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { takeHostEnvironment } from '../secrets/host-environment.ts';
import type { ToolResult } from '../tools/dispatch.ts';
import { COMMAND_LINE } from './front-end.ts';
import { hasTerminal, terminalApprover } from './terminal.ts';

export interface ToolCaller {
  call(tool: string, args: Record<string, unknown>): Promise<ToolResult>;
  close(): Promise<void>;
}

/** The running app, or else a host of its own. A test never falls back to the practice phone unasked. */
export async function openToolCaller(options: HostOptions): Promise<ToolCaller> {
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
    call: async (tool, args) => {
      await whileBuilding(host.desk, args.instance);
      return host.call(tool, args, call);
    },
    close: async () => {
      await endpoint?.close();
      await host.close();
    },
  };
}

async function whileBuilding(desk: OwnerDesk, instance: unknown): Promise<void> {
  const phone = (): PhoneView | undefined => desk.phones().find(({ name }) => name === instance) ?? desk.phones()[0];
  while (phone()?.condition === 'building') await once(desk.events, 'change');
}
