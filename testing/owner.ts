import { tracePieces } from '../src/main/audit/trace-export.ts';
import type { Owner } from '../src/main/owner/owner.ts';
import type { TraceOptions } from '../src/preload/contract/trace-export.ts';

/** The owner's services, with short ways to what tests do most. */
export function ownerFor(owner: Owner) {
  const { approver, controls, changes, inspections, log, places, traces } = owner;
  return {
    ...owner,
    approvals: () => approver.cards(),
    answer: (id: string, yes: boolean, note?: string) => approver.answer(id, { yes, note }),
    phones: controls.phones.bind(controls),
    cautions: controls.cautions.bind(controls),
    endCaution: controls.endCaution.bind(controls),
    halt: controls.halt.bind(controls),
    /** Without a name, every phone. */
    resume: (phone?: string) => {
      for (const name of phone ? [phone] : controls.phones().map((each) => each.name)) controls.resume(name);
    },
    takeOver: controls.takeOver.bind(controls),
    handBack: controls.handBack.bind(controls),
    perform: controls.perform.bind(controls),
    mirror: controls.mirror.bind(controls),
    inspect: inspections.ofPhone.bind(inspections),
    changePolicy: (key: string, value: unknown) => changes.changePolicy({ path: [key], value }),
    secretNames: () => places.secrets(),
    findEntries: log.find.bind(log),
    entries: log.get.bind(log),
    pictures: (seq: number) => log.pictures.get(seq),
    exportTrace: (options: TraceOptions) => [...tracePieces(traces.source(options), options.format)].join(''),
  };
}
