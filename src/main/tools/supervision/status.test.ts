import { expect, test } from 'vitest';
import { byLabel, rigIn } from '../../../../testing/test-rig.ts';

const ESTONIAN = ['Kustuta vestlus', 'Seaded', 'Saada sõnum', 'Lisa uus kontakt'];

async function appWith(labels: string[], policy: object = {}) {
  const children = labels.map((label, at) => ({
    kind: 'Button',
    label,
    visible: true,
    rect: { x: 0, y: 100 + 60 * at, width: 390, height: 44 },
    children: [],
  }));
  const recording = { kind: 'Application', rect: { x: 0, y: 0, width: 390, height: 844 }, children };
  const rig = await rigIn(undefined, [], { phone: { recording }, config: { policy } });
  await rig.must('elements');
  return rig;
}

test('in an app whose language has no words, the status says so and no press arrives unasked', async () => {
  const rig = await appWith(ESTONIAN);
  expect((await rig.must('status')).text).toContain('"unknown_language":"Estonian"');
  const { text } = await rig.call('tap_element', byLabel('Seaded'));
  expect(text).toContain('Estonian');
  expect(rig.arrived()).toEqual([]);
});

test.each([
  ['the switch is off', ESTONIAN, { confirm_unknown_language: false }],
  ['the language is covered', ['Sohbeti sil', 'Ayarlar', 'Mesaj gönder', 'Yeni kişi ekle'], {}],
])('when %s, the status is silent and a harmless press arrives', async (_case, labels, policy) => {
  const rig = await appWith(labels, policy);
  expect((await rig.must('status')).text).not.toContain('unknown_language');
  await rig.call('tap_element', byLabel(labels[1] ?? ''));
  expect(rig.arrived()).toHaveLength(1);
});
