import { History } from './history.ts';
import { hostOf, type ModelChoice } from './model-choice.ts';
import { Turns } from './turns.ts';

const LIMIT_MS = 120_000;
const GOAL = 'This is a test of the connection. Call phone_elements once, and then finish.';
/** As much as a goal’s whole turns can add up to. */
const MADE_UP_SCREEN = Array.from({ length: 1000 }, (_, row) => `e${row} Cell "Made-up row ${row}"`).join('\n');

/** Two turns as a goal makes them, since many servers fail only at the second. No tool runs. */
export async function tryModel(choice: ModelChoice): Promise<string> {
  const history = new History();
  const turns = new Turns(history, { onText: () => undefined, onNotice: () => undefined }, []);
  const signal = AbortSignal.timeout(LIMIT_MS);
  try {
    history.addPrompt(GOAL);
    const first = await turns.next(choice, signal);
    if (first.calls.length === 0)
      throw new Error(`${choice.model} answered, but called no tool. The agent needs one that can.`);
    history.addTurn(
      first,
      first.calls.map((call, at) => ({ call, text: at === 0 ? MADE_UP_SCREEN : 'Done.' })),
    );
    await turns.next(choice, signal);
  } catch (error) {
    throw signal.aborted ? new Error(`${hostOf(choice)} did not answer in two minutes.`) : error;
  }
  return `${choice.model} answered, and can call tools.`;
}
