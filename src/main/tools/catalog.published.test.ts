// After a change to a tool, `npx vitest run -u published` rewrites both files.
import { readdirSync, readFileSync } from 'node:fs';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { flowJsonSchema } from '../flows/tools/schema.ts';
import { toolNamed } from './catalog.ts';
import { listTools } from './listing.ts';

const SAMPLES = new URL('../../../resources/', import.meta.url);

test('the published flow schema is the current one, and fits the samples but not a mistake', async () => {
  await expect(`${JSON.stringify(flowJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../../resources/flow.schema.json',
  );
  const validate = new AjvJsonSchemaValidator().getValidator(JSON.parse(JSON.stringify(flowJsonSchema())));
  const names = readdirSync(SAMPLES, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.yaml'));
  const samples = names.map((name) => parse(readFileSync(new URL(name, SAMPLES), 'utf8')));
  expect(new Set(samples.map((flow) => validate(flow).errorMessage))).toEqual(new Set([undefined]));
  const mistakes = [
    { tap_element: { element: 4 } },
    { optional: true },
    { repeat: { times: 2, steps: [{ jump: {} }] } },
  ];
  expect(mistakes.filter((step) => validate({ steps: [step] }).valid)).toEqual([]);
});

test('the manual lists the tools as they are defined', async () => {
  const sections = listTools({ tools: 'full' }).map(
    ({ name, inputSchema: { properties = {}, required = [] }, annotations }) => {
      const names = Object.entries(properties as Record<string, { enum?: string[] }>)
        .filter(([key]) => key !== 'instance')
        .map(
          ([key, { enum: choices }]) =>
            `${required.includes(key) ? `**\`${key}\`**` : `\`${key}\``}${choices ? ` (${choices.join(', ')})` : ''}`,
        );
      const kind = annotations.readOnlyHint
        ? 'Read-only.'
        : annotations.destructiveHint
          ? 'Sends input.'
          : 'Sends no input.';
      const { description, details = [], secondName } = toolNamed(name)!;
      const text = [...description, ...details, ...(secondName ? [`Also called ${secondName}.`] : [])].join('\n');
      return `## ${name}\n\n${text.replaceAll('<', '\\<')}\n\n${kind}${names.length > 0 ? ` Arguments: ${names.join(', ')}.` : ''}\n`;
    },
  );
  const head = `# Tools

This page is generated from the tools' definitions, and agents get the first lines of each. Required arguments are
bold, and every tool also takes \`instance\`. [Reading](reading.md), [Acting](acting.md) and [Flows](flows.md) have the detail.
`;
  await expect([head, ...sections].join('\n')).toMatchFileSnapshot('../../../docs/tools.md');
});
