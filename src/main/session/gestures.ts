import type { Gesture } from '../../preload/contract/phone.ts';
import type { Input } from '../device/input.ts';
import type { ToolUse } from './performer.ts';

export const SWIPE_HOLD_SECONDS = 0.1;

/** The person's gesture as an input and as an audit entry. What they type is recorded by length only. */
export function interpretGesture(gesture: Gesture): { input: Input; use: ToolUse } {
  switch (gesture.type) {
    case 'tap': {
      const { at, holdSeconds } = gesture;
      const summary = `${holdSeconds ? 'Held' : 'Tapped'} the mirror`;
      return {
        input: { type: 'tap', at, holdSeconds },
        use: { tool: 'phone_tap', arguments: { ...at, hold_s: holdSeconds }, summary },
      };
    }
    case 'swipe': {
      const { from, to } = gesture;
      return {
        input: { type: 'drag', from, to, holdSeconds: SWIPE_HOLD_SECONDS },
        use: {
          tool: 'phone_swipe',
          arguments: { from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y },
          summary: 'Swiped the mirror',
        },
      };
    }
    case 'keys': {
      const { length } = [...gesture.text];
      const summary = `Typed ${length} character${length === 1 ? '' : 's'}`;
      return {
        input: { type: 'keys', text: gesture.text },
        use: { tool: 'phone_type', arguments: { length }, summary },
      };
    }
    case 'home':
      return {
        input: { type: 'button', name: 'home' },
        use: { tool: 'phone_press', arguments: { name: 'home' }, summary: 'Pressed Home' },
      };
  }
}
