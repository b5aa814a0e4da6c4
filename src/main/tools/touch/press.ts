import { z } from 'zod';
import { centreOf, type Point, type Rect } from '../../../preload/contract/geometry.ts';
import { HOME_SCREEN, SWIPE_HOLD_SECONDS } from '../../driver/input.ts';
import { Refusal } from '../../refusal.ts';
import { belongsToKeyboard } from '../../screen/keyboard-bar.ts';
import { closest } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { appBoundsOf, listedRows } from '../../screen/screen.ts';
import { isRightToLeft } from '../../screen/writing-direction.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import type { Plan } from '../../session/input/plan.ts';
import { alertPresent } from '../../session/input/refusals.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { nothingToSend } from '../action-result.ts';
import { defineTool } from '../tool.ts';
import { focusedField } from '../typing/fields.ts';
import { returnPlan } from '../typing/keys.ts';
import { dragAcross, openArea } from './dragging.ts';
import { tapPlan } from './tapping.ts';

export const GO_HOME: Plan = { inputs: [{ type: 'button', name: 'home' }], verb: 'Press', object: 'Home' };

const PRESSES = {
  home: async (phone) => {
    const { outcome, after } = await phone.perform(GO_HOME);
    return { outcome, harmless: outcome === 'no_effect' && after?.view.app === HOME_SCREEN };
  },
  back: (phone) => phone.perform((scene) => backPlan(phone, scene)),
  return: (phone) => phone.perform((scene) => returnPlan(fieldWithKeyboard(scene))),
  backspace: (phone) =>
    phone.perform((scene) => ({
      inputs: [{ type: 'keys', text: '\b' }],
      verb: 'Press',
      object: 'Backspace',
      row: fieldWithKeyboard(scene),
    })),
  hide_keyboard: hideKeyboard,
  volume_up: (phone) => pressVolume(phone, 'volumeUp', 'Volume Up'),
  volume_down: (phone) => pressVolume(phone, 'volumeDown', 'Volume Down'),
  landscape: (phone) => turn(phone, 'landscape'),
  portrait: (phone) => turn(phone, 'portrait'),
} satisfies Record<string, (phone: InputContext) => Promise<ActionResult>>;

export const press = defineTool({
  name: 'phone_press',
  kind: 'input',
  summary: 'Press a button',
  description: ['Press a button, or rotate.'],
  arguments: z.strictObject({ name: z.enum(Object.keys(PRESSES) as (keyof typeof PRESSES)[]) }),
  asked: ({ name }, quoted) => `Press ${quoted(name)}`,
  prepare: ({ name }) => PRESSES[name],
});

function fieldWithKeyboard(scene: Scene): Row | undefined {
  const field = focusedField(scene);
  if (field || scene.view.keyboard) return field;
  if (scene.view.alert) throw alertPresent(scene);
  throw new Refusal('element_not_found', 'No field has the keyboard focus.', 'Tap a field first.');
}

/** iOS has no Back button: it is the leading button of the navigation bar, or else a swipe from the edge. */
function backPlan(phone: InputContext, scene: Scene): Plan {
  if (scene.view.alert) throw alertPresent(scene);
  const app = appBoundsOf(scene.view);
  const [edge, inwards] = isRightToLeft(scene.view) ? [app.x + app.width, -1] : [app.x, 1];
  const isAtEdge = ({ x, width }: Rect): boolean => (inwards > 0 ? x - edge : edge - x - width) <= 8;
  const buttons = listedRows(scene.view).filter((row) => row.kind === 'Button' && row.enabled !== false);
  const row =
    buttons.find(({ label, identifier }) => identifier === 'BackButton' || phone.words.isBackLabel(label ?? '')) ??
    buttons.find(
      ({ anchor, nodes }) =>
        isAtEdge((nodes[0] ?? anchor).rect) && closest(anchor, (node) => node.kind === 'NavigationBar'),
    );
  if (row) return { ...tapPlan(phone, { row, tier: 'label' }, scene), navigation: 'back', object: '{} to go back' };
  const y = Math.round(app.y + app.height / 3);
  const inside = (distance: number): Point => ({ x: Math.round(edge + inwards * distance), y });
  const drag = { from: inside(1), to: inside(app.width * 0.75), holdSeconds: SWIPE_HOLD_SECONDS };
  return { inputs: [{ type: 'drag', ...drag }], navigation: 'back', verb: 'Swipe', object: 'from the edge to go back' };
}

/** Uses a key that only hides it, or drags the content. The return key may be labelled Done too, and is never used. */
async function hideKeyboard(phone: InputContext): Promise<ActionResult> {
  if (!(await phone.current()).view.keyboard) return nothingToSend('The keyboard is not up');
  const { outcome, after } = await phone.perform(({ raw }) => {
    const key = [...raw.shown].find(
      (node) =>
        node.kind === 'Button' &&
        node !== raw.keyboard?.returnKey &&
        phone.words.isHideKeyboardLabel(node.label ?? '') &&
        belongsToKeyboard(node, raw),
    );
    if (key)
      return {
        inputs: [{ type: 'tap', at: centreOf(key.rect) }],
        verb: 'Press',
        object: 'the key that hides the keyboard',
      };
    return {
      inputs: [dragAcross(openArea(raw), 'down', raw)],
      verb: 'Swipe',
      object: 'down to hide the keyboard',
    };
  });
  if (outcome === 'unknown' || !after?.view.keyboard) return { outcome };
  return { outcome: 'no_effect', notes: ['The keyboard is still up. Tap outside the field, or a Done button.'] };
}

async function turn(phone: InputContext, to: 'portrait' | 'landscape'): Promise<ActionResult> {
  const isTurned = ({ view: { size } }: Scene): boolean => size.width > size.height === (to === 'landscape');
  if (isTurned(await phone.current())) return nothingToSend(`The screen is in ${to} already`);
  const { outcome, after } = await phone.perform({
    inputs: [{ type: 'turn', to }],
    verb: 'Turn',
    object: `the phone to ${to}`,
  });
  if (outcome === 'unknown' || !after) return { outcome };
  const { width, height } = after.view.size;
  if (isTurned(after)) return { outcome, notes: [`The screen is now ${width}x${height}.`] };
  return { outcome: 'no_effect', notes: ['This screen does not turn.'] };
}

async function pressVolume(
  phone: InputContext,
  name: 'volumeUp' | 'volumeDown',
  object: string,
): Promise<ActionResult> {
  const { outcome } = await phone.perform({ inputs: [{ type: 'button', name }], verb: 'Press', object });
  if (outcome !== 'no_effect') return { outcome };
  return {
    outcome,
    harmless: true,
    notes: ['The volume does not show on screen, so the press could not be verified.'],
  };
}
