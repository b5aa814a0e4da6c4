import { setTimeout as delay } from 'node:timers/promises';
import type { Faults, PracticePhone, ReceivedRequest } from '../src/main/practice/practice-phone.ts';
import { chooseCall, type Dice, diceFrom, type PlannedCall } from './fault-calls.ts';
import { NO_AUTOMATIC_HALTS, type Rig, type RigOptions, startRig } from './rig.ts';

const CALL_LIMIT_S = 15;
const HUNG_MS = 2 * CALL_LIMIT_S * 1000;
const COMMAND_TIMEOUT_S = 1;
/** A change that the phone makes by itself in the instant before an input cannot be told from that input's effect. */
const STREAM_CATCH_UP_MS = 300;

interface Fault {
  start(faults: Faults, dice: Dice): unknown;
  end?(faults: Faults): unknown;
  /** Starts at a random moment of the call, so a request may be turned away and rightly come again. */
  midCall?: boolean;
  /** Changes what is on screen. */
  shows?: boolean;
}

const switched = (
  name:
    | 'blankCapture'
    | 'loopingVideo'
    | 'blinkingBadge'
    | 'emptyTreeDuringTransitions'
    | 'switchIgnoresCoordinateTaps',
  swallows: boolean,
): Fault => ({
  start: (faults) => {
    faults[name]();
    if (swallows) faults.swallowNextInput();
  },
  end: (faults) => faults[name](false),
  shows: swallows,
});

const COMMON: Record<string, Fault> = {
  swallow: { start: (faults) => faults.swallowNextInput() },
  dropReply: { start: (faults) => faults.dropNextReply() },
  evict: { start: (faults) => faults.evictSession(), midCall: true },
};
const RARE: Record<string, Fault> = {
  hang: { start: (faults) => faults.hang(), midCall: true },
  restart: { start: (faults) => faults.restart(), midCall: true },
  lock: { start: (faults) => faults.lock(), end: (faults) => faults.unlock(), shows: true },
  slow: { start: (faults) => faults.slow(10) },
  failReads: { start: (faults) => faults.failTreeReads(), midCall: true },
  loseCharacter: { start: (faults, dice) => faults.loseCharacter(dice.below(10)) },
  stuckFocus: { start: (faults) => faults.stuckFocus() },
  stealFocus: { start: (faults, dice) => faults.stealFocus(1 + dice.below(30)) },
  alert: {
    start: (faults) => faults.raiseAlert({ text: 'Low battery', buttons: ['Close'], system: true }),
    shows: true,
  },
  banner: { start: (faults) => faults.raiseBanner(), end: (faults) => faults.dismissBanner(), shows: true },
  rotate: { start: (faults) => faults.rotate(), end: (faults) => faults.rotate('portrait'), shows: true },
  stallStream: { start: (faults) => faults.stallStream(), end: (faults) => faults.resumeStream(), midCall: true },
  blank: switched('blankCapture', true),
  video: switched('loopingVideo', true),
  badge: switched('blinkingBadge', true),
  emptyTrees: switched('emptyTreeDuringTransitions', false),
  stiffSwitches: switched('switchIgnoresCoordinateTaps', false),
};

export interface FaultReport {
  calls: number;
  /** Calls of which some input arrived at the phone. */
  reached: number;
  faults: number;
  outcomes: Record<string, number>;
  slowestMs: number;
  violations: string[];
}

type Answer = Awaited<ReturnType<Rig['call']>>;

