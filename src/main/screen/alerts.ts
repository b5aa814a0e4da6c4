// Squares what WDA's alert routes say with the tree. They also report every sheet, and any centred box in Safari.

import { centreOf } from '../../preload/contract/geometry.ts';
import type { Alert } from '../driver/driver.ts';
import {
  closest,
  descendantsOf,
  isAlertOrSheet,
  isControl,
  isWithin,
  mayBeCutOff,
  type PageSource,
  type UiNode,
} from './node.ts';
import { contentOf } from './values.ts';

/** As a share of the screen's height. */
const DIALOG_OFF_CENTRE = 0.1;
const MOST_EDITORS = 10;

/** `present` are the nodes that are shown or hold one that is. A sheet is an alert only when the phone says so. */
export function alertAmong(
  present: UiNode[],
  source: PageSource,
  reported: Alert | undefined,
): { alert?: Alert; node?: UiNode; sheet?: UiNode } {
  const node = present.findLast(({ kind }) => kind === 'Alert' || (kind === 'Sheet' && reported !== undefined));
  if (!reported) return { alert: node && alertOf(node, source), node };
  if (!node) return isPartOfWebPage(reported, present, source) ? {} : { alert: reported };
  // A system alert may lie over the sheet.
  return { alert: reported, node, sheet: node.kind === 'Sheet' && holds(node, reported, source) ? node : undefined };
}

/** The tree's one alert or sheet, if the tree is sure to hold all of it. */
export function alertInTree(source: PageSource, depthLimit: number): Alert | undefined {
  const [node, ...others] = source.nodes.filter(isAlertOrSheet);
  const alert = node && others.length === 0 && !mayBeCutOff(source, depthLimit) ? alertOf(node, source) : undefined;
  return alert?.text && alert.buttons.length > 0 ? alert : undefined;
}

function alertOf(node: UiNode, source: PageSource): Alert {
  const parts = descendantsOf(node, source);
  const prose = parts.filter(
    (child) => child.kind === 'StaticText' && !closest(child, (ancestor) => ancestor.kind === 'Button'),
  );
  return {
    text: prose.flatMap((child) => child.label ?? []).join('\n') || (node.label ?? ''),
    buttons: parts.flatMap(({ kind, label }) => (kind === 'Button' && label) || []),
  };
}

function holds(box: UiNode, { text, buttons }: Alert, source: PageSource): boolean {
  const parts = [box, ...descendantsOf(box, source)];
  const labels = new Set(parts.filter(({ kind }) => kind === 'Button').map(({ label }) => label ?? ''));
  const said = parts.flatMap(({ label, value }) => [label, value]).join('\n');
  return buttons.every((label) => labels.has(label)) && text.split('\n').every((line) => said.includes(line));
}

/** A script's dialog has the same shape, but it is centred, shows a message, and hides the page while it blocks it. */
function isPartOfWebPage(reported: Alert, present: UiNode[], source: PageSource): boolean {
  const page = present.find(({ kind }) => kind === 'WebView');
  const content = present.filter((node) => page && isWithin(node, page));
  // WDA takes the first such box, whether or not it is in view.
  const editors = page ? descendantsOf(page, source).filter(({ kind }) => kind === 'TextView') : [];
  return editors.slice(0, MOST_EDITORS).some((editor) => {
    const box = closest(editor.parent, (node) => node === page || holds(node, reported, source));
    if (!box || box === page) return false;
    const { height } = source.root.rect;
    const isCentred = Math.abs(centreOf(box.rect).y - height / 2) <= height * DIALOG_OFF_CENTRE;
    const showsPage = content.some(
      (node) => !isWithin(node, box) && (isControl(node) || node.kind === 'StaticText' || node.kind === 'Image'),
    );
    const isEditable = !contentOf(editor) || editor.placeholder !== undefined || present.some(isKeyboard);
    return showsPage || !isCentred || isEditable;
  });
}

const isKeyboard = ({ kind }: UiNode): boolean => kind === 'Keyboard';
