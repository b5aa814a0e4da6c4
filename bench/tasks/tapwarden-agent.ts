import { setTimeout as delay } from 'node:timers/promises';
import { settingsSchema } from '../../src/main/config/settings.ts';
import { type Rig, startRig } from '../../testing/rig.ts';
import { prepare } from './start.ts';
import type { Step, Task } from './tasks.ts';
import { type Agent, MODEL_TURN_MS, type Pace, Transcript } from './transcript.ts';

type Call = [tool: string, args: object];

function callFor(step: Step): Call {
  if ('launch' in step) return ['launch_app', { app: step.launch }];
  if ('tap' in step) return ['tap_element', { selector: { label: step.tap, kind: step.kind } }];
  if ('scrollTo' in step) return ['scroll', { direction: 'down', until: step.scrollTo }];
  return ['type', { selector: { identifier: step.into }, text: step.type, submit: step.submit }];
}

/** The same step with plain text for its target, where the text alone tells it. Such a target scrolls by itself. */
function plainStepsFor(step: Step, at: number, steps: Step[]): object[] {
  const next = steps[at + 1];
  if ('launch' in step) return [{ launch_app: step.launch }];
  if ('tap' in step && !step.kind) return [{ tap_element: step.tap }];
  if ('type' in step) return [{ type: { selector: step.named, text: step.type, submit: step.submit } }];
  if ('scrollTo' in step && next && 'tap' in next && next.tap === step.scrollTo && !next.kind) return [];
  const [tool, args] = callFor(step);
  return [{ [tool]: args }];
}

/** With the full list and selectors, with the compact list and plain text, or with that and every label foreseen. */
export type Manner = 'full' | 'compact' | 'one route';

function callsFor({ groups }: Task, pace: Pace, manner: Manner): Call[] {
  const byPace = pace === 'fewest turns' ? groups : groups.flat().map((step) => [step]);
  if (manner === 'full') return byPace.map(asOneCall);
  const turns = manner === 'one route' ? [groups.flat()] : byPace;
  return turns.map((steps) => ['run_steps', { steps: steps.flatMap(plainStepsFor) }]);
}

function asOneCall(steps: Step[]): Call {
  const [first, ...rest] = steps.map(callFor);
  if (first && rest.length === 0) return first;
  return ['run_steps', { steps: steps.map(callFor).map(([tool, args]) => ({ [tool]: args })) }];
}

/** A phone on a cable lists its apps, so a name makes the same request as an id. The rig's is known only by address. */
function withAppsListed(task: Task, { phone }: Rig): Task {
  const idOf = (name: string): string => phone.apps().find((app) => app.name === name)?.bundleId ?? name;
  const groups = task.groups.map((steps) =>
    steps.map((step) => ('launch' in step ? { launch: idOf(step.launch) } : step)),
  );
  return { ...task, groups };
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

/** An MCP client, at the default settings but for its tool list. */
export const tapwarden =
  (manner: Manner): Agent =>
  async (task, pace, phone) => {
    const { timing, audit, policy } = settingsSchema.parse({});
    const mcp = { tools: manner === 'full' ? 'full' : 'compact' };
    const config = { mcp, timing, audit, policy: { approval_wait_s: policy.approval_wait_s } };
    const rig = await startRig({ stream: true, config, phone });
    try {
      await prepare(rig.phone);
      // With its window open, Tapwarden has the session, the stream and a read of the screen before any task.
      await rig.must('elements');
      await delay(MODEL_TURN_MS);
      await rig.must('elements');
      const transcript = new Transcript([
        (await rig.client.listTools()).tools,
        rig.client.getInstructions(),
        task.goal,
      ]);
      approveAll(rig, transcript);
      for (const [tool, first] of callsFor(withAppsListed(task, rig), pace, manner)) {
        let args = first;
        for (;;) {
          // The whole turn passes, so that what the product does or lets lapse meanwhile falls where it would.
          await delay(MODEL_TURN_MS);
          const before = { asked: transcript.approvals, received: rig.phone.received.length, at: performance.now() };
          const { text, run } = await rig.must(tool, args);
          const ms = Math.round(performance.now() - before.at);
          transcript.addTurn({ name: `phone_${tool}`, arguments: args }, text, ms);
          if (tool === 'tap_element' && transcript.approvals === before.asked) transcript.tapsMs.push(ms);
          if (manner === 'full' && process.argv.includes('requests')) printRequests(rig, before, `${tool}, ${ms} ms`);
          if (!run) break;
          args = { run };
        }
      }
      return transcript.finish(task, task.isDone(rig.phone));
    } finally {
      await rig.close();
    }
  };

function printRequests({ phone }: Rig, from: { received: number; at: number }, title: string): void {
  const requests = phone.received.slice(from.received).filter(({ path }) => path !== '/status');
  const names = requests.map(({ path, query, arrivedAt }) => {
    const isFull = path === '/source' && !query.excluded_attributes?.includes('visible');
    return `${isFull ? 'source+visible' : path.split('/').at(-1)}@${Math.round(arrivedAt - from.at)}`;
  });
  console.log(`      ${title}: ${names.join(' ')}`);
}
