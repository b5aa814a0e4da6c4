import { ListPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ELEMENT_USES, type ElementUse } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { ActionMenu } from '../ui/controls.tsx';
import { attempt, showDone } from '../ui/toasts.tsx';

const LABELS: Record<ElementUse, string> = {
  tap: 'Tap it',
  type: 'Type into it',
  expect: 'Expect it',
  wait: 'Wait for it',
  scroll: 'Scroll to it',
  output: 'Read it as an output',
};

export function AddToFlow({ selector }: { selector: Record<string, unknown> }): ReactElement {
  return (
    <ActionMenu
      icon={ListPlus}
      label="Add to flow"
      actions={ELEMENT_USES.map((id) => ({ id, label: LABELS[id] }))}
      onAction={(use) => attempt(bridge.addToFlow({ use, selector }).then((name) => showDone(`Added to “${name}”`)))}
    />
  );
}
