import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { type Answer, type Approver, noWith } from '../session/approval/approver.ts';
import { cardText } from '../session/approval/card.ts';
import { Lock, sleep, until } from '../waiting.ts';
import { printable } from './printable.ts';

/** What was typed before a question appeared is no answer to it. */
const ARMING_MS = 700;

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** Asks on the host's own terminal, one question at a time. */
export function terminalApprover(): Approver {
  const turn = new Lock();
  return {
    name: 'terminal',
    ask: ({ request, decided, answer }) =>
      turn.hold(decided, async () => {
        const given = await ask(`\n${cardText(request)}\nApprove? A note for the agent may follow a no.`, decided);
        if (given) answer(given);
      }),
  };
}

/** Only an explicit yes or no counts. Nothing comes back once the input ends. */
export async function askYesOrNo(question: string): Promise<boolean | undefined> {
  return (await ask(question, new AbortController().signal))?.yes;
}

/** A yes must stand alone: "yes, but not to Dana" is no consent to what was shown. */
export function answerIn(line: string): Answer | undefined {
  if (/^\s*(y|yes)\s*$/i.test(line)) return { yes: true };
  const no = /^\s*(?:n|no)(?:$|[\s,.:;!]+(?:[-–—]\s+)?(.*))/is.exec(line);
  return no ? noWith(no[1] ?? '') : undefined;
}

async function ask(question: string, signal: AbortSignal): Promise<Answer | undefined> {
  const lines = createInterface({ input: process.stdin, terminal: false });
  const ended = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)));
  try {
    process.stderr.write(printable(question));
    await sleep(ARMING_MS, signal);
    for (;;) {
      process.stderr.write(' [yes/no] ');
      const line = await until(Promise.race([lines.question(''), ended]), signal);
      if (line === undefined) return undefined;
      const answer = answerIn(line);
      if (answer) return answer;
    }
  } finally {
    if (signal.aborted) process.stderr.write('\n(answered elsewhere, or withdrawn)\n');
    lines.close();
  }
}

export async function askHidden(prompt: string): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done): void => done() });
  const lines = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  process.stderr.write(prompt);
  return lines.question('').finally(() => {
    lines.close();
    process.stderr.write('\n');
  });
}

/** Takes the place of Node's own reaction, which would exit with a runner still up and a simulator booted. */
export function untilInterrupted(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    // Not `once`: a dependency's signal-exit ends the process as soon as it finds no other listener.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => resolve(signal));
  });
}
