// The rules that real providers add to their wire formats, by their docs and source. Each stands in front of the mock.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';

type Message = { role: string; content: unknown };
export type Body = { messages: Message[]; tools?: unknown; system?: unknown };
type Reply = { status: number; text: string };
export type Rule = (body: Body, pass: (body: Body) => Promise<Reply>) => Reply | Promise<Reply>;

export const refusal = (status: number, error: object): Reply => ({ status, text: JSON.stringify({ error }) });
export const stream = (...events: object[]): Reply => ({
  status: 200,
  text: events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''),
});

/** It serves as an HTTP proxy too, for any host. */
export async function startProvider(mockUrl: string, rule: Rule) {
  const { origin, pathname } = new URL(mockUrl);
  const bodies: Body[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as Body;
    bodies.push(body);
    const { status, text } = await rule(body, async (passed) => {
      const { 'content-length': _, ...headers } = request.headers as Record<string, string>;
      const answer = await fetch(origin + request.url?.replace(/^http:\/\/[^/]+/, ''), {
        method: 'POST',
        headers,
        body: JSON.stringify(passed),
      });
      return { status: answer.status, text: await answer.text() };
    });
    response.writeHead(status, { 'content-type': status === 200 ? 'text/event-stream' : 'application/json' }).end(text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}`;
  return { url, bodies, close: () => void server.close().closeAllConnections() };
}

/** Anthropic signs a thinking block over all that came before it. The script must think "thought N" in its Nth turn. */
export function bindsThinking(): Rule {
  const signed: string[] = [];
  const prefixOf = ({ system, tools, messages }: Body, end?: number) =>
    JSON.stringify([system, tools, messages.slice(0, end)], (key, value) =>
      key === 'cache_control' ? undefined : value,
    );
  return (body, pass) => {
    for (const [at, message] of body.messages.entries()) {
      const turn = /"thinking":"thought (\d+)"/.exec(JSON.stringify(message))?.[1];
      if (turn && signed[Number(turn)] !== prefixOf(body, at))
        return refusal(400, {
          type: 'invalid_request_error',
          message: 'The block is bound to a different conversation',
        });
    }
    signed.push(prefixOf(body));
    return pass(body);
  };
}

/** Ollama drops the oldest messages until the rest fit. It keeps the system's and the last, and cuts what is still too long. */
export function hasContextOf(tokens: number): Rule {
  const sizeOf = ({ messages, tools }: Body) =>
    encode(JSON.stringify(tools) + messages.map(({ content }) => content ?? '').join('\n')).length;
  return async (body, pass) => {
    const kept = { ...body, messages: [...body.messages] };
    while (sizeOf(kept) > tokens && kept.messages.length > 2) kept.messages.splice(1, 1);
    const { status, text } = await pass(kept);
    return { status, text: text.replace(/"prompt_tokens":\d+/, `"prompt_tokens":${Math.min(tokens, sizeOf(kept))}`) };
  };
}

export const refuses =
  (part: string, message: string): Rule =>
  (body, pass) =>
    JSON.stringify(body).includes(part) ? refusal(400, { message }) : pass(body);

/** Answers the first request so, and passes on the rest. */
export function onceWith(reply: Reply): Rule {
  const replies = [reply];
  return (body, pass) => replies.shift() ?? pass(body);
}