/** Makes random acting calls under random faults, and holds each answer against what the phone received. */
export async function runUnderFaults(
  seed: number,
  calls: number,
  attached: Pick<RigOptions, 'stream' | 'lab'>,
): Promise<FaultReport> {
  const { stream } = attached;
  const dice = diceFrom(seed);
  const timing = {
    command_timeout_s: COMMAND_TIMEOUT_S,
    call_limit_s: CALL_LIMIT_S,
    settle_limit_ms: stream ? 600 : 100,
  };
  // The gate is off, so that risky taps reach the phone too.
  const rig = await startRig({ ...attached, config: { policy: { ...NO_AUTOMATIC_HALTS, enabled: false }, timing } });
  const { phone } = rig;
  const report: FaultReport = { calls, reached: 0, faults: 0, outcomes: {}, slowestMs: 0, violations: [] };
  const catchUp = (fault?: Fault): Promise<void> => delay(stream && fault?.shows ? STREAM_CATCH_UP_MS : 0);
  try {
    let screen = '';
    for (let serial = 1; serial <= calls; serial++) {
      if (!screen) screen = (await rig.call('elements')).text;
      const planned = chooseCall(screen, serial, dice);
      const [name, fault] = dice.below(5) < 2 ? dice.pick(Object.entries(dice.pick([COMMON, RARE]))) : [];
      const starting = delay(fault?.midCall ? dice.below(30) : 0).then(() =>
        fault?.start(phone.faults, diceFrom(serial)),
      );
      if (!fault?.midCall) await starting.then(() => catchUp(fault));

      phone.received.length = 0;
      const startedAt = Date.now();
      const answer = await answerOf(rig, planned);
      report.slowestMs = Math.max(report.slowestMs, Date.now() - startedAt);
      const ranByThen = phone.received.filter(({ input, acted }) => input && acted).length;
      await starting;
      phone.faults.release();
      // Queued behind anything that could still land.
      await rig.call('status');

      const inputs = phone.received.filter(({ input }) => input);
      const found = answer ? violationsOf(planned, answer, inputs, phone, Boolean(fault?.midCall)) : ['it hung'];
      if (answer?.outcome === 'applied' && ranByThen === 0) found.push('applied, but no input ran');
      const call = `${planned.tool} ${JSON.stringify(planned.args)}`;
      report.violations.push(
        ...found.map(
          (what) => `seed ${seed}, call ${serial}, ${name ?? 'no fault'}, ${call}: ${what}\n${answer?.text}`,
        ),
      );
      const outcome = answer?.outcome ?? answer?.refusal?.error ?? 'hung';
      report.outcomes[outcome] = (report.outcomes[outcome] ?? 0) + 1;
      report.reached += Number(inputs.length > 0);
      report.faults += Number(fault !== undefined);

      fault?.end?.(phone.faults);
      await catchUp(fault);
      if (answer?.outcome && answer.text.includes(' size=')) screen = answer.text;
      else if (answer?.refusal || dice.below(3) > 0) screen = '';
    }
    return report;
  } finally {
    await rig.close();
  }
}

/** Follows a run to its end. Nothing comes back if a call hangs. */
async function answerOf(rig: Rig, { tool, args }: PlannedCall): Promise<Answer | undefined> {
  const call = (given: object) => rig.call(tool, given, AbortSignal.timeout(HUNG_MS)).catch(() => undefined);
  let answer = await call(args);
  while (answer?.run) answer = await call({ run: answer.run });
  return answer;
}

/** A tap is one whichever route it takes. W3C actions with two fingers are a pinch. */
function kindOf({ path, body }: ReceivedRequest): string {
  return path === '/actions' && (body.actions as unknown[]).length === 1 ? 'tap' : path.split('/').at(-1)!;
}

function violationsOf(
  planned: PlannedCall,
  answer: Answer,
  inputs: ReceivedRequest[],
  phone: PracticePhone,
  mayBeTurnedAway: boolean,
): string[] {
  const found: string[] = [];
  const ran = inputs.filter(({ acted }) => acted);
  const counted = mayBeTurnedAway ? ran : inputs;
  const kinds = counted.map(kindOf);
  for (const kind of new Set(kinds)) {
    const count = kinds.filter((each) => each === kind).length;
    if (count > (planned.most[kind] ?? 0)) found.push(`${kind} was sent ${count} times`);
  }
  const keysIn = (requests: ReceivedRequest[]): string =>
    requests.flatMap(({ path, body }) => (path === '/wda/keys' ? (body.value as string[]) : [])).join('');
  if (!(planned.keys ?? '').startsWith(keysIn(counted))) found.push(`it typed ${JSON.stringify(keysIn(counted))}`);
  if (answer.refusal?.sent === false && ran.length > 0) found.push('it said that nothing was sent');
  const appliedSteps = JSON.stringify(answer.refusal?.steps_done ?? answer.text).match(/\d \w+ applied/g) ?? [];
  if (appliedSteps.length > ran.length) found.push('more steps were applied than inputs ran');
  if (answer.outcome !== 'applied') return found;
  if (keysIn(ran) !== (planned.keys ?? '')) found.push('applied, but not all keys ran');
  if (planned.proof && !planned.proof(phone)) found.push('applied, but the phone is not as asked');
  return found;
}
