import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { placeholderFor } from '../src/main/flows/inputs.ts';
import { stepsIn } from './support/clicked-task.ts';
import { button, expectAccessible, openTab, test } from './support/fixtures.ts';

test('no work is lost to an edit outside, a reload, a slip or a delete', async ({ page, app, phone }) => {
  test.slow();
  const folder = join(app.home, 'flows');
  const [file, part] = [join(folder, 'search.yaml'), join(folder, 'part.yaml')];
  const held = (path = file): string => readFileSync(path, 'utf8');
  const textbox = (name: string) => page.getByRole('textbox', { name, exact: true });
  const retype = async (name: string, text: string): Promise<void> => {
    await textbox(name).click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(text);
  };
  const add = async (name: string, menu = 'Add'): Promise<void> => {
    await button(page, menu).click();
    await page.getByRole('menuitem', { name, exact: true }).click();
    await expect(page.getByRole('menu')).toBeHidden();
  };
  mkdirSync(folder, { recursive: true });
  const chat = '  - tap_element: { selector: { kind: Cell, label: "WHO" } }'.replace('WHO', placeholderFor('who'));
  writeFileSync(
    part,
    `name: Chat\ninputs: { who: {} }\nsteps:\n  - launch_app: { app: Messages, fresh: true }\n${chat}\n`,
  );
  await openTab(page, 'Flows');
  await button(page, 'New flow').click();
  await retype('Flow name', 'Search');

  await test.step('an include has a field for its input', async () => {
    await add('Include a flow');
    await add('Chat', 'Choose a flow');
    await expect(textbox('Input who')).toHaveAttribute('placeholder', 'Required');
    await retype('Input who', 'Sam');
    await add('Type');
    await retype('Text', 'tote');
    await retype('Step as YAML', 'type: { selector: { identifier: composer }, text: to');
    await expect.poll(() => held(join(app.home, 'unsaved-flows.json'))).toContain('composer }, text: to"');
    await page.reload();
    await textbox('Step as YAML').click();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('te, clear: true }');
    await expectAccessible(page);
    await button(page, 'Run').click();
    await expect(page.getByText('Passed', { exact: true })).toBeVisible({ timeout: 30_000 });
    expect(phone.fieldValue('composer')).toBe('tote');
  });

  await test.step('erasing is recorded as what the field then holds, and the first Save keeps the inputs', async () => {
    await button(page, 'Record').click();
    await textbox('Touch and type on the phone').focus();
    for (const key of [...Array(4).fill('Backspace'), ...'mug']) await page.keyboard.press(key);
    await expect(stepsIn(page).last()).toContainText('Type “mug”');
    await button(page, 'Stop recording').click();
    await stepsIn(page).last().click();
    await button(page, 'Make “mug” an input').click();
    await retype('composer', 'cup');
    await button(page, 'Save').click();
    await expect(page.getByText('Flow saved')).toBeVisible();
    expect(held()).toMatch(/composer: { default: mug }.*clear: true }\n$/s);
    await button(page, 'Run').click();
    await expect(page.getByText('Passed', { exact: true })).toBeVisible({ timeout: 30_000 });
    expect(phone.fieldValue('composer')).toBe('cup');
  });

  await test.step('Remove takes the step that is shown, and can be undone', async () => {
    writeFileSync(file, held().replace('steps:\n', 'steps:\n  - press: { name: home }\n'));
    await expect(stepsIn(page).first()).toContainText('Press home');
    await expect(page.getByText('Not run since the last change')).toBeVisible();
    await button(page, 'Remove step').click();
    await expect(stepsIn(page).last()).toContainText('Type “tote”');
    await button(page, 'Undo').click();
    await expect(stepsIn(page).last()).toContainText('{composer}');
  });

  await test.step('Continue is not offered on the screen that finally left', async () => {
    await add('Repeat');
    await add('Expect');
    await retype('Step as YAML', 'expect: { text: Nowhere, timeout_s: 0 }');
    await add('A clean-up step (finally)');
    await button(page, 'Run').click();
    await expect(page.getByText(/in round 1/)).toBeVisible({ timeout: 30_000 });
    await expect(page.getByText('Its clean-up has changed the screen')).toBeVisible();
    await expect(page.getByRole('button', { name: /^(Continue|Redo)/ })).toBeHidden();
    await expectAccessible(page);
  });

  await test.step('a conflict shows both versions, and can keep both', async () => {
    const theirs = `${held()}# theirs\n`;
    writeFileSync(file, theirs);
    await expect(page.getByRole('region', { name: 'The file’s' }).locator('mark')).toHaveText(['# theirs']);
    await expect(page.getByRole('region', { name: 'Mine' })).toContainText('finally:');
    await expectAccessible(page);
    await button(page, 'Keep both').click();
    await expect(textbox('Flow name')).toHaveValue('Search copy');
    expect([held(), held(join(folder, 'search-copy.yaml'))]).toEqual([theirs, expect.stringContaining('finally:')]);
  });

  await test.step('a delete names what includes the flow, and a double click brings back only one', async () => {
    const [copy, source] = [join(folder, 'search-copy.yaml'), held(part)];
    await button(page, 'All flows').click();
    await page.getByRole('button', { name: /^Chat/ }).click();
    await button(page, 'Delete flow').click();
    await expect(page.getByRole('alert')).toContainText('“Search copy” and “Search” will not run');
    await expectAccessible(page);
    await button(page, 'Delete it').click();
    await page.getByRole('button', { name: /^search-copy/ }).click();
    await button(page, 'Delete flow').click();
    await button(page, 'Delete it').click();
    await expect(button(page, 'Bring back “search-copy”')).toBeVisible();
    expect([existsSync(part), existsSync(copy)]).toEqual([false, false]);
    await expectAccessible(page);

    await button(page, 'Bring back “search-copy”').hover();
    await page.mouse.down();
    await page.mouse.up();
    await expect(button(page, 'Bring back “search-copy”')).toBeHidden();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await page.getByRole('button', { name: /^search-copy/ }).click();
    await button(page, 'All flows').click();
    expect([existsSync(part), existsSync(copy)]).toEqual([false, true]);
    await button(page, 'Bring back “Chat”').click();
    await expect(page.getByRole('button', { name: /^Search copy/ })).toBeVisible();
    expect(held(part)).toBe(source);
  });
  rmSync(folder, { recursive: true });
  await expect(page.getByText('No flows yet')).toBeVisible();
});

