import type { Caution } from '../../../preload/contract/approval.ts';
import type { Concern } from '../../policy/concern.ts';

/** `setting` is the switch that the no was about. */
type KeptCaution = Omit<Caution, 'clientId' | 'agent'> & Pick<Concern, 'setting'>;

/** A no that came after its call had returned, redacted for the agent. */
export interface LateDenial {
  denied: string;
  note?: string;
}

/** What follows from the noes that one caller has had. */
export class Noes {
  /** The apps in which all its input asks, the oldest first. */
  cautions: readonly KeptCaution[] = [];
  /** By phone. */
  private readonly unheard = new Map<string, LateDenial>();

  add(caution: KeptCaution, denial: LateDenial): void {
    this.endCaution(caution.phone, caution.app);
    this.cautions = [...this.cautions, caution];
    this.unheard.set(caution.phone, denial);
  }

  cautionIn(phone: string, app: string | undefined): KeptCaution | undefined {
    return this.cautions.find((each) => each.phone === phone && each.app?.toLowerCase() === app?.toLowerCase());
  }

  /** Answers with the caution that it ended, if there was one. */
  endCaution(phone: string, app: string | undefined): KeptCaution | undefined {
    const ended = this.cautionIn(phone, app);
    this.cautions = this.cautions.filter((each) => each !== ended);
    return ended;
  }

  /** The no that the caller has not been told of. Each is handed out once. */
  takeUnheard(phone: string): LateDenial | undefined {
    const late = this.unheard.get(phone);
    this.unheard.delete(phone);
    return late;
  }
}
