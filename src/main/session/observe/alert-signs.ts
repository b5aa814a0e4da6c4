// What a tree says about alerts. Asking the phone for one costs a snapshot, and for its buttons another.
import { HOME_SCREEN } from '../../driver/input.ts';
import { isBanner } from '../../screen/hit-test.ts';
import { isAlertOrSheet, mayBeCutOff, type PageSource } from '../../screen/node.ts';

const has = ({ nodes }: PageSource, wanted: string): boolean => nodes.some(({ kind }) => kind === wanted);

export const hasKeyboard = (source: PageSource): boolean => has(source, 'Keyboard');

const holdsNoAlert = (source: PageSource, depthLimit: number): boolean =>
  !mayBeCutOff(source, depthLimit) && !source.nodes.some(isAlertOrSheet);

/** A system alert is SpringBoard's, so the whole tree of its Home Screen would hold one. */
export function isHomeWithoutAlert(source: PageSource, depthLimit: number): boolean {
  return source.bundleId === HOME_SCREEN && has(source, 'Icon') && holdsNoAlert(source, depthLimit);
}

/** An app shows no alert of its own. Only a system alert is then left to rule out. */
export function isAppWithoutAlert(source: PageSource, depthLimit: number): boolean {
  // A web page's dialog is no Alert in the tree, and leaves the browser's bars undimmed.
  const mayHoldWebDialog = has(source, 'WebView') && has(source, 'TextView');
  const isApp = (source.bundleId ?? HOME_SCREEN) !== HOME_SCREEN && !source.nodes.some(isBanner);
  return isApp && !mayHoldWebDialog && holdsNoAlert(source, depthLimit);
}
