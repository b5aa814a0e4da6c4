import { describe, expect, test } from 'vitest';
import { FORMS, formsApp, type Page } from '../../../../testing/forms-app.ts';
import { BUNDLE, byLabel, rigIn } from '../../../../testing/test-rig.ts';
import { textButton } from '../../practice/ui/elements.ts';
import { at } from '../../practice/ui/geometry.ts';

const pressing =
  (...buttons: [label: string, x: number, y: number][]): Page =>
  ({ phone }) => [
    ...buttons.map(([label, x, y]) =>
      textButton(at(x - 40, y - 20, 80, 40), label, () => phone.settings.set('pressed', label)),
    ),
    { kind: 'StaticText', label: `Last: ${phone.settings.get('pressed')}`, rect: at(220, 500, 150, 20) },
  ];

describe('an app in a window on an iPad', () => {
  const root = pressing(['Info', 240, 300], ['Reset', 440, 360], ['More', 740, 700]);
  const inWindow = () =>
    rigIn(FORMS, [], {
      apps: [formsApp(root, { window: at(200, 60, 600, 680) })],
      phone: { size: { width: 1024, height: 768 }, scale: 1 },
    });

  test('is touched where its frames say, by an agent and by the owner', async () => {
    const rig = await inWindow();
    for (const label of ['Info', 'More']) {
      await rig.tap(label);
      expect(rig.phone.setting('pressed')).toBe(label);
    }
    await rig.owner.perform(rig.owner.phones()[0]!.name, { type: 'tap', at: { x: 240, y: 300 } });
    expect(rig.phone.setting('pressed')).toBe('Info');
  });

  test('keeps drags inside it, and a touch beside it asks', async () => {
    const rig = await inWindow();
    expect((await rig.call('tap', { x: 100, y: 300 })).refusal?.error).toBe('action_requires_approval');
    for (const direction of ['up', 'down']) expect((await rig.call('swipe', { direction })).refusal).toBeUndefined();
  });
});

describe('going back, from right to left', () => {
  const inner =
    (hasBack: boolean): Page =>
    ({ phone }) => [
      {
        kind: 'NavigationBar',
        id: 'عام',
        rect: at(0, 47, 390, 44),
        children: [
          ...(hasBack ? [textButton(at(290, 47, 100, 44), 'الإعدادات', () => phone.pop())] : []),
          textButton(at(8, 47, 60, 44), 'تحرير', () => phone.settings.set('pressed', 'Edit')),
        ],
      },
    ];

  test.each([true, false])('leaves Edit alone, with a Back button: %s', async (hasBack) => {
    const root: Page = ({ phone }) => [textButton(at(16, 200, 100, 44), 'Open', () => phone.push(inner(hasBack)))];
    const rig = await rigIn(FORMS, ['Open'], { apps: [formsApp(root, { rightToLeft: true })] });
    const { text } = await rig.call('press', { name: 'back' });
    expect(rig.phone.setting('pressed')).toBeUndefined();
    expect(text).toContain('Button "Open"');
    await rig.must('tap_element', byLabel('Open'));
  });
});

describe('a pinch', () => {
  const map: Page = ({ phone: { settings }, window }) => {
    const onPinch = (scale: number) => void settings.set('zoom', Number(settings.get('zoom') ?? 1) * scale);
    const remove = settings.get('zoom') ? [] : [textButton(at(150, 540, 90, 220), 'Delete', () => undefined)];
    return [{ kind: 'Map', id: 'map', value: `${settings.get('zoom')}`, rect: window, onPinch }, ...remove];
  };

  test('zooms by its factor, and asks if its second finger is on a control', async () => {
    const rig = await rigIn(FORMS, [], { apps: [formsApp(map)] });
    expect((await rig.call('swipe', { pinch: 1.2 })).refusal?.error).toBe('action_requires_approval');
    await rig.must('swipe', { selector: { identifier: 'map' }, pinch: 4 });
    await rig.must('swipe', { pinch: 0.5 });
    expect(rig.phone.setting('zoom')).toBeCloseTo(2, 1);
  });
});

test('the phone is turned, and only if it is not so already', async () => {
  const rig = await rigIn(BUNDLE.settings);
  expect((await rig.must('press', { name: 'landscape' })).text).toContain('844x390');
  expect((await rig.call('press', { name: 'landscape' })).text).toContain('nothing was sent');
  await rig.must('press', { name: 'portrait' });
  expect(rig.paths()).toEqual(['/orientation', '/orientation']);
});
