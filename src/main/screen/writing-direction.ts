import { listedRows, type Screen } from './screen.ts';
import { startsRightToLeft } from './text.ts';

/** The tree does not say. Buttons bear the app's own words, while other rows may be in anyone's language. */
export function isRightToLeft(screen: Screen): boolean {
  const buttons = listedRows(screen).filter(({ kind }) => kind === 'Button');
  const worded = (texts: (string | undefined)[]): string[] =>
    texts.flatMap((text = '') => (/\p{L}/u.test(text) ? text : []));
  const labels = worded(buttons.map(({ label }) => label));
  const words = labels.length > 0 ? labels : worded([screen.title]);
  return words.filter(startsRightToLeft).length > words.length / 2;
}
