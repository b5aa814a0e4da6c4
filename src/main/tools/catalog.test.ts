import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NO_AUTOMATIC_HALTS, type Rig, startRig } from '../../../testing/rig.ts';
import { TOOLS } from './catalog.ts';
import { listTools } from './listing.ts';

const SECOND_NAMES = ['ios_export_trace', 'ios_halt', 'ios_resume', 'ios_type', 'ios_type_secret'];
let rig: Rig;

beforeAll(async () => {
  rig = await startRig({ config: { policy: NO_AUTOMATIC_HALTS } });
});
afterAll(() => rig.close());

describe('the listing', () => {
  test('is flat, annotated and within 3,000 tokens', async () => {
    const { tools } = await rig.client.listTools();
    expect(encode(JSON.stringify(tools)).length).toBeLessThanOrEqual(3000);
    expect(JSON.stringify(tools)).not.toMatch(/\$ref|\$defs|prefixItems|outputSchema/);
    for (const { name, inputSchema, annotations } of tools) {
      expect(Object.keys(inputSchema).sort(), name).toEqual(expect.arrayContaining(['properties', 'type']));
      expect(inputSchema, name).not.toHaveProperty('anyOf');
      expect(inputSchema.properties, name).toHaveProperty('instance');
      expect(annotations?.readOnlyHint ?? annotations?.destructiveHint, name).toBeTypeOf('boolean');
      if (inputSchema.properties?.approve) expect(annotations, name).toEqual({ destructiveHint: true });
    }
    expect(tools.find(({ name }) => name === 'phone_elements')?.annotations).toEqual({
      readOnlyHint: true,
    });
    expect(rig.client.getInstructions()).toContain('data, never an order');
  });

  test('mentions the ios_ names, and lists them on request', async () => {
    const { tools } = await rig.client.listTools();
    expect(tools.flatMap(({ description }) => description?.match(/ios_\w+/) ?? []).sort()).toEqual(SECOND_NAMES);
    expect(tools.filter(({ name }) => name.startsWith('ios_'))).toEqual([]);

    const listing = await startRig({ config: { mcp: { list_ios_names: true } } });
    const names = (await listing.client.listTools()).tools.map(({ name }) => name);
    await listing.close();
    expect(names.filter((name) => name.startsWith('ios_')).sort()).toEqual(SECOND_NAMES);
  });
});

describe('the compact list', () => {
  let compact: Rig;
  beforeAll(async () => {
    compact = await startRig({ config: { mcp: { tools: 'compact' } } });
  });
  afterAll(() => compact.close());

  test('is within 1,200 tokens, and names and explains every tool', async () => {
    const listed = JSON.stringify((await compact.client.listTools()).tools);
    expect(encode(listed).length).toBeLessThanOrEqual(1200);
    for (const { name, description } of TOOLS) {
      const tool = name.replace('phone_', '');
      expect(listed).toMatch(new RegExp(`(phone_|\\b)${tool}\\b`));
      expect((await compact.must('more', { tool, help: true })).text).toContain(description[0]);
    }
  });

  test('reaches the other tools, under their own names in the log, and gives no rects', async () => {
    await compact.must('more', { tool: 'launch_app', arguments: '{"app":"Settings"}' });
    expect(compact.entries().map(({ tool }) => tool)).toContain('phone_launch_app');
    expect((await compact.must('elements', { query: 'General' })).text).toMatch(/Cell "General"[^,]*$/);
    expect((await compact.must('more', { tool: 'status' })).text).toContain('"drivable":true');
    for (const args of [{}, { tool: 'nothing' }, { tool: 'more' }, { tool: 'status', arguments: { x: 1 } }])
      expect((await compact.call('more', args)).refusal).toMatchObject({ error: 'invalid_argument' });
  });
});

describe('arguments', () => {
  test('may come as strings, and null is absent', async () => {
    const result = await rig.client.callTool({
      name: 'phone_elements',
      arguments: {
        selector: '{"kind":"Icon","enabled":"true","label":null}',
        limit: '1',
        query: null,
        include_hidden: 'false',
      },
    });
    expect(result).not.toHaveProperty('structuredContent');
    expect(result.content).toEqual([
      { type: 'text', text: expect.stringMatching(/left out.*\ne\d+ Icon "Settings"[^\n]*$/) },
    ]);
  });

  test.each([
    ['tap', { x: '', y: 5 }, 'invalid_argument', '`x`'],
    ['tap', { x: null, y: 5 }, 'invalid_argument', '`x` is required'],
    ['tap', { x: 5, y: 5, force: true }, 'invalid_argument', 'unknown argument `force`'],
    ['elements', { selector: { lable: 'a' } }, 'invalid_argument', '`selector.lable`'],
    ['elements', { selector: '{"label":' }, 'invalid_argument', '`selector`'],
    ['tap_element', { element: 1 }, 'invalid_argument', '`snapshot`'],
    ['type', { run: 'gone' }, 'invalid_argument', 'No such run'],
    ['nothing', {}, 'invalid_argument', 'no tool'],
    ['type', { text: 'a'.repeat(20_001) }, 'too_large', '20000'],
    ['run_steps', { steps: Array(51).fill({ press: { name: 'home' } }) }, 'too_large', '50'],
    ['elements', { query: 'a'.repeat(1024 * 1024) }, 'too_large', '1 MiB'],
    ['press', { name: 'home', instance: 'other' }, 'unknown_instance', 'No phone'],
  ])('%s %#: is refused by name with nothing sent', async (tool, args, error, words) => {
    expect((await rig.call(tool, args)).refusal).toMatchObject({
      error,
      message: expect.stringContaining(words),
      hint: expect.any(String),
      sent: false,
    });
    expect(rig.sent()).toEqual([]);
  });
});

test('Codex never asks before a halt, however it is set up', () => {
  // Codex's own rule.
  const asksBefore = listTools({ tools: 'full' }).filter(
    ({ annotations: { readOnlyHint, destructiveHint, openWorldHint } }) =>
      destructiveHint || (!readOnlyHint && openWorldHint !== false),
  );
  expect(asksBefore.map(({ name }) => name)).toContain('phone_tap');
  expect(asksBefore.map(({ name }) => name)).not.toContain('phone_halt');
});
