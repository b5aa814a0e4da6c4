import { z } from 'zod';
import { isTable } from '../../preload/contract/plain-data.ts';
import { invalid } from '../refusal.ts';
import { parseArguments } from './arguments.ts';
import { listedSchema } from './listed-schema.ts';
import { defineTool, type Tool } from './tool.ts';

const NAME = 'phone_more';

const moreArguments = z.strictObject({
  tool: z.string().min(1),
  arguments: z.record(z.string(), z.unknown()).optional(),
  help: z.boolean().optional(),
});

const fullName = (name: string): string => (/^(phone|ios)_/.test(name) ? name : `phone_${name}`);

export const shortName = ({ name }: Tool): string => name.replace('phone_', '');

/** The compact list's way to every tool that it leaves out. It answers only `help` itself: see `unwrapped`. */
export function moreTool(tools: Tool[]): Tool {
  return defineTool({
    name: NAME,
    kind: 'immediate',
    needsNoTask: true,
    summary: 'Ask how a tool works',
    description: ['Call another tool, or with help, describe any tool or step.'],
    arguments: moreArguments,
    prepare: ({ tool: name, help }) => {
      const tool = tools.find((each) => each.name === fullName(name));
      if (!tool || !help) throw invalid('There is no tool of that name.', `The tools are: ${tools.map(shortName)}.`);
      const schema = JSON.stringify(listedSchema(tool.arguments, true));
      return async () => ({ lines: [...tool.description, ...(tool.details ?? []), schema] });
    },
    render: ({ lines }: { lines: string[] }) => lines,
  });
}

/**
 * The call that a `phone_more` stands for, and any other call as it is.
 * Whatever judges a call by its name must unwrap it first.
 */
export function unwrapped<Given>(name: string, given: Given): [name: string, given: Given | Record<string, unknown>] {
  if (name !== NAME || !isTable(given)) return [name, given];
  try {
    const { tool, arguments: own, help, ...beside } = parseArguments(moreArguments.loose(), given);
    return help || fullName(tool) === NAME ? [name, given] : [fullName(tool), { ...own, ...beside }];
  } catch {
    // It is refused, and logged, as the `phone_more` that it is.
    return [name, given];
  }
}
