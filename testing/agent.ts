import type { Client } from '@modelcontextprotocol/sdk/client/index.js';

export type Agent = ReturnType<typeof agentFor>;

/** Calls tools by their short names. `transcript` keeps everything that was handed out. */
export function agentFor(client: Client) {
  const transcript: string[] = [];
  async function call(tool: string, args: object = {}, signal?: AbortSignal) {
    const name = /^(phone|ios)_/.test(tool) ? tool : `phone_${tool}`;
    const result = await client.callTool({ name, arguments: { ...args } }, undefined, { signal });
    const content = result.content as { type: string; text?: string; data?: string }[];
    const text = content.flatMap((part) => part.text ?? []).join('\n');
    const data = content.find((part) => part.type === 'image')?.data;
    transcript.push(text);
    return {
      text,
      image: data === undefined ? undefined : Buffer.from(data, 'base64'),
      refusal: result.isError ? JSON.parse(text) : undefined,
      outcome: /^outcome=(\w+)/.exec(text)?.[1],
      snapshot: /^.*?snapshot=(\w+)/.exec(text)?.[1],
      run: /^run=(\w+)/.exec(text)?.[1],
    };
  }
  /** For the steps that lead up to what a test is about: anything but success throws. */
  async function must(tool: string, args: object = {}) {
    const result = await call(tool, args);
    if (result.refusal || (result.outcome ?? 'applied') !== 'applied')
      throw new Error(`${tool} ${JSON.stringify(args)}: ${result.text}`);
    return result;
  }
  return {
    client,
    transcript,
    call,
    must,
    tap: (label: string) => call('tap_element', { selector: { label } }),
    /** Launches an app afresh and taps these labels in turn. */
    open: async (app: string, ...labels: string[]) => {
      await call('launch_app', { app, fresh: true });
      for (const label of labels) await must('tap_element', { selector: { label } });
    },
  };
}
