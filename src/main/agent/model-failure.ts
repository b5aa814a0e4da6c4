import { z } from 'zod';
import { ellipsize } from '../screen/text.ts';
import { hostOf, type ModelChoice } from './model-choice.ts';

const LONGEST_QUOTE = 300;
const PASSING_WORDS = /overload|rate.?limit|server.?error|api_error|unavailable|timeout/i;

/** A failed turn, in plain words that never hold the key. */
export class ModelFailure extends Error {
  constructor(
    message: string,
    readonly kind: 'passing' | 'settings' | 'final' = 'final',
    readonly status?: number,
    /** How long the provider asks to be left alone. */
    readonly waitMs?: number,
  ) {
    super(message);
  }
}

const text = z.coerce.string().optional();

/** What the SDK's errors, and the error events of a stream, may hold. */
const errorShape = z
  .object({
    message: z.string().catch(''),
    type: text,
    code: text,
    statusCode: z.number().optional(),
    url: z.string().optional(),
    responseHeaders: z.record(z.string(), z.string()).optional(),
    responseBody: z.string().optional(),
  })
  .catch({ message: '' });

export function cutStream(): ModelFailure {
  return new ModelFailure('The model’s answer broke off.', 'passing');
}

export function explainFailure(error: unknown, choice: ModelChoice): ModelFailure {
  if (error instanceof ModelFailure) return error;
  const { message, type, code, statusCode, url, responseHeaders, responseBody = '' } = errorShape.parse(error);
  const host = hostOf(choice);
  const safe = (choice.key ? message.replaceAll(choice.key, '[secret]') : message).replace(/\s+/g, ' ').trim();
  const quote = safe && ` It said: ${ellipsize(safe, LONGEST_QUOTE)}`;
  if (`${code} ${type} ${responseBody}`.includes('insufficient_quota'))
    return new ModelFailure(`The account at ${host} is out of credit.`, 'settings');
  // An error inside a stream is plain data, and may have its status as its code.
  const isInStream = !(error instanceof Error) && message !== '';
  const status = statusCode ?? (isInStream && /^[45]\d\d$/.test(code ?? '') ? Number(code) : undefined);
  if (status === undefined && isInStream)
    return new ModelFailure(`${host} failed.${quote}`, PASSING_WORDS.test(`${type} ${code}`) ? 'passing' : 'final');
  if (status === undefined && url) return new ModelFailure(`${host} cannot be reached.`, 'passing');
  if (status === undefined || status < 300) return cutStream();
  // Google answers a wrong key with 400. A provider's own words may quote a part of the key.
  if (status === 401 || (status === 400 && /api key/i.test(message)))
    return new ModelFailure(`${host} ${choice.key ? 'refused the' : 'needs an'} API key.`, 'settings');
  if (status === 403) return new ModelFailure(`${host} does not let this API key use ${choice.model}.`, 'settings');
  if (status < 400) return new ModelFailure(`${host} redirects elsewhere. Check agent.base_url.`, 'settings');
  if (status === 404 && !/image/i.test(message))
    return new ModelFailure(`${host} has no such model or address. Check agent.model and agent.base_url.`, 'settings');
  // Gemini gives the wait in its answer's body.
  const seconds = Number(responseHeaders?.['retry-after'] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(responseBody)?.[1]);
  const waitMs = seconds >= 0 ? seconds * 1000 : undefined;
  if (status === 429) return new ModelFailure(`${host} is limiting requests (429).${quote}`, 'passing', status, waitMs);
  if (status >= 500 || status === 408)
    return new ModelFailure(`${host} failed (${status}).${quote}`, 'passing', status, waitMs);
  return new ModelFailure(`${host} refused the request (${status}).${quote}`, 'final', status, waitMs);
}
