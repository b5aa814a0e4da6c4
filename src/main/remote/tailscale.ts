import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { z } from 'zod';
import type { TailscaleView } from '../../preload/contract/remote.ts';
import { messageOf } from '../refusal.ts';

/** The Mac app puts nothing on the PATH, and an app that starts from the Dock has a short one. */
const PROGRAMS = ['tailscale', '/Applications/Tailscale.app/Contents/MacOS/Tailscale', '/opt/homebrew/bin/tailscale'];
const PATIENCE_MS = 15_000;

const status = z.object({ BackendState: z.string(), Self: z.object({ DNSName: z.string() }).nullish() });
const handlers = z.record(z.string(), z.object({ Proxy: z.string().optional() }));
const served = z
  .object({
    TCP: z.record(z.string(), z.unknown()).optional(),
    Web: z.record(z.string(), z.object({ Handlers: handlers })).optional(),
  })
  .nullable();

/** Answers with nothing if Tailscale is not installed. */
async function run(...args: string[]): Promise<string | undefined> {
  // Without this, the Mac app opens its window instead.
  const env = { ...process.env, TAILSCALE_BE_CLI: '1' };
  for (const program of PROGRAMS) {
    try {
      return (await promisify(execFile)(program, args, { env, timeout: PATIENCE_MS, maxBuffer: 2 ** 26 })).stdout;
    } catch (error) {
      const { code, stdout = '', stderr = '' } = error as { code?: unknown; stdout?: string; stderr?: string };
      // Where Serve is not enabled, it prints a link that enables it, and waits.
      if (code !== 'ENOENT') throw new Error(`Tailscale says: ${`${stdout}${stderr}`.trim() || messageOf(error)}`);
    }
  }
  return undefined;
}

export async function findTailscale(): Promise<TailscaleView | undefined> {
  try {
    const printed = await run('status', '--json');
    if (printed === undefined) return undefined;
    const { BackendState: state, Self: self } = status.parse(JSON.parse(printed));
    const name = self?.DNSName.replace(/\.$/, '');
    if (state !== 'Running') return { trouble: 'Tailscale is installed, but not connected. Sign in to it first.' };
    return name ? { origin: `https://${name}` } : { trouble: 'Turn on MagicDNS in Tailscale, which gives it a name.' };
  } catch (error) {
    return { trouble: messageOf(error) };
  }
}

/** Has Tailscale pass its HTTPS name on to this port, within the tailnet. Answers with that address. */
export async function serveThroughTailscale(port: number): Promise<string> {
  const { origin, trouble = 'Tailscale is not installed.' } = (await findTailscale()) ?? {};
  if (!origin) throw new Error(trouble);
  const target = `http://127.0.0.1:${port}`;
  const now = served.parse(JSON.parse((await run('serve', 'status', '--json')) || 'null'));
  if (now?.Web?.[`${new URL(origin).host}:443`]?.Handlers['/']?.Proxy === target) return origin;
  if (now?.TCP?.['443']) throw new Error(`Tailscale already serves something else at ${origin}, so it was left alone.`);
  await run('serve', '--bg', target);
  return origin;
}
