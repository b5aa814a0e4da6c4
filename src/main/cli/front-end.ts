import type { Command } from 'commander';
import { isTable } from '../../preload/contract/plain-data.ts';
import { homeFolder } from '../config/home.ts';
import { SHAREABLE, writeAtomically } from '../config/write-atomically.ts';
import { isLocked } from '../host/folder-lock.ts';
import { COMMAND_LINE } from '../mcp/command-line.ts';
import { readEndpointFile } from '../mcp/endpoint-file.ts';
import { type HaltArguments, requestHalt } from '../mcp/halt-requests.ts';
import { HostClient } from '../mcp/host-client.ts';
import { describeRefusal, messageOf, type RefusalBody } from '../refusal.ts';
import type { ToolReply } from '../tools/reply.ts';
import type { StatusResult } from '../tools/supervision/status.ts';
import { filled } from './host-flags.ts';
import { HOW_TO_LET_GO, HOW_TO_RESUME, STOP_AND_RESUME } from './how-to-resume.ts';

const NOT_RUNNING = 'The app is not running. Open it with `tapwarden`, or start `tapwarden serve`.';
const NOTHING_TO_HALT =
  'The app is not running, so nothing was halted. A scheduled chore can still start a host of its own.';
const NO_ANSWER = 'Tapwarden runs but does not answer. Try again; to stop it, end that process.';
const NO_ADDRESS = 'Tapwarden runs, but its endpoint.json is missing or damaged. Quit it and start it again.';
const HALT_WAITS =
  'Tapwarden runs but does not answer, so the halt is not confirmed. It takes effect when Tapwarden wakes or starts again. To be sure now, unplug the phone.';
const RESUME_TOOL = /^(phone_|ios_)?resume$/;

interface Flags {
  instance?: string;
  json?: boolean;
}

/** The commands that are clients of the running app, with no more rights than an agent. */
export function addFrontEnd(program: Command): void {
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option('--instance <name>', 'which phone', filled)
      .option('--json', 'print JSON');

  command('status', 'say whether the phone can be driven').action(({ instance, json }: Flags) =>
    withApp(async (app) => {
      const result = await app.call('phone_status', { instance });
      if (result.isError) return print(result, json);
      const status: StatusResult = JSON.parse(result.text);
      console.log(json ? result.text : describeStatus(status));
      if (!status.drivable) process.exitCode = 1;
    }),
  );

  command('elements', 'print the screen as an agent reads it')
    .argument('[query]', 'only rows with this text')
    .option('--hidden', 'list hidden rows too')
    .option('--ocr <mode>', 'off, auto or force')
    .action((query: string | undefined, { instance, json, hidden, ocr }: Flags & { hidden?: boolean; ocr?: string }) =>
      withApp(async (app) =>
        print(await app.call('phone_elements', { instance, query, ocr, include_hidden: hidden }), json),
      ),
    );

  command('call', 'call one tool')
    .argument('<tool>', 'its name, with or without phone_')
    .argument('[arguments]', 'a JSON object', '{}')
    .option('--image <file>', 'save the picture of the result here')
    .action((tool: string, given: string, { instance, json, image }: Flags & { image?: string }) => {
      const args = { instance, ...parseObject(given) };
      if (instance && args.instance !== instance)
        throw new Error('--instance and the arguments name different phones.');
      return withApp(async (app) => {
        const result = await app.call(/^(phone|ios)_/.test(tool) ? tool : `phone_${tool}`, args);
        if (result.image && image) writeAtomically(image, result.image, { mode: SHAREABLE });
        else if (result.image && !json) console.error('The result has a picture; save it with --image FILE.');
        print(RESUME_TOOL.test(tool) ? withWayToResume(result) : result, json);
      });
    });

  command('halt', 'stop every phone, or the one named')
    .argument('[reason]', 'why', 'Halted from the command line.')
    .action(async (reason: string, { instance, json }: Flags) =>
      print(await halt({ instance, reason, all: !instance }), json),
    );
}

/** Whatever is wrong with the endpoint, agents that are connected go on, so a halt has a second way in. */
async function halt(args: HaltArguments): Promise<ToolReply> {
  const home = homeFolder();
  const app = await HostClient.connect(home, COMMAND_LINE);
  const direct = await app
    ?.call('phone_halt', args)
    .catch(() => undefined)
    .finally(() => app.close());
  if (direct && !(direct.isError && direct.fields.error === 'not_drivable')) return direct;
  if (!isLocked(home)) throw new Error(NOTHING_TO_HALT);
  const reply = await requestHalt(home, args);
  if (!reply) throw new Error(HALT_WAITS);
  return reply;
}

/** The hint for an agent names the window, which a host under systemd or nohup does not have. */
function withWayToResume(reply: ToolReply): ToolReply {
  if (!reply.isError || reply.fields.status !== 'nobody_to_ask') return reply;
  const hint = `This host cannot ask you. To resume, ${STOP_AND_RESUME}`;
  return { ...reply, fields: { ...reply.fields, hint } };
}

export function whyUnreachable(home: string): string {
  if (!isLocked(home)) return NOT_RUNNING;
  return readEndpointFile(home) ? NO_ANSWER : NO_ADDRESS;
}

async function withApp(work: (app: HostClient) => Promise<void>): Promise<void> {
  const app = await HostClient.connect(homeFolder(), COMMAND_LINE);
  if (!app) throw new Error(whyUnreachable(homeFolder()));
  await work(app).finally(() => app.close());
}

function parseObject(text: string): object {
  const advice = `The arguments must be one JSON object, such as '{"x": 10, "y": 20}'.`;
  try {
    const value: unknown = JSON.parse(text);
    if (isTable(value)) return value;
  } catch (error) {
    throw new Error(`${advice} ${messageOf(error)}`);
  }
  throw new Error(advice);
}

function print(reply: ToolReply, json: boolean | undefined): void {
  const { text, fields, image } = reply;
  if (!reply.isError) {
    console.log(
      json ? JSON.stringify({ text, ...fields, image: image && Buffer.from(image).toString('base64') }) : text,
    );
    return;
  }
  process.exitCode = 1;
  if (json) console.log(text);
  else console.error(describeRefusal(withWayOutOfTask(reply.fields)));
}

/** The terminal has no key, so another client's task limits it too, and the agent's hint does not say how that ends. */
function withWayOutOfTask(refusal: RefusalBody): RefusalBody {
  if (refusal.status !== 'outside_task') return refusal;
  const hint = `A task limits every client without a key until its time is up. \`tapwarden report\` shows it. ${HOW_TO_LET_GO}`;
  return { ...refusal, hint };
}

function describeStatus({
  device,
  drivable,
  next_step,
  halt: halted,
  front_app,
  unknown_language,
  driver,
  pending_approvals,
  instances,
}: StatusResult): string {
  const obstacle = halted ? `The phone is halted: ${halted.reason}` : next_step;
  return [
    `${device.title}${device.simulated ? ' (simulated)' : ''}: ${drivable ? 'drivable' : `not drivable. ${obstacle}`}`,
    halted && `Only the owner can resume. ${HOW_TO_RESUME}`,
    front_app && `In front: ${front_app}`,
    unknown_language &&
      `It seems to be in ${unknown_language}, which the gate has no words for, so every control asks.`,
    driver && `Driving: ${driver}`,
    pending_approvals > 0 && `Waiting for you: ${pending_approvals}`,
    instances.length > 1 && `Phones: ${instances.join(', ')}`,
  ]
    .flatMap((line) => (line ? line.replace(/\s*\n\s*/g, ' ') : []))
    .join('\n');
}
