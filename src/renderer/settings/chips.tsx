import { TriangleAlert, X } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';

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

/** Beside a field whose text has not been saved, so that nobody takes it for an entry. */
export function NotAdded({ label }: { label: string }): ReactElement {
  return (
    <>
      <span className="tone-caution not-added">Not added yet</span>
      <button type="submit" className="button" title={`Add it to ${label}`}>
        Add
      </button>
    </>
  );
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
      {text.trim() && <NotAdded label={label} />}
    </form>
  );
}
