import { CircleCheck, TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { IconButton } from './controls.tsx';

interface Toast {
  text: string;
  failed: boolean;
  undo?(): Promise<unknown>;
}

const SHOWN_MS = { done: 3500, failed: 10_000, undoable: 20_000 };

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

function dismiss(toast: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== toast) }));
}

function show(toast: Toast): void {
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ text }) => text !== toast.text).slice(-2), toast],
  }));
  setTimeout(() => dismiss(toast), SHOWN_MS[toast.undo ? 'undoable' : toast.failed ? 'failed' : 'done']);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function showDone(text: string): void {
  show({ text, failed: false });
}

/** Says that something was removed, and offers to bring it back. */
export function showUndo(text: string, undo: () => Promise<unknown>): void {
  show({ text, failed: false, undo });
}

function takeBack(toast: Toast): void {
  dismiss(toast);
  if (toast.undo) attempt(toast.undo());
}

/** For work that nothing waits on: a failure is shown rather than lost. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => show({ text: messageOf(error), failed: true }));
}

export function Toasts(): ReactElement {
  const { toasts } = useToasts();
  return (
    <div className="toasts" role="status">
      {toasts.map((toast) => (
        <div key={toast.text} className="toast">
          {toast.failed ? <TriangleAlert className="tone-caution" /> : <CircleCheck className="tone-good" />}
          <span>{toast.text}</span>
          {toast.undo && (
            <button type="button" className="button" onClick={() => takeBack(toast)}>
              Undo
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onPress={() => dismiss(toast)} />
        </div>
      ))}
    </div>
  );
}
