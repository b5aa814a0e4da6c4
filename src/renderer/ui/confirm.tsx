import type { ReactElement, ReactNode } from 'react';
import { Button } from 'react-aria-components';

interface ConfirmProps {
  /** What would follow. */
  children: ReactNode;
  action: string;
  cancel?: string;
  onAnswer(confirmed: boolean): void;
}

/** In the page, not modal: Halt and the approvals must stay within reach. The safe answer has the focus. */
export function Confirm({ children, action, cancel = 'Keep it', onAnswer }: ConfirmProps): ReactElement {
  return (
    <div
      className="callout setting-body confirm"
      role="alertdialog"
      aria-label={action}
      onKeyDownCapture={({ key }) => key === 'Escape' && onAnswer(false)}
    >
      <p>{children}</p>
      <Button className="button" autoFocus onPress={() => onAnswer(false)}>
        {cancel}
      </Button>
      <Button className="button" onPress={() => onAnswer(true)}>
        {action}
      </Button>
    </div>
  );
}
