import type { Caution } from '../../../preload/contract/approval.ts';
import { type EntryWriter, THE_PERSON } from '../../audit/open-entry.ts';
import type { Denials } from '../approval/denials.ts';

/** The owner's view of the cautions that follow a no, and their way to end one without approving anything. */
export class OwnerCautions {
  constructor(
    private readonly denials: Pick<Denials, 'cautions' | 'end'>,
    private readonly entries: EntryWriter,
    private readonly onChange: () => void,
  ) {}

  list(): Caution[] {
    return this.denials.cautions();
  }

  /** For a client whose id will never call again. */
  forget(clientId: string): void {
    for (const { app } of this.list()) if (this.denials.end(clientId, app)) this.onChange();
  }

  end(clientId: string, app: string | undefined): void {
    const ended = this.denials.end(clientId, app);
    if (!ended) return;
    const summary = `Stopped asking about every input by “${ended.agent}” in ${ended.appName ?? app ?? 'an unknown app'}`;
    this.entries.record({ tool: 'end_caution', arguments: { agent: ended.agent }, summary }, THE_PERSON, { app });
    this.onChange();
  }
}
