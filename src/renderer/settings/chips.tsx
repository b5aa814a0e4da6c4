import { TriangleAlert, X } from 'lucide-react';
import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';
import { Button } from 'react-aria-components';

interface ChipProps {
  text: string;
  title?: string;
  isDoubtful?: boolean;
  /** Absent for an entry that cannot be removed here. */
  onRemove?(): void;
}

export function Chip({ text, title, isDoubtful, onRemove }: ChipProps): ReactElement {
  return (
    <span className="chip" title={title} data-doubtful={isDoubtful}>
      {isDoubtful && <TriangleAlert />}
      <bdi className="clipped">{text}</bdi>
      {onRemove && (
        <button type="button" aria-label={`Remove ${text}`} onClick={onRemove}>
          <X />
        </button>
      )}
    </span>
  );
}

export interface AdderProps {
  label: string;
  /** Answers whether main accepted it. */
  add(entry: string): Promise<boolean>;
}

export function AddText({
  label,
  add,
  placeholder = 'Add, then press Return',
}: AdderProps & { placeholder?: string }): ReactElement {
  const [text, setText] = useState('');
  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (text.trim() && (await add(text.trim()))) setText('');
  }
  return (
    <form className="add-field" onSubmit={submit}>
      <input
        className="input"
        aria-label={`Add to ${label}`}
        placeholder={placeholder}
        dir="auto"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </form>
  );
}

interface ConfirmProps {
  /** What would follow. */
  children: ReactNode;
  action: string;
  onAnswer(confirmed: boolean): void;
}

/** In the page, not modal: Halt and the approvals must stay within reach. The safe answer has the focus. */
export function ConfirmWeakening({ children, action, onAnswer }: ConfirmProps): ReactElement {
  return (
    <div
      className="callout setting-body confirm"
      role="alertdialog"
      aria-label={action}
      onKeyDownCapture={({ key }) => key === 'Escape' && onAnswer(false)}
    >
      <p>{children}</p>
      <Button className="button" autoFocus onPress={() => onAnswer(false)}>
        Keep it
      </Button>
      <Button className="button" onPress={() => onAnswer(true)}>
        {action}
      </Button>
    </div>
  );
}
