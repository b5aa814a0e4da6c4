import type { Alert } from '../model/app.ts';
import type { Phone } from '../model/phone.ts';
import { allNodes, type TreeNode } from '../model/tree.ts';
import { WdaError } from './errors.ts';
import { type Call, input, queued, type Route } from './route.ts';

function recordedAlert(recording: TreeNode): Alert | undefined {
  const node = allNodes(recording).find(({ kind }) => kind === 'Alert' || kind === 'Sheet');
  if (!node) return undefined;
  const buttons = allNodes(node).filter(({ kind }) => kind === 'Button');
  const insideButtons = new Set(buttons.flatMap((button) => allNodes(button)));
  const texts = allNodes(node).filter((one) => one.kind === 'StaticText' && !insideButtons.has(one));
  const wordsOf = ({ label, value, name }: TreeNode): string => label ?? value ?? name ?? '';
  return {
    title: texts.map(wordsOf).join('\n') || wordsOf(node),
    buttons: buttons.map((button) => ({ label: wordsOf(button) })),
    sheet: node.kind === 'Sheet',
  };
}

function showingAlert(phone: Phone): Alert {
  const alert = phone.recording ? recordedAlert(phone.recording) : phone.alert;
  if (!alert) {
    throw new WdaError('no such alert', 'An attempt was made to operate on a modal dialog when one was not open');
  }
  const buttons = alert.buttons.map((one) => ({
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
