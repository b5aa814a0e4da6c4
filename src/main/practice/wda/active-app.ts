import { BUNDLE } from '../model/app.ts';
import type { Phone } from '../model/phone.ts';
import { accessibilityTree, type TreeNode } from '../model/tree.ts';
import { alertView } from '../ui/alert.ts';
import { rounded } from '../ui/geometry.ts';
import type { View } from '../ui/view.ts';

export interface ActiveApp {
  pid: number;
  bundleId: string;
}

function springBoard(phone: Phone): ActiveApp {
  return { pid: phone.pidOf(BUNDLE.home), bundleId: BUNDLE.home };
}

/** The one app that /source and /wda/activeAppInfo both answer for. */
export function activeApp(phone: Phone): ActiveApp {
  if (phone.systemAlert && phone.quirks.systemAlert.hidesApp) return springBoard(phone);
  return { pid: phone.front.pid, bundleId: phone.frontBundleId };
}

export function activeApps(phone: Phone): ActiveApp[] {
  const app = activeApp(phone);
  return phone.systemAlert && app.bundleId !== BUNDLE.home ? [springBoard(phone), app] : [app];
}

export function activeTree(phone: Phone): TreeNode {
  const { systemAlert, window: rect } = phone;
  // A system alert is in SpringBoard's tree, and in no other.
  if (!systemAlert || activeApp(phone).bundleId !== BUNDLE.home) return accessibilityTree(phone);
  const window = nodeOf({ kind: 'Window', rect, children: [alertView(phone.ui(), systemAlert)] });
  const root = phone.quirks.systemAlert.hidesApp ? nodeOf({ kind: 'Application', rect }) : accessibilityTree(phone);
  return { ...root, children: [...root.children, window] };
}

function nodeOf({ kind = 'Other', label, rect, children = [] }: View): TreeNode {
  return {
    kind,
    name: label,
    label,
    enabled: true,
    visible: true,
    rect: rounded(rect),
    children: children.map(nodeOf),
  };
}
