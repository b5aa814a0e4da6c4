import { type ChatCompletionRequest, type FixtureOpts, type FixtureResponse, LLMock } from '@copilotkit/aimock';
import { BUNDLE } from '../src/main/practice/practice-phone.ts';
import type { Provider } from '../src/preload/contract/agent.ts';

export const API_KEY = 'sk-made-up-for-tests-0123456789';

export type Move = FixtureResponse | ((request: ChatCompletionRequest) => FixtureResponse | Promise<FixtureResponse>);

/** Without `finishReason`, the mock's Gemini stream has one that Google never sends. */
export const calls = (name: string, args: object | string = {}, content?: string) =>
  ({
    content,
    toolCalls: [{ name, arguments: typeof args === 'string' ? args : JSON.stringify(args) }],
    finishReason: 'stop',
  }) as FixtureResponse;
export const taps = (label: string) => calls('phone_tap_element', { selector: { label } });
export const launches = (app: string) => calls('phone_launch_app', { app, fresh: true });
export const finishes = (answer: string, reached = true) => calls('finish', { reached, answer });

/** The text of the latest tool result in a request. */
export const lastResult = ({ messages }: ChatCompletionRequest) =>
  String(messages.findLast(({ role }) => role === 'tool')?.content ?? '');

export const DRAFT_TO_DANA: Move[] = [
  launches(BUNDLE.messages),
  taps('Dana'),
  calls('phone_type', { selector: { identifier: 'composer' }, text: 'On my way', clear: true }),
];

export const TASK = 'Tell Dana who posted first in Feed, and which site is open in Safari';
export const TASK_EFFECT = { type: 'sent', detail: 'Dana: Mina posted, and example.com is open' };

/** Three apps and one approval. What it sends is made from the screens that it was sent. */
export function threeAppTask(): Move[] {
  let author: string | undefined;
  let site: string | undefined;
  return [
    calls('phone_launch_app', { app: BUNDLE.feed, fresh: true }, 'I will look at Feed first.'),
    (request) => {
      author = /Photo by (\w+)/.exec(lastResult(request))?.[1];
      return launches(BUNDLE.safari);
    },
    (request) => {
      site = /[a-z]+\.com\b/.exec(lastResult(request))?.[0];
      return launches(BUNDLE.messages);
    },
    taps('Dana'),
    () => calls('phone_type', { selector: { identifier: 'composer' }, text: `${author} posted, and ${site} is open` }),
    taps('Send'),
    (request) => finishes('I told Dana.', lastResult(request).includes('outcome=applied')),
  ];
}

/** An independent mock of the four APIs on loopback, which plays one move for each request. */
export async function startScriptedModel({ needsKey = false } = {}) {
  const mock = new LLMock({ host: '127.0.0.1', port: 0, ...(needsKey && { auth: { apiKeys: [API_KEY] } }) });
  await mock.start();
  const requests: ChatCompletionRequest[] = [];
  let queued = 0;
  function play(moves: Move[], options: FixtureOpts = {}) {
    for (const move of moves) {
      const turn = queued++;
      const response = (request: ChatCompletionRequest) => {
        requests.push(request);
        return typeof move === 'function' ? move(request) : move;
      };
      mock.addFixture({ match: { predicate: () => requests.length === turn }, response, ...options });
    }
  }
  return {
    requests,
    play,
    paths: () => mock.getRequests().map(({ path }) => path),
    settings: (provider: Provider = 'openai-compatible') => ({
      provider,
      model: 'scripted',
      base_url: `${mock.url}/${provider === 'google' ? 'v1beta' : 'v1'}`,
    }),
    close: () => mock.stop(),
  };
}
