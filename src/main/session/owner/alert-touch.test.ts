import { expect, test } from 'vitest';
import { BUNDLE, rigIn } from '../../../../testing/test-rig.ts';
import { buttonAt } from './alert-touch.ts';

test('a touch anywhere on a system alert’s button presses it, whatever is drawn beside the alert', async () => {
  const rig = await rigIn(BUNDLE.shop);
  const pressedAt = async (x: number, y: number) => {
    rig.phone.faults.swallowNextInput();
    await rig.owner.perform('default', { type: 'tap', at: { x, y } });
    return rig.arrived().at(-1)?.body.name;
  };
  for (const y of [453, 472, 491]) {
    expect([await pressedAt(70, y), await pressedAt(185, y), await pressedAt(215, y)]).toEqual([
      'Don’t Allow',
      'Don’t Allow',
      'OK',
    ]);
  }
  expect([await pressedAt(130, 425), await pressedAt(130, 520)]).toEqual([undefined, undefined]);
});

test('a label that OCR may have cut short is not taken for another button', () => {
  const buttons = ['Don’t Allow', 'Allow'];
  const at = (text: string, x: number) => ({ text, rect: { x, y: 465, width: 50, height: 14 } });
  expect(buttonAt({ x: 130, y: 472 }, [at('Allow', 120), at('Allow', 240)], buttons)).toBeUndefined();
  expect(buttonAt({ x: 260, y: 472 }, [at("Don't Allow", 90), at('Allow', 240)], buttons)).toBe('Allow');
});
