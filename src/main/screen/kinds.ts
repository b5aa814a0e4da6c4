import { distance } from 'fastest-levenshtein';
import { withoutPrefix } from './node.ts';

/** XCTest's element types. A later iOS may add one, so a name that resembles none of them is let through. */
const KINDS = `
  ActivityIndicator Alert Any Application Browser Button Cell CheckBox CollectionView ColorWell ComboBox DatePicker
  DecrementArrow Dialog DisclosureTriangle DockItem Drawer Grid Group Handle HelpTag Icon Image IncrementArrow Key
  Keyboard LayoutArea LayoutItem LevelIndicator Link Map Matte Menu MenuBar MenuBarItem MenuButton MenuItem
  NavigationBar Other Outline OutlineRow PageIndicator Picker PickerWheel PopUpButton Popover ProgressIndicator
  RadioButton RadioGroup RatingIndicator RelevanceIndicator Ruler RulerMarker ScrollBar ScrollView SearchField
  SecureTextField SegmentedControl Sheet Slider SplitGroup Splitter StaticText StatusBar StatusItem Stepper Switch
  Tab TabBar TabGroup Table TableColumn TableRow TextField TextView Timeline Toggle Toolbar ToolbarButton TouchBar
  ValueIndicator WebView Window
`
  .trim()
  .split(/\s+/);

/** The kind that was meant, if this is one misspelt. It would match nothing, and so pass for proof of absence. */
export function kindMeantBy(written: string): string | undefined {
  const kind = withoutPrefix(written);
  if (KINDS.includes(kind)) return undefined;
  const within =
    (most: number) =>
    (known: string): boolean =>
      distance(known.toLowerCase(), kind.toLowerCase()) <= most;
  return KINDS.find(within(0)) ?? KINDS.find(within(1));
}
