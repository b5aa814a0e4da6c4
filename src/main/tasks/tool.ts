import { z } from 'zod';
import { EFFECTS } from '../../preload/contract/effect.ts';
import { invalid } from '../refusal.ts';
import { defineTool } from '../tools/tool.ts';

const MOST_LINES = 12;
/** The log must hold a plan whole, since a receipt is made from it. */
const LONGEST_PLAN = 20_000;

const name = z.string().trim().min(1).max(200);
const effect = z.enum(EFFECTS);

const line = z.strictObject({
  app: name.optional(),
  site: name.optional(),
  effect: z.union([effect, z.array(z.string().pipe(effect)).min(1)]).meta({ listsFirstChoice: true }),
  to: z
    .union([name, z.array(name).min(1).max(20)])
    .meta({ listsFirstChoice: true })
    .optional(),
  title: name.optional(),
  control: name.optional(),
  text: z.string().min(1).max(500).optional(),
  max_price: name.optional(),
  times: z.int().min(1).max(1000).optional(),
});

export const task = defineTool({
  name: 'phone_task',
  kind: 'request',
  needsNoTask: true,
  summary: 'Ask for a task',
  description: [
    'Begin here: one yes covers the whole goal. read: apps or sites you only look at.',
    'allow: each effect you need, with its app or site, as narrow as you can. pay needs max_price ("$30"). title must be whole.',
    'To create, edit, switch or choose is change; to submit is send; to call, like or block is social; sign-up and security are account. times is 1 unless you say more; confirming uses one too.',
    'When done, end gives the receipt. So does end_task on your last batch, if each step works.',
  ],
  details: ['A line of allow may name who it goes `to`, the page’s `title`, the `control` and the exact `text`.'],
  arguments: z.strictObject({
    goal: z.string().trim().min(1).max(2000).optional(),
    read: z.array(name).max(MOST_LINES).optional(),
    allow: z.array(line).max(MOST_LINES).optional(),
    hours: z.number().positive().max(24).optional(),
    end: z.boolean().optional(),
  }),
  asked: ({ end, goal = '' }, quoted) => (end ? 'End the task' : `Ask for the task ${quoted(goal)}`),
  prepare: ({ end, goal, read = [], allow = [], hours }) => {
    const hasPlaces = read.length + allow.length > 0;
    if (end && hasPlaces) throw invalid('`end` goes alone.', 'End the task, or ask for another, not both.');
    if (end) return async ({ tasks }) => tasks.end();
    if (!goal || !hasPlaces) throw invalid('A task needs a `goal`, and `read` or `allow`.');
    if (JSON.stringify(allow).length > LONGEST_PLAN) throw invalid('The plan is too long for a person to read.');
    const lines = allow.map(({ to, times = 1, ...rest }) => ({
      ...rest,
      effect: [rest.effect].flat(),
      to: to === undefined ? undefined : [to].flat(),
      times,
    }));
    return ({ tasks }) => tasks.begin({ goal, read, allow: lines, hours });
  },
  render: ({ lines }: { lines: string[] }) => lines,
});
