import { nearMisses } from './near-misses.ts';
import { RELATIONS } from './relations.ts';
import { isValueTruncated, type Row } from './row.ts';
import type { Screen } from './screen.ts';
import { filterRows, landmarksFor, matchSelector, type Selector, type Sought } from './selector.ts';
import { ellipsize, quoteExactly } from './text.ts';

const LONGEST_QUOTED = 80;

/** The fields that a row answers by itself, with what it has for each. */
const ACTUAL = {
  kind: (row) => row.kind,
  identifier: (row) => row.identifier,
  label: (row) => row.label,
  label_contains: (row) => row.label,
  name: (row) => row.identifier ?? row.label,
  value: (row) => row.value,
  placeholder: (row) => row.placeholder,
  enabled: (row) => row.enabled,
  selected: (row) => row.selected,
  value_present: (row) => row.value !== undefined,
} satisfies { [Field in keyof Selector]: (row: Row) => Selector[Field] };

type Redact = (text: string) => string;

/**
 * Why a selector finds nothing on a redacted screen, such as `label is "9:30\u202fAM", not "9:30 AM"`.
 * `redact` is for the selector's own text, and is applied before that is cut short or escaped.
 */
export function nearestDifference(screen: Screen, selector: Selector, redact: Redact): string | undefined {
  const own = { ...selector, below: undefined, above: undefined, within: undefined, index: undefined };
  const alike = filterRows(screen, { selector: own, includeHidden: true });
  if (alike.length > 0) return misplacement(screen, selector, redact);
  const [nearest] = nearMisses(screen.rows, selector);
  return (nearest && differences(nearest, selector, redact).join('; ')) || undefined;
}

/** One phrase for each field of the selector that the row does not meet. */
export function differences(row: Row, selector: Selector, redact: Redact): string[] {
  return (Object.keys(ACTUAL) as (keyof typeof ACTUAL)[]).flatMap((field) => {
    const truth = matchSelector(row, { [field]: selector[field] });
    if (truth) return [];
    const [actual, wanted] = [say(ACTUAL[field](row), redact), say(selector[field], redact)];
    if (truth === undefined) return [`${field} is unknown${whyUnknown(row, field)}`];
    return [
      field === 'label_contains' ? `label is ${actual}, without ${wanted}` : `${field} is ${actual}, not ${wanted}`,
    ];
  });
}

function whyUnknown(row: Row, field: keyof Selector): string {
  if (field === 'enabled') return '';
  if (row.secure) return ', as the field is secure';
  if (row.valueRedacted) return ', as it is redacted';
  return isValueTruncated(row) ? ', as it is truncated' : '';
}

function misplacement(screen: Screen, selector: Selector, redact: Redact): string | undefined {
  const asked = RELATIONS.flatMap((relation) => {
    const sought = selector[relation];
    return sought === undefined ? [] : [{ relation, sought }];
  });
  const lost = asked.find(({ sought }) => landmarksFor(sought, screen, true).length === 0);
  if (lost) return `nothing matches \`${lost.relation}\`${whyLost(screen, lost.sought, redact)}`;
  const count = filterRows(screen, { selector: { ...selector, index: undefined } }).length;
  if (count > 0)
    return selector.index === undefined ? undefined : `the last index is ${count - 1}, not ${selector.index}`;
  if (asked.length === 0) return undefined;
  return `such a row exists, but not ${asked.map(({ relation }) => `\`${relation}\``).join(' and ')} that`;
}

function whyLost(screen: Screen, sought: Sought, redact: Redact): string {
  const difference = nearestDifference(
    screen,
    typeof sought === 'string' ? { label_contains: sought } : sought,
    redact,
  );
  return difference ? `: ${difference}` : '';
}

function say(value: string | boolean | undefined, redact: Redact): string {
  return typeof value === 'string' ? quoteExactly(ellipsize(redact(value), LONGEST_QUOTED)) : `${value ?? 'absent'}`;
}
