import { type Alert, BUNDLE } from '../model/app.ts';
import type { Phone } from '../model/phone.ts';
import { accessibilityTree, allNodes, type TreeNode } from '../model/tree.ts';
import { shownButtons } from '../ui/alert.ts';
import { centre } from '../ui/geometry.ts';
import { WdaError } from './errors.ts';
import { type Call, input, queued, type Route } from './route.ts';

const MOST_OFF_CENTRE = 10;

function recordedAlert(recording: TreeNode): Alert | undefined {
  const node = allNodes(recording).find(({ kind }) => kind === 'Alert' || kind === 'Sheet');
  return node && alertIn(node);
}

function alertIn(node: TreeNode): Alert {
  const buttons = allNodes(node).filter(({ kind }) => kind === 'Button');
  const insideButtons = new Set(buttons.flatMap((button) => allNodes(button)));
  const texts = allNodes(node).filter(
    (one) => ['StaticText', 'TextView'].includes(one.kind) && !insideButtons.has(one),
  );
  const wordsOf = ({ label, value, name }: TreeNode): string => label ?? value ?? name ?? '';
  return {
    title: texts.map(wordsOf).join('\n') || wordsOf(node),
    buttons: buttons.map((button) => ({
      label: wordsOf(button),
      action: () => button.view?.onTap?.(centre(button.rect)),
    })),
    sheet: node.kind === 'Sheet',
  };
}

/** WDA looks for a script's dialog by its shape alone: a centred box with a text view and one or two buttons. */
function webAlert(root: TreeNode): Alert | undefined {
  const web = allNodes(root).find(({ identifier, name }) => (identifier ?? name) === 'WebView');
  const box = (web ? allNodes(web).slice(1) : []).find((node) => {
    const { x, width } = node.rect;
    if (node.kind !== 'Other' || x <= 0 || Math.abs((root.rect.width - width) / 2 - x) >= MOST_OFF_CENTRE) return false;
    const count = (wanted: string): number => allNodes(node).filter(({ kind }) => kind === wanted).length;
    return [1, 2].includes(count('Button')) && count('TextView') > 0;
  });
  return box && alertIn(box);
}

function alertOn(phone: Phone): Alert | undefined {
  if (phone.recording) return recordedAlert(phone.recording) ?? webAlert(phone.recording);
  return phone.alert ?? (phone.frontBundleId === BUNDLE.safari ? webAlert(accessibilityTree(phone)) : undefined);
}

function showingAlert(phone: Phone): Alert {
  const alert = alertOn(phone);
  if (!alert) {
    throw new WdaError('no such alert', 'An attempt was made to operate on a modal dialog when one was not open');
  }
  const buttons = shownButtons(alert).map((one) => ({
    ...one,
    label: phone.quirks.renamedLabels.get(one.label) ?? one.label,
  }));
  return { ...alert, buttons };
}

function answer({ phone, body: { name } }: Call, accepting: boolean): () => void {
  const { buttons, sheet = false } = showingAlert(phone);
  const unnamed = buttons.at(accepting === sheet ? 0 : -1);
  const button = typeof name === 'string' ? buttons.find(({ label }) => label === name) : unnamed;
  if (!button) throw new WdaError('invalid element state', `Failed to find button with label '${name}' for alert`);
  return () => phone.answerAlert(button);
}

export const ALERT_ROUTES: Route[] = [
  queued('GET [S]/alert/text', ({ phone }) => {
    const { title, message } = showingAlert(phone);
    return message ? `${title}\n${message}` : title;
  }),
  queued('GET S/wda/alert/buttons', ({ phone }) => showingAlert(phone).buttons.map(({ label }) => label)),
  input('POST [S]/alert/accept', (call) => answer(call, true)),
  input('POST [S]/alert/dismiss', (call) => answer(call, false)),
  input('POST S/alert/text', ({ phone }) => {
    showingAlert(phone);
    throw new WdaError('invalid element state', 'The alert has no input fields');
  }),
];
