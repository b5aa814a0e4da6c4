import { expect, test } from 'vitest';
import { BUNDLE, byId, byLabel, rigIn } from '../../../testing/test-rig.ts';

test('the log says what a refused call asked for', async () => {
  const rig = await rigIn(BUNDLE.settings);
  rig.owner.halt('Enough');
  const calls: [string, object, string][] = [
    ['tap_element', byLabel('Nowhere'), 'Tap “Nowhere”'],
    ['tap_element', { ref: 'e4', double: true }, 'Double-tap row e4'],
    ['tap', { x: 10, y: 20, hold_s: 1 }, 'Hold at 10,20'],
    ['type', { ...byId('password'), text: 'hunter two' }, 'Type into “password”'],
    ['type_secret', { secret_ref: 'pin' }, 'Type the secret “pin” into the focused field'],
    ['set_value', { ...byLabel('Wi-Fi'), value: 'off' }, 'Set “Wi-Fi” to “off”'],
    ['scroll', { direction: 'down', until: { label: 'About' } }, 'Scroll down to “About”'],
    ['swipe', { direction: 'left' }, 'Swipe left over the screen'],
    ['swipe', { from_x: 1, from_y: 2, to_x: 3, to_y: 4 }, 'Swipe from 1,2 to 3,4'],
    ['press', { name: 'home' }, 'Press “home”'],
    ['alert', { action: 'dismiss' }, 'Dismiss the alert'],
    ['open_url', { url: 'mailto:sam@example.com' }, 'Open “mailto:[redacted]”'],
    ['clipboard', { action: 'get' }, 'Tried to read the clipboard'],
  ];
  for (const [tool, args, summary] of calls) {
    await rig.call(tool, args);
    expect(rig.entries().at(-1)).toMatchObject({ summary, outcome: 'refused' });
  }
});

test('so it does for the steps of a batch, redacted before they are cut short', async () => {
  const rig = await rigIn(BUNDLE.settings);
  const padding = 'x'.repeat(68);
  const steps = [
    { alert: { button: 'OK', if_present: true } },
    { tap_element: byLabel(`${padding} 4111 1111 1111 1111`) },
  ];
  await rig.call('run_steps', { steps });
  expect(rig.entries().filter(({ kind }) => kind === 'input')).toMatchObject([
    { summary: 'Answer the alert with “OK”', outcome: 'no_effect' },
    { summary: `Tap “${padding} [redacted]”`, outcome: 'refused' },
  ]);
});
