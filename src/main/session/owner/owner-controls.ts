import type { Halt, Takeover } from '../../../preload/contract/phone.ts';
import type { Actor, EntryWriter, OpenEntry } from '../../audit/open-entry.ts';
import { THE_PERSON } from '../../audit/open-entry.ts';
import type { ApproverName } from '../../config/settings.ts';
import type { Config } from '../../policy/policy.ts';
import type { Access } from '../access/access.ts';
import { haltRefusal } from '../access/access.ts';
import type { Watchdog } from '../access/watchdog.ts';
import type { Approvals } from '../approval/approvals.ts';
import type { Sender } from '../input/sender.ts';
import type { JobQueue } from '../jobs/job-queue.ts';
import type { Observer } from '../observe/observer.ts';

/** Halting and taking over, and the ends of both. Anyone may halt; the rest is the owner's alone. */
export class OwnerControls {
  private takeoverEntry: OpenEntry | undefined;

  constructor(
    private readonly access: Access,
    private readonly jobs: Pick<JobQueue, 'stopInput'>,
    private readonly approvals: Pick<Approvals, 'withdraw'>,
    private readonly watchdog: Pick<Watchdog, 'reset'>,
    private readonly observer: Pick<Observer, 'invalidate'>,
    private readonly sender: Pick<Sender, 'inputInFlight'>,
    private readonly entries: EntryWriter,
    private readonly config: Config,
  ) {
    if (access.takeover) this.openTakeoverEntry('Still had the phone after a restart');
  }

  /** Takes effect before it returns, whatever the phone is doing. The first reason stands. */
  halt(reason: string, by: Actor): Halt {
    const { redactor } = this.config.policy;
    const safeReason = (by.actorKind === 'agent' ? redactor.ownWords : redactor).text(reason);
    const { inputInFlight } = this.sender;
    const asked: Halt = { reason: safeReason, by: by.actor, at: Date.now(), inputInFlight };
    this.access.setHalt(this.access.halt ?? asked);
    const halt = this.access.halt ?? asked;
    this.jobs.stopInput(haltRefusal(halt));
    this.approvals.withdraw('action', 'resume', 'task');
    const summary = [
      `Halted: ${safeReason}`,
      ...(inputInFlight ? ['One input was already on its way.'] : []),
      ...(halt.notStored ? ['The halt could not be stored.'] : []),
    ].join(' ');
    this.entries.record({ tool: by.actorKind === 'agent' ? 'phone_halt' : 'halt', arguments: { reason }, summary }, by);
    return halt;
  }

  /** For a phone that is added while every other is halted. */
  inheritHalt(halt: Halt): void {
    if (!this.access.halt) this.access.setHalt(halt);
  }

  resume(approver: ApproverName): void {
    if (!this.access.halt) return;
    this.watchdog.reset();
    this.access.setHalt(undefined);
    this.approvals.withdraw('resume');
    this.entries.record({ tool: 'resume', arguments: {}, summary: 'Resumed' }, THE_PERSON, { approver });
  }

  takeOver(request?: Takeover['request']): void {
    if (this.access.takeover) return;
    this.access.setTakeover({ since: Date.now(), request });
    this.jobs.stopInput(this.access.humanInControl());
    this.approvals.withdraw('action');
    this.openTakeoverEntry(request ? 'Was given the phone, at an agent’s request' : 'Took over the phone');
  }

  handBack(): void {
    this.takeoverEntry?.set({ arguments: { handedBack: true } });
    this.close();
    this.observer.invalidate();
    if (this.access.takeover) this.access.setTakeover(undefined);
  }

  /** Ends a take-over's entry and its question. The take-over itself stays stored, for the next start. */
  close(): void {
    this.takeoverEntry?.finish({ outcome: 'ok' });
    this.takeoverEntry = undefined;
    this.approvals.withdraw('hand_back');
  }

  private openTakeoverEntry(summary: string): void {
    this.takeoverEntry = this.entries.open({ tool: 'take_over', arguments: {}, summary }, 'control', THE_PERSON);
    this.takeoverEntry.note({});
  }
}
