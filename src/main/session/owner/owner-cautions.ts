import type { Caution } from '../../../preload/contract/approval.ts';
import { type EntryWriter, THE_PERSON } from '../../audit/open-entry.ts';
import type { Config } from '../../policy/policy.ts';
import type { Callers } from '../callers/caller.ts';

/** The owner's view of the cautions that follow a no on one phone, and their way to end one without approving anything. */
export class OwnerCautions {
  constructor(
    private readonly phone: string,
    private readonly callers: Callers,
    private readonly entries: EntryWriter,
    private readonly config: Config,
    private readonly onChange: () => void,
  ) {}

  /** The oldest first. None is in force while the policy is off. */
  list(): Caution[] {
    const cautions = this.config.policy.settings.enabled ? [...this.callers.cautions] : [];
    return cautions.filter(({ phone }) => phone === this.phone).map(({ setting: _, ...caution }) => caution);
  }

  /** For a client whose id will never call again. */
  forget(principal: string): void {
    for (const caution of this.callers.cautions)
      if (caution.principal === principal) this.callers.cautions.delete(caution);
    this.onChange();
  }

  end(principal: string, app: string | undefined): void {
    const ended = this.callers.cautionOf(principal, { phone: this.phone, app });
    if (!ended) return;
    this.callers.cautions.delete(ended);
    const summary = `Stopped asking about every input by “${ended.agent}” in ${ended.appName ?? app ?? 'an unknown app'}`;
    this.entries.record({ tool: 'end_caution', arguments: { agent: ended.agent }, summary }, THE_PERSON, { app });
    this.onChange();
  }
}
