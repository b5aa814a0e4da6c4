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
    const callers = this.config.policy.settings.enabled ? this.callers.all() : [];
    return callers
      .flatMap(({ id, name, noes }) =>
        noes.cautions.map(({ setting, ...kept }) => ({ ...kept, clientId: id, agent: name })),
      )
      .filter(({ phone }) => phone === this.phone)
      .sort((a, b) => a.since - b.since);
  }

  /** For a client whose id will never call again. */
  forget(clientId: string): void {
    this.callers.forget(clientId);
    this.onChange();
  }

  end(clientId: string, app: string | undefined): void {
    const caller = this.callers.all().find(({ id }) => id === clientId);
    const ended = caller?.noes.endCaution(this.phone, app);
    if (!caller || !ended) return;
    const summary = `Stopped asking about every input by “${caller.name}” in ${ended.appName ?? app ?? 'an unknown app'}`;
    this.entries.record({ tool: 'end_caution', arguments: { agent: caller.name }, summary }, THE_PERSON, { app });
    this.onChange();
  }
}
