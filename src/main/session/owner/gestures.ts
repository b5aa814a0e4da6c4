import type { Gesture } from '../../../preload/contract/payloads.ts';
import type { ToolUse } from '../../audit/open-entry.ts';
import type { Input } from '../../driver/input.ts';
import { SWIPE_HOLD_SECONDS } from '../../driver/input.ts';

/**
 * The person's gesture as an input and as an audit entry. Typing is recorded by length only, and a touch
 * without its place, since it may have been on a keyboard or a PIN pad.
 */
export function interpretGesture(gesture: Gesture): { input: Input; use: ToolUse } {
  const use = (tool: string, summary: string, given = {}): ToolUse => ({ tool, summary, arguments: given });
  switch (gesture.type) {
    case 'tap':
      return { input: gesture, use: use('phone_tap', `${gesture.holdSeconds ? 'Held' : 'Tapped'} the mirror`) };
    case 'swipe': {
      const input: Input = { ...gesture, type: 'drag', holdSeconds: SWIPE_HOLD_SECONDS };
      return { input, use: use('phone_swipe', 'Swiped the mirror') };
    }
    case 'keys': {
      const { length } = [...gesture.text];
      return {
        input: gesture,
        use: use('phone_type', `Typed ${length} character${length === 1 ? '' : 's'}`, { length }),
      };
    }
    case 'home':
      return { input: { type: 'button', name: 'home' }, use: use('phone_press', 'Pressed Home', { name: 'home' }) };
  }
}
