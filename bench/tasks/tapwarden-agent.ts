import { setTimeout as delay } from 'node:timers/promises';
import { settingsSchema } from '../../src/main/config/settings.ts';
import { type Rig, startRig } from '../../testing/rig.ts';
import { prepare } from './start.ts';
import type { Step } from './tasks.ts';
import { type Agent, Transcript } from './transcript.ts';

type Call = [tool: string, args: object];

/** Stands for a model's turn, which nothing here depends on the length of. It is not counted. */
const PAUSE_MS = 200;

function callFor(step: Step): Call {
  if ('launch' in step) return ['launch_app', { app: step.launch }];
  if ('tap' in step) return ['tap_element', { selector: { label: step.tap, kind: step.kind } }];
  if ('scrollTo' in step) return ['scroll', { direction: 'down', until: step.scrollTo }];
  return ['type', { selector: { identifier: step.into }, text: step.type, submit: step.submit }];
}

function asOneCall(steps: Step[]): Call {
  const [first, ...rest] = steps.map(callFor);
  if (first && rest.length === 0) return first;
  return ['run_steps', { steps: steps.map(callFor).map(([tool, args]) => ({ [tool]: args })) }];
}

/** Answers each request at once, and counts them. */
function approveAll({ owner }: Rig, transcript: Transcript): void {
  owner.events.on('change', () => {
    const request = owner.approvals().find(({ state }) => state === 'pending');
    if (!request) return;
    transcript.approvals++;
    owner.answer(request.id, true);
  });
}

/** An MCP client with the full tool list, at the default settings. */
export const tapwarden: Agent = async (task, pace, phone) => {
  const { timing, audit, policy } = settingsSchema.parse({});
  const config = { timing, audit, policy: { approval_wait_s: policy.approval_wait_s } };
  const rig = await startRig({ stream: true, config, phone });
  try {
    await prepare(rig.phone);
    // With its window open, Tapwarden has the session, the stream and a read of the screen before any task.
    await rig.must('elements');
    await delay(PAUSE_MS);
    await rig.must('elements');
    const transcript = new Transcript([(await rig.client.listTools()).tools, rig.client.getInstructions(), task.goal]);
    approveAll(rig, transcript);
    const turns = pace === 'fewest turns' ? task.groups : task.groups.flat().map((step) => [step]);
    for (const steps of turns) {
      const [tool, first] = asOneCall(steps);
      let args = first;
      for (;;) {
        await delay(PAUSE_MS);
        const before = { asked: transcript.approvals, received: rig.phone.received.length, at: performance.now() };
        const { text, run } = await rig.must(tool, args);
        const ms = Math.round(performance.now() - before.at);
        transcript.addTurn({ name: `phone_${tool}`, arguments: args }, text, ms);
        if (tool === 'tap_element' && transcript.approvals === before.asked) transcript.tapsMs.push(ms);
        if (process.argv.includes('requests')) printRequests(rig, before.received, `${tool}, ${ms} ms`);
        if (!run) break;
        args = { run };
      }
    }
    return transcript.finish(task, task.isDone(rig.phone));
  } finally {
    await rig.close();
  }
};

function printRequests({ phone }: Rig, from: number, title: string): void {
  const requests = phone.received.slice(from).filter(({ path }) => path !== '/status');
  const names = requests.map(({ path, query }) =>
    path === '/source' && !query.excluded_attributes?.includes('visible') ? 'source+visible' : path.split('/').at(-1),
  );
  console.log(`      ${title}: ${names.join(' ')}`);
}
