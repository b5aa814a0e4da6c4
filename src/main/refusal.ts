import { hasTrait, type RefusalCode } from '../preload/contract/refusal-codes.ts';

/** An expected failure: a stable code, what happened, and what to do next. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly hint: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }

  with(details: Record<string, unknown>): Refusal {
    return new Refusal(this.code, this.message, this.hint, { ...this.details, ...details });
  }

  prefixed(words: string): Refusal {
    return new Refusal(this.code, `${words} ${this.message}`, this.hint, this.details);
  }
}

export const SHUTTING_DOWN = new Refusal('not_drivable', 'Tapwarden is shutting down.', 'Start it again.', {
  state: 'stopped',
});

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal('device_error', messageOf(error), 'Read the screen before you try again.');
}

/** A refusal as a client gets it. Which of the details it has depends on the code. */
export interface RefusalBody {
  error: RefusalCode;
  message: string;
  hint: string;
  sent: boolean;
  status?: string;
  /** The phone's condition, when it cannot be driven. */
  state?: string;
  signature?: string;
  step?: number;
  step_name?: string;
  /** For a step inside a loop or an included flow, such as `2.3`. */
  step_path?: string;
  /** Whether the step that was refused had sent input itself. */
  step_sent?: boolean;
  output?: string;
  differs?: string;
  nearest?: string[];
  matches?: string[];
  apps?: string[];
}

/** `sent` is about the whole call, and could be taken to mean that the refused input went. This says which did. */
export function whatWasSent(body: Omit<RefusalBody, 'message' | 'hint'>): string | undefined {
  const { error, sent, step, step_path: number = step, step_sent: stepSent } = body;
  if (!sent) return undefined;
  // In a loop, the same step may have sent input in an earlier round.
  if (number && !stepSent) return `This attempt at step ${number} sent nothing; only other input reached the phone.`;
  if (hasTrait(error, 'gate')) return 'The refused input was not sent; only other input reached the phone.';
  return number ? `Step ${number} had sent input to the phone by then.` : undefined;
}

/** A hint without the sentences that only an agent can follow. It may be empty. */
export function hintForPerson(hint: string): string {
  const sentences = hint.split(/(?<=\.) /);
  return sentences.filter((sentence) => !/\bphone_\w|\b(your user|call again|OCR)\b/i.test(sentence)).join(' ');
}

/** A refusal for a person to read. */
export function describeRefusal(refusal: RefusalBody): string {
  const { error, message, hint, differs, nearest = [], matches = [], apps = [] } = refusal;
  // After a no, the hint is meant for an agent.
  const advice = error !== 'action_rejected_by_policy' && hint;
  return [
    `${error}: ${message}`,
    ...[...nearest, ...matches, ...apps].map((row) => `  ${row}`),
    differs && `  ${differs}`,
    advice,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Whether a refusal's details say that the call still waits for a lab's phone. */
export function isQueued({ state }: { state?: unknown }): boolean {
  return state === 'queued';
}

export function invalid(message: string, hint = 'Correct the arguments and call again.'): Refusal {
  return new Refusal('invalid_argument', message, hint);
}
