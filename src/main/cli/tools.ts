import type { Command } from 'commander';
import { closest } from 'fastest-levenshtein';
import { jsonSchemaOf } from '../tools/arguments.ts';
import { fullSchemaOf, TOOLS, toolNamed } from '../tools/catalog.ts';
import { listTools } from '../tools/listing.ts';

export function addTools(program: Command): void {
  program
    .command('tools')
    .description('list the tools, or show the arguments of one; needs no running app')
    .argument('[name]', 'with or without phone_')
    .option('--json', 'print JSON')
    .action((name: string | undefined, { json = false }: { json?: boolean }) =>
      console.log(name === undefined ? describeAll(json) : describeOne(name, json)),
    );
}

function describeAll(json: boolean): string {
  if (json) return JSON.stringify(listTools({ tools: 'full' }));
  const width = Math.max(...TOOLS.map(({ name }) => name.length));
  return TOOLS.map(({ name, description }) => `${name.padEnd(width)}  ${description[0]}`).join('\n');
}

function describeOne(given: string, json: boolean): string {
  const tool = toolNamed(given) ?? toolNamed(`phone_${given}`);
  if (!tool) {
    const names = TOOLS.map(({ name }) => name);
    throw new Error(`There is no tool named ${given}. The nearest is ${closest(`phone_${given}`, names)}.`);
  }
  const { name, details = [] } = tool;
  const description = [...tool.description, ...details];
  const inputSchema = jsonSchemaOf(fullSchemaOf(tool));
  if (json) return JSON.stringify({ name, description: description.join('\n'), inputSchema });
  const { properties = {}, required = [], $defs = {} } = inputSchema;
  const argumentLines = Object.entries(properties).map(
    ([key, schema]) => `  ${key}${required.includes(key) ? ' (required)' : ''}  ${JSON.stringify(schema)}`,
  );
  const shared = Object.entries($defs).map(([key, schema]) => `  ${key}  ${JSON.stringify(schema)}`);
  const definitions = shared.length > 0 ? ['', 'Definitions:', ...shared] : [];
  return [name, ...description, '', 'Arguments:', ...argumentLines, ...definitions].join('\n');
}
