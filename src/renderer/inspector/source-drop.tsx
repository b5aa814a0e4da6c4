import { FileCode } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Empty } from '../ui/content.tsx';
import { attempt } from '../ui/toasts.tsx';
import { openDroppedSource } from './inspector-store.ts';

/** The whole window takes a dropped page source. */
export function SourceDrop(): ReactElement | null {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) attempt(openDroppedSource(file));
    }
    const stop = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, follow, { signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  if (!dragging) return null;
  return (
    <div className="source-drop">
      <Empty icon={FileCode} title="Drop to inspect">
        A page source saved as WebDriverAgent JSON or Appium XML.
      </Empty>
    </div>
  );
}
