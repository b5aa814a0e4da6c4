import type { AppMaker } from '../src/main/practice/apps/install.ts';
import type { Screen } from '../src/main/practice/model/phone.ts';
import { fieldView, label, paragraph } from '../src/main/practice/ui/elements.ts';
import { at } from '../src/main/practice/ui/geometry.ts';

export const INBOX = 'com.example.inbox';

/** An app that shows these texts, and has a field named `note` that starts with `note`. */
export function inboxApp(texts: string[], note = ''): AppMaker {
  return (phone) => {
    const root: Screen = (ui) => [
      label(at(16, 56, 358, 30), 'All of your messages are here'),
      fieldView(ui, { id: 'note', kind: 'TextView', label: 'Note' }, at(16, 90, 358, 50)),
      ...texts.map((words, index) => paragraph(at(16, 150 + 150 * index, 358, 140), words)),
    ];
    const onLaunch = () => phone.entry.set('note', note);
    return { bundleId: INBOX, name: 'Inbox', icon: { glyph: 'star', fill: '#4285f4' }, root, onLaunch };
  };
}
