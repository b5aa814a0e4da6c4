import { CircleCheck, TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { IconButton } from './controls.tsx';

interface Toast {
  text: string;
  failed: boolean;
}

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

function dismiss(toast: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== toast) }));
}

function show(toast: Toast): void {
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ text }) => text !== toast.text).slice(-2), toast],
  }));
  setTimeout(() => dismiss(toast), toast.failed ? 10_000 : 3500);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function showDone(text: string): void {
  show({ text, failed: false });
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
          <IconButton icon={X} label="Dismiss" onPress={() => dismiss(toast)} />
        </div>
      ))}
    </div>
  );
}
