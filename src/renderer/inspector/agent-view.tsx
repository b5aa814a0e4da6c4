import { type ReactElement, useCallback } from 'react';
import { Scroller } from '../ui/content.tsx';
import { CopyButton } from '../ui/copy.tsx';
import { counted } from '../ui/format.ts';
import { useAnswer } from '../ui/hooks.ts';

/** The vocabulary is megabytes, so it loads on first use. */
async function tokensIn(text: string): Promise<number> {
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
  // A screen may show the spelling of a special token, which is only text here.
  return countTokens(text, { disallowedSpecial: new Set() });
}

export function AgentView({ text }: { text: string }): ReactElement {
  const { value: tokens } = useAnswer(useCallback(() => tokensIn(text), [text]));
  return (
    <>
      <Scroller className="agent-text" label="What an agent gets">
        <pre>{text}</pre>
      </Scroller>
      <div className="toolbar footer">
        <span className="caption clipped">
          Exactly what <code>phone_elements</code> answers
        </span>
        <span className="spacer" />
        <span className="caption numeric">{tokens !== undefined && `${counted(tokens, 'token')} (o200k)`}</span>
        <CopyButton text={text} what="Text" />
      </div>
    </>
  );
}
