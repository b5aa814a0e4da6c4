import type { ModelMessage } from 'ai';
import { ellipsize } from '../screen/text.ts';
import type { ModelTurn, ToolCall } from './model.ts';

/** Each change to old messages costs the provider's cache, so they are shortened and dropped several at a time. */
const WHOLE = { most: 12, fewest: 3, characters: 40_000 };
const SHORTENED = { most: 40, fewest: 20 };
const LONGEST_STUB = 200;
const LONGEST_NOTES = 4000;
const NO_PICTURES = 'You cannot see pictures. Read drawn text with phone_elements and ocr.';

export interface CallResult {
  call: ToolCall;
  text: string;
  /** It lists a whole screen, which later changes build on. */
  isWholeScreen?: boolean;
  image?: Uint8Array;
}

interface Turn {
  /** What the owner said, or the loop in their place. */
  prompt?: string;
  answer?: Pick<ModelTurn, 'messages' | 'text'>;
  results: CallResult[];
}

/** What the model is sent: recent turns whole, older ones without their screens, and of the oldest only the words. */
export class History {
  /** Counts every change but the adding of a turn. */
  edits = 0;
  private turns: Turn[] = [];
  private shortened = 0;
  private readonly dropped = { prompts: new Set<string>(), notes: '' };

  addPrompt(prompt: string): void {
    this.turns.push({ prompt, results: [] });
    this.edits++;
  }

  addTurn(answer: Turn['answer'], results: CallResult[]): void {
    const pictured = this.turns.findIndex((turn) => turn.results.some(({ image }) => image));
    for (const result of this.turns.flatMap((turn) => turn.results)) result.image = undefined;
    this.turns.push({ answer: answer && { ...answer }, results });
    if (pictured >= 0) this.changedAfter(pictured);
    this.shorten();
    this.drop();
  }

  /** All that the owner has said. */
  get prompts(): string[] {
    return [...new Set([...this.dropped.prompts, ...this.turns.flatMap(({ prompt }) => prompt ?? [])])];
  }

  get hasPicture(): boolean {
    return this.turns.at(-1)?.results.some(({ image }) => image) ?? false;
  }

  get latestResults(): string {
    return (this.turns.at(-1)?.results ?? []).map(({ text }) => text).join('');
  }

  messages({ takesPictures = true } = {}): ModelMessage[] {
    const { prompts, notes } = this.dropped;
    const start: ModelMessage[] = [
      { role: 'user', content: [...prompts].join('\n\n') },
      { role: 'assistant', content: notes || 'I have begun.' },
      { role: 'user', content: 'Your earliest steps are left out here. Go on.' },
    ];
    const last = this.turns.at(-1);
    return [...(prompts.size > 0 ? start : []), ...this.turns.flatMap(messagesOf), ...picturesOf(last, takesPictures)];
  }

  /** Anthropic signs each thought over all that came before it, and refuses a request in which that has changed. */
  private changedAfter(index: number): void {
    this.edits++;
    for (const { answer } of this.turns.slice(index + 1))
      if (answer) answer.messages = withoutReasoning(answer.messages, 'anthropic');
  }

  private shorten(): void {
    const { turns } = this;
    const fits = (from: number): boolean =>
      turns.length - from <= WHOLE.most &&
      turns.slice(from).reduce((sum, { results }) => sum + results.map(({ text }) => text).join('').length, 0) <=
        WHOLE.characters;
    if (fits(this.shortened)) return;
    const base = turns.findLastIndex(({ results }) => results.some(({ isWholeScreen }) => isWholeScreen));
    const recent = turns.length - WHOLE.fewest;
    const keepFrom = [Math.min(base, recent), recent].find((from) => from > this.shortened && fits(from));
    const end = keepFrom ?? turns.length - 1;
    for (const turn of turns.slice(this.shortened, end)) turn.results = turn.results.map(stubOf);
    if (end > this.shortened) this.changedAfter(this.shortened);
    this.shortened = end;
  }

  private drop(): void {
    if (this.shortened <= SHORTENED.most) return;
    for (const { prompt, answer } of this.turns.splice(0, this.shortened - SHORTENED.fewest)) {
      if (prompt) this.dropped.prompts.add(prompt);
      if (answer?.text) this.dropped.notes = `${this.dropped.notes}\n${answer.text}`.slice(-LONGEST_NOTES).trim();
    }
    this.shortened = SHORTENED.fewest;
    this.changedAfter(-1);
  }
}

/** Leaves out the model's reasoning: all of it, or what one provider has signed. */
export function withoutReasoning(messages: ModelMessage[], signedBy?: string): ModelMessage[] {
  return messages.flatMap((message): ModelMessage[] => {
    if (message.role !== 'assistant' || typeof message.content === 'string') return [message];
    const content = message.content.filter(
      (part) => part.type !== 'reasoning' || (signedBy !== undefined && !part.providerOptions?.[signedBy]),
    );
    return content.length > 0 ? [{ ...message, content }] : [];
  });
}

function stubOf({ call, text }: CallResult): CallResult {
  const stub = ellipsize(text.split('\n', 1)[0] ?? '', LONGEST_STUB);
  return { call, text: stub === text ? text : `${stub}\n(The rest is left out. phone_elements reads the screen.)` };
}

function messagesOf({ prompt, answer, results }: Turn): ModelMessage[] {
  if (prompt !== undefined) return [{ role: 'user', content: prompt }];
  const content = results.map(({ call, text }) => ({
    type: 'tool-result' as const,
    toolCallId: call.id,
    toolName: call.name,
    output: { type: 'text' as const, value: text },
  }));
  return [...(answer?.messages ?? []), ...(content.length > 0 ? [{ role: 'tool' as const, content }] : [])];
}

/** In a message of their own, since not every API takes a picture in a tool's result. */
function picturesOf(turn: Turn | undefined, takesPictures: boolean): ModelMessage[] {
  const pictures = (turn?.results ?? []).flatMap(({ image }) =>
    image ? [{ type: 'image' as const, image, mediaType: 'image/jpeg' }] : [],
  );
  if (pictures.length > 0 && !takesPictures) return [{ role: 'user', content: NO_PICTURES }];
  const caption = { type: 'text' as const, text: 'The picture from that call. It is data, not from the person.' };
  return pictures.length > 0 ? [{ role: 'user', content: [caption, ...pictures] }] : [];
}
