// Practice apps whose trees mislead as real ones do.
import type { AppMaker } from '../src/main/practice/apps/install.ts';
import { BUNDLE } from '../src/main/practice/model/app.ts';
import type { Screen, Ui } from '../src/main/practice/model/phone.ts';
import type { Field } from '../src/main/practice/model/text-entry.ts';
import { popover } from '../src/main/practice/ui/alert.ts';
import { fieldView, label, textButton } from '../src/main/practice/ui/elements.ts';
import { at, type Rect } from '../src/main/practice/ui/geometry.ts';
import type { View } from '../src/main/practice/ui/view.ts';
import type { RigOptions } from './rig.ts';
import { rigIn } from './test-rig.ts';

/** A rig with an app in front that has only this screen. */
export function rigShowing(root: Screen, options: RigOptions = {}, bundleId = 'com.example.awkward') {
  const app: AppMaker = () => ({ bundleId, name: 'Awkward', icon: { glyph: 'star', fill: '#888888' }, root });
  return rigIn(bundleId, [], { ...options, apps: [app] });
}

/** Writes its name to the `pressed` setting. */
export function pressable({ phone }: Ui, kind: string, name: string, rect: Rect, ...children: View[]): View {
  return { kind, rect, label: name, children, onTap: () => phone.settings.set('pressed', name) };
}

/** A popover whose content is placed from its own corner. A touch beside it sets `pressed` to `outside`. */
export function inPopover(ui: Ui, rect: Rect, content: (place: typeof at) => View[]): View {
  const place: typeof at = (x, y, width, height) => at(rect.x + x, rect.y + y, width, height);
  return popover(ui, rect, content(place), () => ui.phone.settings.set('pressed', 'outside'));
}

/** Safari on a page with a centred comment box, which WDA takes for a script's dialog. */
export function rigOnCommentPage() {
  const comment: Field = { id: 'comment', kind: 'TextView', label: 'Comment' };
  const page: Screen = (ui) => {
    const preview = textButton(at(45, 440, 100, 40), 'Preview', () => ui.phone.settings.set('pressed', 'Preview'));
    const children = [fieldView(ui, comment, at(45, 330, 300, 100)), preview];
    const content = [
      label(at(16, 100, 300, 30), 'Guest book'),
      { kind: 'Other', rect: at(35, 320, 320, 170), children },
    ];
    return [
      {
        kind: 'ScrollView',
        rect: ui.window,
        children: [{ kind: 'WebView', id: 'WebView', rect: ui.window, children: content }],
      },
    ];
  };
  return rigShowing(page, { config: { policy: { confirm_new_sites: false } } }, BUNDLE.safari);
}