test('Continue follows its step through an edit outside, and Save mine settles a conflict', async ({
  page,
  app,
  phone,
}) => {
  const folder = join(app.home, 'flows');
  const file = join(folder, 'check.yaml');
  const opening = '  - launch_app: { app: Settings, fresh: true }\n';
  const source = `name: Check\nsteps:\n${opening}  - expect: { text: Nowhere, timeout_s: 0 }\n  - press: { name: home }\n`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, source);
  await openTab(page, 'Flows');
  await page.getByRole('button', { name: /^Check/ }).click();
  await button(page, 'Run').click();
  await expect(page.getByText('Failed at step 2')).toBeVisible({ timeout: 30_000 });
  const inputs = phone.inputs().length;
  writeFileSync(file, source.replace(opening, ''));
  await expect(stepsIn(page)).toHaveCount(2);
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.getByText('Failed at step 1')).toBeVisible();
  expect(phone.inputs()).toHaveLength(inputs);

  for (const name of ['Wait', 'Set a value']) {
    await button(page, 'Add').click();
    await page.getByRole('menuitem', { name, exact: true }).click();
    await expect(page.getByRole('menu')).toBeHidden();
  }
  await page.getByRole('textbox', { name: 'Value', exact: true }).press('ControlOrMeta+a');
  await page.keyboard.type('mine');
  writeFileSync(file, `${source}# theirs\n`);
  await button(page, 'Save mine').click();
  await expect(page.getByText('Your version is saved')).toBeVisible();
  const saved = readFileSync(file, 'utf8');
  expect(saved).toMatch(/- wait_for:.*- set_value:.*value: mine/s);
  expect(saved).not.toMatch(/theirs|launch_app/);
  await button(page, 'All flows').click();
  rmSync(folder, { recursive: true });
});
