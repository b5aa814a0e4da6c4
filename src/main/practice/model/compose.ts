import { box } from '../picture/shapes.ts';
import { alertView } from '../ui/alert.ts';
import { keyboardView } from '../ui/keyboard.ts';
import { bannerView, lockScreen } from '../ui/system.ts';
import { colour } from '../ui/theme.ts';
import { allViews, type View } from '../ui/view.ts';
import type { Phone } from './phone.ts';

function rename(root: View, names: Map<string, string>): void {
  for (const view of allViews(root)) {
    if (view.label) view.label = names.get(view.label) ?? view.label;
    for (const shape of view.paint ?? []) {
      if (shape.shape !== 'text') continue;
      shape.text = names.get(shape.text) ?? shape.text;
    }
  }
}

/** Lays out the app in front and the windows over it. A system alert is no part of this. */
export function compose(phone: Phone): View {
  const ui = phone.ui();
  const rect = ui.window;
  const { app, page, alerts } = phone.front;
  const content: View = {
    kind: 'Other',
    rect,
    paint: [box(rect, colour.white)],
    children: (phone.locked ? lockScreen : page.screen)(ui),
  };
  const { focused } = phone.entry;
  const windows: View[][] = [alerts[0] ? [content, alertView(ui, alerts[0])] : [content]];
  if (focused) windows.push([keyboardView(ui, focused)]);
  if (phone.banner) windows.push([bannerView(ui, phone.banner)]);
  const root: View = {
    kind: 'Application',
    rect,
    label: app.name,
    children: windows.map((children) => ({ kind: 'Window', rect, children })),
  };
  if (phone.quirks.renamedLabels.size > 0) rename(root, phone.quirks.renamedLabels);
  return root;
}
