import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Block } from './markdown.ts';
import type { Rule } from './rules.ts';

/** What differs from run to run: a snapshot's token, a duration, a time of day, and an entry's number. */
const VARYING = /(?<=snapshot=)\w+|\d+\.\d s\b|\d+ \w{3,4}, \d\d:\d\d|#\d+/g;

/** The rule for a block with a word after its language. */
export function ruleForLabel({ label }: Block): Rule | undefined {
  if (label === '') return undefined;
  if (label === 'output') return compareOutput;
  if (label.startsWith('phone_')) return callTool(label);
  if (/\.\w+$/.test(label)) return saveAs(label);
  throw new Error(`No rule knows the label "${label}". It is \`output\`, a tool's name or a file's.`);
}

/** A line of only `…` stands for any lines that the page leaves out. */
const compareOutput: Rule = (shown, { printed }) => {
  const steady = (text: string): string => `${text.replace(VARYING, '*').trim()}\n`;
  const parts = steady(shown).split(/^…\n/m);
  const pattern = parts.map((part) => part.replace(/[^\w\s]/g, '\\$&')).join('(?:.*\\n)*');
  if (!new RegExp(`^${pattern}$`).test(steady(printed.join(''))))
    throw new Error(`The block before it printed this instead:\n${printed.join('')}`);
};

function callTool(tool: string): Rule {
  return async (text, { rig, printed }) => {
    const { call, approve, must } = await rig();
    const args = JSON.parse(text);
    // The reader of the page is the owner, who says yes to a task.
    if (tool === 'phone_task' && (await call(tool, args)).refusal?.error === 'action_requires_approval')
      await approve();
    const reply = await must(tool, args);
    printed.push(reply.text);
  };
}

/** A name that starts with `state/` is in the state folder, and any other in the working folder. */
function saveAs(name: string): Rule {
  return (text, { home, folder }) => {
    const file = name.startsWith('state/') ? join(home, name.slice('state/'.length)) : join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
  };
}
