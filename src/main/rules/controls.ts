import { centreOf, contains, type Point } from '../../preload/contract/geometry.ts';
import type { Input } from '../driver/input.ts';
import { mayPressReturn, touchedRows } from '../policy/touch-concerns.ts';
import type { Vocabulary } from '../policy/words/vocabulary.ts';
import { rowsThatMayBeAt } from '../screen/hit-test.ts';
import { closest, isField } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import type { Screen } from '../screen/screen.ts';
import type { JudgedPlan } from '../session/input/judge.ts';
import { nameOf } from '../session/sentence.ts';
import type { Situation } from './pure/situation.ts';

type Controls = Pick<Situation, 'control' | 'nearbyControls'>;

/** Which controls a plan could set off. It goes by where the inputs land, not by the row that the agent named. */
export function controlsOf({ plan, stakes }: JudgedPlan, words: Vocabulary): Controls {
  const { screen, target, spotText = [] } = stakes;
  // A scroll starts clear of anything that it would operate.
  const reached =
    plan.navigation === 'scroll' ? [] : plan.inputs.map((input) => reachedBy(input, screen, target, words));
  const [control, ...others] = new Set(reached.map((each) => each.control));
  return {
    control: others.length === 0 ? control : undefined,
    nearbyControls: [...reached.flatMap((each) => each.nearbyControls), ...spotText],
  };
}

function reachedBy(input: Input, screen: Screen, target: Row | undefined, words: Vocabulary): Controls {
  if (input.type === 'alert') return { control: input.button, nearbyControls: [input.button] };
  if (input.type === 'keys' && /[\n\r]/.test(input.text)) return byReturn(screen);
  if (input.type === 'keys') return { control: nameOf(target), nearbyControls: target ? namesOf(target) : [] };
  if (input.type === 'tap') return byTouch(input.at, screen, words);
  if (input.type === 'drag') return byTouch(input.from, screen, words);
  return 'element' in input ? byTouch(centreOf(input.element.rect), screen, words) : { nearbyControls: [] };
}

function byTouch(at: Point, screen: Screen, words: Vocabulary): Controls {
  if (mayPressReturn(screen, at)) return byReturn(screen);
  const touched = [...touchedRows(screen, at), ...rowsThatMayBeAt(screen, at)];
  const covered = screen.rows.filter((row) => row.hidden && row.nodes.some(({ rect }) => contains(rect, at)));
  const controls = touched.filter((row) => row.interactive && (row.kind !== 'Cell' || row.label));
  // A touch may pass through a cover, so a risky control beneath is as likely to take it.
  const takers = [
    ...(controls.length > 0 ? controls : touched),
    ...covered.filter((row) => words.control(row).length > 0),
  ];
  const [control, ...others] = new Set(takers.map(nameOf));
  return {
    control: others.length === 0 ? control : undefined,
    nearbyControls: [...touched, ...covered].flatMap(namesOf),
  };
}

/** The tree does not say which button Return stands for, so it may be any outside the tab bar. */
function byReturn({ rows, alert, keyboard }: Screen): Controls {
  const buttons = rows.filter(
    (row) =>
      row.interactive && !isField(row) && row.kind !== 'Cell' && !closest(row.anchor, ({ kind }) => kind === 'TabBar'),
  );
  const names = ['Return', keyboard?.returnKey?.label, ...(alert?.buttons ?? []), ...buttons.flatMap(namesOf)];
  return { control: 'Return', nearbyControls: names.filter((name) => name !== undefined) };
}

function namesOf(row: Row): string[] {
  return [row.placeholder, ...[row, ...row.members].flatMap(({ label, identifier }) => [label, identifier])].filter(
    (name) => name !== undefined,
  );
}
