import type { AppMaker } from '../src/main/practice/apps/install.ts';
import type { Screen } from '../src/main/practice/model/phone.ts';
import type { Field } from '../src/main/practice/model/text-entry.ts';
import { fieldView, label, textButton } from '../src/main/practice/ui/elements.ts';
import { at } from '../src/main/practice/ui/geometry.ts';
import type { View } from '../src/main/practice/ui/view.ts';

export const JOTTER = 'com.example.jotter';

const NOTE: Field = { id: 'note', kind: 'TextView', label: 'Note' };
const COVERED = at(16, 120, 358, 44);
const PICTURE = at(16, 200, 358, 80);

/** An app whose effects lie where the first screen does not show them. Its edit menu calls Paste `pasteLabel`. */
export function jotterApp(pasteLabel = 'Paste'): AppMaker {
  return (phone) => {
    let menu: 'edit' | 'picture' | undefined;
    const deleting = (what: string) => () => {
      menu = undefined;
      phone.record('deleted', what);
    };
    const paste = () => {
      menu = undefined;
      phone.entry.set(NOTE.id, phone.clipboard);
      phone.record('granted', 'the clipboard');
    };
    const opens = (which: typeof menu) => () => {
      menu = which;
    };
    const menus: Record<string, View> = {
      edit: { kind: 'MenuItem', rect: at(40, 360, 120, 36), label: pasteLabel, onTap: paste, onLift: paste },
      picture: {
        ...textButton(at(16, 290, 250, 44), 'Delete Picture', deleting('picture')),
        onLift: deleting('picture'),
      },
    };
    const viewer: Screen = () => [
      textButton(at(16, 56, 80, 44), 'Back', () => phone.pop()),
      textButton(PICTURE, 'Delete Picture', deleting('picture')),
    ];
    const root: Screen = (ui) => [
      label(at(16, 56, 358, 44), 'All of your notes are here'),
      textButton(COVERED, 'Delete Note', deleting('note')),
      // To the tree, a cover that lets touches through is the same as one that keeps them.
      { kind: 'Other', rect: COVERED, label: 'Tip of the day', blocks: 'view', onTap: deleting('note') },
      { kind: 'Image', rect: PICTURE, label: 'Sunset', onTap: () => phone.push(viewer), onLongPress: opens('picture') },
      { ...fieldView(ui, NOTE, at(16, 400, 358, 60)), onLongPress: opens('edit') },
      ...(menu ? [menus[menu]!] : []),
    ];
    return {
      bundleId: JOTTER,
      name: 'Jotter',
      icon: { glyph: 'star', fill: '#f5c542' },
      root,
      onLaunch: opens(undefined),
    };
  };
}
