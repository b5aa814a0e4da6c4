import { expect, it, onTestFinished } from 'vitest';
import { send, withDraft } from '../../../testing/drafted-message.ts';

it('leaves out what was approved at the desk, and keeps what came after the report that was dismissed', async () => {
  const rig = await withDraft();
  onTestFinished(rig.close);
  const { report, owner } = rig.host;
  const sendUnasked = async (text: string) => {
    await rig.must('type', { selector: { identifier: 'composer' }, text });
    await send(rig);
  };
  await send(rig);
  await rig.approve();
  await send(rig);
  owner.changes.changePolicy(
    ...['confirm_destructive', 'confirm_reaching_a_person', 'confirm_changes'].map((key) => ({
      path: [key],
      value: false,
    })),
  );
  await sendUnasked('Second');
  const shown = await report.news();
  expect(shown.sent).toMatchObject([{ text: 'Second' }]);

  await sendUnasked('Third');
  report.dismiss(shown.until);
  expect((await report.news()).sent).toMatchObject([{ text: 'Third' }]);
  expect(rig.phone.ledger).toHaveLength(3);
});
