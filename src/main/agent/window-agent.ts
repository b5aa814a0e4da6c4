import { EventEmitter } from 'node:events';
import type { AgentView, GoalEnd } from '../../preload/contract/agent.ts';
import { forOwner } from '../../preload/contract/entry-wording.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { OwnersHost } from '../flows/editor/run-for-owner.ts';
import type { Owner } from '../owner/owner.ts';
import { messageOf } from '../refusal.ts';
import { sitesWrittenIn } from '../sites/addresses.ts';
import type { Tasks } from '../tasks/tasks.ts';
import { callTool } from '../tools/dispatch.ts';
import type { CallTool } from '../tools/patient-call.ts';
import { Conversation, type Ending } from './conversation.ts';
import { AGENT_NAME, promptFor } from './goal.ts';
import { GoalLog } from './goal-log.ts';
import { ModelSetup } from './model-setup.ts';
import { Transcript } from './transcript.ts';

/** The same for every goal, so that a new goal does not end the caution after a no. No header can hold it. */
const CLIENT = { id: 'agent\nwindow', name: AGENT_NAME, isBuiltIn: true };

interface Goal {
  phone: string;
  apps?: string[];
  /** Those that the owner has written so far. */
  sites: string[];
  log: GoalLog;
  transcript: Transcript;
  conversation: Conversation;
  end?: GoalEnd;
}

/** The built-in agent behind the window's goal box. It works on one goal at a time, as a client like any other. */
export class WindowAgent extends EventEmitter<{ change: [] }> {
  readonly model: ModelSetup;
  private goal: Goal | undefined;
  private work: { stop: AbortController; done: Promise<void> } | undefined;

  constructor(
    private readonly host: OwnersHost & { log: AuditLog },
    { settings: config, changes }: Pick<Owner, 'settings' | 'changes'>,
    private readonly tasks: Pick<Tasks, 'stopAllOf' | 'release'>,
  ) {
    super();
    this.model = new ModelSetup(config, changes);
    // The view names who gets the screen's text, which an edit of the file can change too.
    config.on('change', () => this.emit('change'));
    host.log.on('entry', (entry) => {
      if (this.goal?.log.isStep(entry)) this.goal.transcript.addStep(entry);
    });
  }

  get isAtWork(): boolean {
    return this.work !== undefined;
  }

  /** What it has asked the owner, while it waits for the answer. */
  get question(): { phone: string; text: string } | undefined {
    const { goal } = this;
    return goal?.end?.status === 'question' ? { phone: goal.phone, text: goal.end.text } : undefined;
  }

  view(): AgentView {
    const { goal } = this;
    return {
      recipient: this.model.recipient,
      goal: goal && {
        phone: goal.phone,
        apps: goal.apps,
        lines: goal.transcript.lines,
        tokens: goal.conversation.tokens,
        end: goal.end,
      },
    };
  }

  /** Throws at once if it cannot begin. The promise is for the end, and never rejects. */
  start(phoneName: string, text: string, apps?: string[]): Promise<void> {
    this.assertIdle();
    const prompt = promptFor(text, apps);
    this.dropTask();
    const phone = this.host.phones.named(phoneName).identity.name;
    const goalSites: string[] = [];
    const client = { ...CLIENT, apps, goalSites };
    const call: CallTool = (tool, args, gone) =>
      callTool(this.host, tool, { ...args, instance: phone }, { client, gone, rects: false });
    const log = new GoalLog(this.host.log, phone, AGENT_NAME);
    const transcript = new Transcript(() => this.emit('change'));
    this.goal = {
      phone,
      apps,
      sites: goalSites,
      log,
      transcript,
      conversation: new Conversation(call, log, transcript),
    };
    return this.begin(this.goal, text, prompt);
  }

  followUp(text: string): Promise<void> {
    this.assertIdle();
    if (!this.goal) throw new Error('There is no goal to follow up.');
    return this.begin(this.goal, text, promptFor(text));
  }

  async stop(): Promise<void> {
    this.work?.stop.abort(new Error('You stopped it.'));
    this.dropTask();
    await this.work?.done;
  }

  clear(): void {
    this.assertIdle();
    this.goal = undefined;
    this.dropTask();
    this.emit('change');
  }

  /** Only the owner can set this agent to work again, so an ended task need not hold it. */
  private dropTask(): void {
    this.tasks.stopAllOf(CLIENT.id);
    this.tasks.release(({ record }) => record.principal === CLIENT.id);
  }

  private assertIdle(): void {
    if (this.work) throw new Error('The agent is at work. Stop it first.');
  }

  private begin(goal: Goal, text: string, prompt: string): Promise<void> {
    if (goal.end) goal.transcript.addEnd(goal.end);
    goal.end = undefined;
    goal.sites.push(...sitesWrittenIn(text));
    goal.transcript.add('owner', text.trim());
    const stop = new AbortController();
    const done = this.converse(goal, prompt, stop)
      .then(({ status, text }): GoalEnd => ({ status, text, ...goal.log.account() }))
      .catch((error: unknown): GoalEnd => ({ status: 'failed', text: messageOf(error), log: [] }))
      .then((end) => {
        if (end.status !== 'question') this.dropTask();
        goal.end = end;
        this.work = undefined;
        this.emit('change');
      });
    this.work = { stop, done };
    return done;
  }

  private async converse({ phone, apps, conversation }: Goal, prompt: string, stop: AbortController): Promise<Ending> {
    const session = this.host.phones.named(phone);
    const stopIfHalted = (): void => {
      const { halt } = session.view();
      if (halt) stop.abort(new Error(`The phone is halted: ${halt.reason}`));
    };
    session.on('change', stopIfHalted);
    try {
      const model = await this.model.choice();
      const {
        drivable,
        state = '',
        next_step: nextStep = '',
      } = await session.status(this.host.callers.callerFor({ ...CLIENT, apps }));
      stopIfHalted();
      if (!drivable && !stop.signal.aborted) return { status: 'failed', text: forOwner(state, nextStep) };
      return await conversation.send(prompt, model, stop.signal);
    } finally {
      session.off('change', stopIfHalted);
      // Its card goes too, so that a late yes has nothing to send.
      session.dismiss(CLIENT.id);
    }
  }
}
