import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { BUNDLE, byLabel, rigIn } from '../../../../testing/test-rig.ts';

const collected = (text: string): string[] => JSON.parse(/Collected \d+ rows: (.*)/.exec(text)?.[1] ?? 'null');
const RECT = /\d+,\d+,\d+,\d+/;

test('a list of 300 rows is collected whole for under 2,500 tokens, and can be paged', async () => {
  const rig = await rigIn(BUNDLE.settings, ['Long List']);
  const hidden = { selector: { kind: 'Cell' }, include_hidden: true, limit: 500 };
  expect((await rig.call('elements', hidden)).text).toMatch(/limit was capped at 200\..*offset=200/);
  const rest = (await rig.call('elements', { ...hidden, offset: 200 })).text;
  expect(rest.match(/"Row \d+"/g)).toEqual(Array.from({ length: 100 }, (_, at) => `"Row ${at + 201}"`));
  expect(rest).not.toMatch(/capped|offset=/);

  let answer = await rig.call('scroll', { direction: 'down', collect: true });
  while (answer.run) answer = await rig.call('scroll', { run: answer.run });
  expect(collected(answer.text)).toEqual(Array.from({ length: 300 }, (_, at) => `Row ${at + 1}`));
  expect(answer.text).toContain('The end was reached');
  expect(countTokens(answer.text)).toBeLessThan(2500);

  const { text } = await rig.must('scroll', { direction: 'up', collect: true, max_scrolls: 1 });
  expect(text).toContain('The end was not reached');
  expect(collected(text).at(-1)).toBe('Row 300');
}, 180_000);

test('with mcp.rects off, no read, change or refusal has a rect, and indexes still work', async () => {
  const rig = await rigIn(BUNDLE.settings, [], { config: { mcp: { rects: false } } });
  const index = /(e\d+) Cell "General"/.exec((await rig.call('elements')).text)?.[1];
  expect((await rig.must('tap_element', { ref: index })).text).toContain('"About"');
  expect((await rig.call('tap_element', byLabel('about'))).refusal).toMatchObject({
    nearest: expect.arrayContaining([expect.stringContaining('"About"')]),
    differs: 'label is "About", not "about"',
  });
  expect((await rig.call('wait_for', { text: 'Nothing', timeout_s: 0 })).refusal.screen).toContain('"About"');
  expect(rig.transcript.join('\n')).not.toMatch(RECT);
});

test('on a drawn screen, an action shows its result and a wait reads the picture', async () => {
  const rig = await rigIn(BUNDLE.game);
  expect((await rig.must('tap', { x: 195, y: 490 })).text).toMatch(/^ocr "Score 130"/m);
  const check = (args: object) => rig.call('wait_for', { ...args, timeout_s: 0 });
  expect((await check({ text: 'score 130' })).text).toMatch(/^found /);
  expect((await check({ text: 'Play', absent: true })).refusal.message).toContain('still on screen');
  expect((await check({ text: 'Game over', absent: true })).text).toMatch(/^absent [\s\S]*rests on OCR/);
});
