import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { bridge } from '../bridge.ts';
import { IconButton } from './controls.tsx';
import { attempt, showDone } from './toasts.tsx';

/** `what` names the text: `Key`. Without a `label` it shows only its icon. */
export function CopyButton({ text, what, label }: { text: string; what: string; label?: string }): ReactElement {
  const copy = (): void => attempt(bridge.copyText({ text }).then(() => showDone(`${what} copied`)));
  if (!label) return <IconButton icon={Copy} label={`Copy ${what.toLowerCase()}`} onPress={copy} />;
  return (
    <Button className="button" onPress={copy}>
      <Copy />
      {label}
    </Button>
  );
}
