import { sleep } from '../waiting.ts';
import { type History, withoutReasoning } from './history.ts';
import type { ModelTurn } from './model.ts';
import { hostOf, type ModelChoice, withoutKey } from './model-choice.ts';
import { ModelFailure } from './model-failure.ts';
import { modelTools, REMINDER, SYSTEM_PROMPT, TOO_LONG } from './prompt.ts';

const RETRY_WAITS_MS = [1000, 3000, 9000];
const LONGEST_RETRY_WAIT_MS = 60_000;
/** No tokenizer packs a screen's text tighter than this. Shorter results are lost in a template's own tokens. */
const SCREEN_TEXT = { charactersPerToken: 6, leastCharacters: 200 };

export interface TurnListener {
  /** All that the model has said so far in this turn. It starts again from nothing when a turn is retried. */
  onText(text: string): void;
  onNotice(text: string): void;
}

/** Asks a model for each turn of one history, and learns what its server will not take. */
export class Turns {
  private readonly tools = modelTools();
  private takesPictures = true;
  private takesReasoning = true;
  private last: { inputTokens: number; edits: number } | undefined;

  constructor(
    private readonly history: History,
    private readonly listener: TurnListener,
    private readonly retryWaitsMs = RETRY_WAITS_MS,
  ) {}

  async next(model: ModelChoice, signal: AbortSignal): Promise<ModelTurn> {
    for (let attempt = 0; ; ) {
      try {
        const turn = await this.ask(model, signal);
        this.assertNothingDropped(turn, model);
        return turn;
      } catch (error) {
        if (!(error instanceof ModelFailure)) throw error;
        if (this.learnFrom(error)) continue;
        const usualWait = this.retryWaitsMs[attempt++];
        if (error.kind !== 'passing' || usualWait === undefined) throw error;
        const wait = error.waitMs ?? usualWait;
        if (wait > LONGEST_RETRY_WAIT_MS) throw error;
        this.listener.onText('');
        this.listener.onNotice(`${error.message} Trying again in ${Math.ceil(wait / 1000)} s.`);
        await sleep(wait, signal);
      }
    }
  }

  private async ask(model: ModelChoice, signal: AbortSignal): Promise<ModelTurn> {
    const { askModel } = await import('./model.ts');
    const { history, tools, takesPictures } = this;
    const whole = history.messages({ takesPictures });
    let text = '';
    const onText = (piece: string): void => {
      text += piece;
      this.listener.onText(withoutKey(text, model));
    };
    const messages = this.takesReasoning ? whole : withoutReasoning(whole);
    return askModel(model, { system: this.systemFor(model), messages, tools, signal, onText });
  }

  /** A local server that drops old messages keeps the system's, so the goal goes there too. */
  private systemFor({ provider }: ModelChoice): string {
    if (provider !== 'openai-compatible') return SYSTEM_PROMPT;
    const said = this.history.prompts.filter((prompt) => prompt !== REMINDER && prompt !== TOO_LONG);
    return `${SYSTEM_PROMPT}\n\nWhat the person has asked:\n${said.join('\n')}`;
  }

  /** Whether the request can now be made in a way that the server may take. */
  private learnFrom({ message, status }: ModelFailure): boolean {
    if (this.takesReasoning && message.includes('reasoning_content')) {
      this.takesReasoning = false;
      return true;
    }
    const mayBePicture = status === 400 || status === 422 || /image|vision|multimodal/i.test(message);
    if (!this.takesPictures || !this.history.hasPicture || !mayBePicture) return false;
    this.takesPictures = false;
    this.listener.onNotice('The model refused a picture, so it goes on without them.');
    return true;
  }

  /** Ollama cuts a request down to its context without a word. Only its count of tokens, which stops growing, tells. */
  private assertNothingDropped({ inputTokens }: ModelTurn, model: ModelChoice): void {
    const { edits, latestResults: added } = this.history;
    const { last } = this;
    this.last = inputTokens ? { inputTokens, edits } : undefined;
    if (model.provider !== 'openai-compatible' || !inputTokens || last?.edits !== edits) return;
    const leastGrowth = added.length / SCREEN_TEXT.charactersPerToken;
    if (added.length < SCREEN_TEXT.leastCharacters || inputTokens - last.inputTokens >= leastGrowth) return;
    throw new ModelFailure(
      `${hostOf(model)} read only ${inputTokens} tokens, and dropped the rest. Give the model a context of 32768; for Ollama, set OLLAMA_CONTEXT_LENGTH.`,
      'settings',
    );
  }
}
