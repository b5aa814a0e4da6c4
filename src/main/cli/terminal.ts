import { createInterface, type Interface, type ReadLineOptions } from 'node:readline';
import { Writable } from 'node:stream';
import { type Answer, type Approver, noWith } from '../session/approval/approver.ts';
import { cardText } from '../session/approval/card.ts';
import { Lock, sleep, until } from '../waiting.ts';
import { printable } from './printable.ts';

/** What was typed before a question appeared is no answer to it. */
const ARMING_MS = 700;
const turn = new Lock();

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** Asks on the host's own terminal, one question at a time. */
export function terminalApprover(): Approver {
  return {
    name: 'terminal',
    ask: ({ request, decided, answer }) =>
      turn.hold(decided, async () => {
        const given = await ask(`\n${cardText(request)}\nApprove? A note for the agent may follow a no.`, decided);
        if (given) answer(given);
      }),
  };
}

/** Text that scrolled an open question away could get it a yes that was meant for something else. */
export function printBetweenQuestions(text: string): void {
  void turn.hold(new AbortController().signal, async () => console.error(text));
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
  const lines = new Lines();
  try {
    process.stderr.write(printable(question));
    await sleep(ARMING_MS, signal);
    for (;;) {
      const line = await lines.next(' [yes/no] ', signal);
      if (line === undefined) return undefined;
      const answer = answerIn(line);
      if (answer) return answer;
      process.stderr.write('A yes must stand alone.');
    }
  } finally {
    if (signal.aborted) process.stderr.write('\n(answered elsewhere, or withdrawn)\n');
    lines.close();
  }
}

/** Nothing comes back once the input ends. */
export async function askLine(prompt: string): Promise<string | undefined> {
  const lines = new Lines();
  return lines.next(prompt).finally(() => lines.close());
}

/** As `askLine`, but what is typed is not shown. */
export async function askHidden(prompt: string): Promise<string | undefined> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done): void => done() });
  const lines = new Lines({ output: nowhere, terminal: true });
  const line = await lines.next(prompt).finally(() => lines.close());
  if (line !== undefined) process.stderr.write('\n');
  return line;
}

/** Every question reads through this, so that an input that ends, before or during it, counts as no answer. */
class Lines {
  private readonly lines: Interface;
  private readonly ended: Promise<undefined>;
  private isOpen = true;

  constructor(options: Partial<ReadLineOptions> = {}) {
    const lines = createInterface({ input: process.stdin, terminal: false, ...options });
    this.ended = new Promise((resolve) =>
      lines.once('close', () => {
        this.isOpen = false;
        resolve(undefined);
      }),
    );
    // Reading a terminal that has hung up can fail, and an input that ended earlier does not say so again.
    lines.on('error', () => lines.close());
    if (!process.stdin.readable) lines.close();
    this.lines = lines;
  }

  async next(prompt: string, signal: AbortSignal = new AbortController().signal): Promise<string | undefined> {
    process.stderr.write(printable(prompt));
    const typed = new Promise<string>((resolve) => {
      if (this.isOpen) this.lines.question('', resolve);
    });
    const line = await until(Promise.race([typed, this.ended]), signal);
    if (line === undefined) process.stderr.write('\n(no answer: the terminal’s input has ended)\n');
    return line;
  }

  close(): void {
    this.lines.close();
  }
}

/** Takes the place of Node's own reaction, which would exit with a runner still up and a simulator booted. */
export function untilInterrupted(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    // Not `once`: a dependency's signal-exit ends the process as soon as it finds no other listener.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => resolve(signal));
  });
}
