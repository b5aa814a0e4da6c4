import { parsePageSource } from '../src/main/screen/page-source.ts';
import { readScreen, type Screen } from '../src/main/screen/screen.ts';

/** An element's kind and label, and what it holds. */
export type Labelled = [kind: string, label: string, ...children: Labelled[]];

/** A screen of these elements, one below the other, for tests that are about words and not places. */
export function labelledScreen(...elements: Labelled[]): Screen {
  let y = 60;
  const nodeOf = ([type, label, ...inner]: Labelled): object => {
    const top = y;
    if (inner.length === 0) y += 44;
    const children = inner.map(nodeOf);
    return { type, label, rect: { x: 0, y: top, width: 390, height: y - top }, isVisible: '1', children };
  };
  const children = elements.map(nodeOf);
  const rect = { x: 0, y: 0, width: 390, height: Math.max(844, y) };
  const source = JSON.stringify({ type: 'Application', rect, isVisible: '1', children });
  return readScreen(parsePageSource(source), { app: 'com.example' });
}
