// Loads the AI SDK, so this file is imported only once a model is needed.

import { jsonSchema, type LanguageModel, type ModelMessage, streamText, type ToolSet } from 'ai';
import { isTable } from '../../preload/contract/plain-data.ts';
import type { ModelChoice } from './model-choice.ts';
import { cutStream, explainFailure, ModelFailure } from './model-failure.ts';
import { withOpenObjectsAsText } from './open-objects.ts';
import type { ModelTool } from './prompt.ts';

/** A local model may have to load first. */
const LONGEST_SILENCE_MS = 180_000;
const CHARACTERS_PER_TOKEN = 4;
const CACHE_UP_TO_HERE = { anthropic: { cacheControl: { type: 'ephemeral' } } };

// It would print them on stdout, which holds the answer.
globalThis.AI_SDK_LOG_WARNINGS = false;

export interface ToolCall {
  id: string;
  name: string;
  /** Absent if they were no JSON object. */
  args?: Record<string, unknown>;
}

export interface ModelTurn {
  /** As the provider wants it back, with any signature of its reasoning. */
  messages: ModelMessage[];
  text: string;
  calls: ToolCall[];
  tokens: number;
  /** As the server counts them, if it says. */
  inputTokens?: number;
  /** It ended at the length limit, so even its calls may be unfinished. */
  isCut: boolean;
}

export interface TurnRequest {
  system: string;
  messages: ModelMessage[];
  tools: ModelTool[];
  signal: AbortSignal;
  onText?(piece: string): void;
}

/** One whole answer, or a `ModelFailure`. No tool runs here, so a turn that fails can safely be asked for again. */
export async function askModel(choice: ModelChoice, request: TurnRequest): Promise<ModelTurn> {
  const over = new AbortController();
  const silence = setTimeout(() => over.abort(), LONGEST_SILENCE_MS);
  try {
    return await streamTurn(choice, { ...request, signal: AbortSignal.any([request.signal, over.signal]) }, silence);
  } catch (error) {
    request.signal.throwIfAborted();
    if (over.signal.aborted) throw new ModelFailure('The model was silent for three minutes.');
    throw explainFailure(error, choice);
  } finally {
    clearTimeout(silence);
    over.abort();
  }
}

async function streamTurn(
  choice: ModelChoice,
  { system, messages, tools, signal, onText }: TurnRequest,
  silence: NodeJS.Timeout,
): Promise<ModelTurn> {
  const result = streamText({
    model: await languageModel(choice),
    system: { role: 'system', content: system, providerOptions: CACHE_UP_TO_HERE },
    messages: messages.map((message, at) =>
      at === messages.length - 1 ? { ...message, providerOptions: CACHE_UP_TO_HERE } : message,
    ),
    tools: toolSet(tools, choice),
    providerOptions: { openai: { store: false } },
    maxRetries: 0,
    abortSignal: signal,
    // The default prints the error, request and all. It also arrives in the stream.
    onError: () => undefined,
  });
  for await (const part of result.fullStream) {
    silence.refresh();
    if (part.type === 'error') throw part.error;
    if (part.type === 'text-delta') onText?.(part.text);
  }
  signal.throwIfAborted();
  const [step] = await result.steps;
  if (!step || step.finishReason === 'error' || (step.finishReason === 'other' && !step.rawFinishReason))
    throw cutStream();
  if (step.finishReason === 'content-filter') throw new ModelFailure('The provider’s content filter ended the answer.');
  const said = step.response.messages.filter(({ role }) => role === 'assistant');
  const reported = (step.usage.inputTokens ?? 0) + (step.usage.outputTokens ?? 0);
  return {
    messages: said,
    text: step.text,
    inputTokens: step.usage.inputTokens,
    isCut: step.finishReason === 'length',
    calls: step.toolCalls.map(({ toolCallId: id, toolName: name, input }) => ({
      id,
      name,
      args: isTable(input) ? input : undefined,
    })),
    // The budget must also hold with a server that reports no usage.
    tokens: reported || Math.ceil(textLength([system, tools, messages, said]) / CHARACTERS_PER_TOKEN),
  };
}

function textLength(value: unknown): number {
  return JSON.stringify(value, (name, part) => (name === 'image' ? undefined : part)).length;
}

function toolSet(tools: ModelTool[], { provider }: ModelChoice): ToolSet {
  // In OpenAI's strict mode every argument is required.
  const strict = provider === 'openai' ? false : undefined;
  return Object.fromEntries(
    tools.map(({ name, description, inputSchema }) => [
      name,
      {
        description,
        strict,
        inputSchema: jsonSchema(provider === 'google' ? withOpenObjectsAsText(inputSchema) : inputSchema),
      },
    ]),
  );
}

/** Always a provider's object: the SDK sends a model that is only named to its vendor's gateway. */
async function languageModel({ provider, model, baseUrl, key }: ModelChoice): Promise<LanguageModel> {
  const options = {
    baseURL: baseUrl,
    // Without one, the SDK would look in the environment.
    apiKey: key ?? 'none',
    // A redirect would carry the key and the screen to another server.
    fetch: ((url, init) => fetch(url, { ...init, redirect: 'manual' })) satisfies typeof fetch,
  };
  switch (provider) {
    case 'anthropic':
      return (await import('@ai-sdk/anthropic')).createAnthropic(options)(model);
    case 'openai':
      return (await import('@ai-sdk/openai')).createOpenAI(options).responses(model);
    case 'google':
      return (await import('@ai-sdk/google')).createGoogleGenerativeAI(options)(model);
    case 'openai-compatible': {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      return createOpenAICompatible({ ...options, apiKey: key, name: 'compatible', includeUsage: true })(model);
    }
  }
}
