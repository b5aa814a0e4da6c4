import { Crosshair } from 'lucide-react';
import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { bridge } from '../bridge.ts';
import { counted } from '../ui/format.ts';
import { useAnswer } from '../ui/hooks.ts';
import { reveal, useInspector } from './inspector-store.ts';

export function SelectorBox({ inspection }: { inspection: string }): ReactElement {
  const [text, setText] = useState('');
  const { value: matched, failure } = useAnswer(
    useCallback(async () => (text.trim() ? bridge.trySelector({ inspection, text }) : undefined), [inspection, text]),
  );
  useEffect(() => {
    useInspector.setState({ matched: matched ?? [] });
    return () => useInspector.setState({ matched: [] });
  }, [matched]);

  function stepToNextMatch(): void {
    const { selected = -1 } = useInspector.getState();
    const next = matched?.find((id) => id > selected) ?? matched?.[0];
    if (next !== undefined) reveal(next);
  }

  return (
    <div className="toolbar selector-box">
      <div className="search">
        <Crosshair />
        <input
          className="input mono"
          aria-label="Try a selector"
          placeholder='Try a selector, such as kind: Button, label: "Send"'
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={({ key }) => key === 'Enter' && stepToNextMatch()}
        />
      </div>
      <output className={`caption clipped ${matched?.length === 1 ? 'tone-good' : 'tone-caution'}`} title={failure}>
        {failure ?? (matched && counted(matched.length, 'match', 'matches'))}
      </output>
    </div>
  );
}
