import { setImmediate } from 'node:timers/promises';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { FlowStore } from '../flows/store.ts';
import { isWithinReach } from '../policy/scope.ts';
import { Refusal } from '../refusal.ts';
import type { PhoneHandle } from '../session/agent-session.ts';
import type { Caller } from '../session/callers/caller.ts';
import { type HostContext, sendsInput, type Tool } from './tool.ts';

/** What the owner and Tapwarden do that an agent may read of. The rest, such as a change of rules, is the owner's own. */
const PHONE_EVENTS = new Set(['halt', 'resume', 'take_over', 'lease']);
const PAGE = 500;

/** A phone beyond the client's key is refused as one that does not exist. */
export function phoneFor<Phone extends PhoneHandle>(
  { key }: Caller,
  name: string | undefined,
  phones: { named(name: string | undefined): Phone; all(): PhoneHandle[] },
): Phone {
  if (!key?.phones) return phones.named(name);
  const [first] = phones.all();
  const wanted = name === undefined || name === 'default' ? first?.identity.name : name;
  const open = phones.all().flatMap(({ identity }) => (key.phoneIds?.includes(identity.id) ? identity.name : []));
  if (wanted && open.includes(wanted)) return phones.named(wanted);
  throw new Refusal(
    'unknown_instance',
    'Your key reaches no phone of that name.',
    `Give instance. The phones are: ${open.join(', ') || 'none'}.`,
  );
}

/** A halt can only make a phone safer, and a task gives a key nothing that it lacks. */
export function assertKeyAllows({ key }: Caller, tool: Tool): void {
  const changesSomething = sendsInput(tool) || tool.kind === 'request' || tool.changesState;
  if (!key?.readOnly || !changesSomething || tool.name === 'phone_halt' || tool.name === 'phone_task') return;
  throw new Refusal(
    'action_rejected_by_policy',
    'Your key can only read.',
    'Tell your user. Only the owner can make another key.',
  );
}

export function assertTaskAllows({ task }: Caller, tool: Tool, { identity }: PhoneHandle): void {
  const refusal = !tool.needsNoTask && task?.refusal(identity.id);
  if (refusal) throw refusal;
}

/** A task hides other apps, and the flows that tell of them. */
export function flowsOpenTo({ key, reach }: Caller, flows: FlowStore): FlowStore {
  return flows.limitedTo({
    phoneIds: key?.phones && (key.phoneIds ?? []),
    tellsOf: (app) => !reach.task || isWithinReach(app, reach),
  });
}

/** The phones and the part of the log that a client may know of. */
export function withinLimits(
  { key, name, reach }: Caller,
  phones: PhoneHandle[],
  log: AuditLog,
): Pick<HostContext, 'phones' | 'log'> {
  const reaches = (id = ''): boolean => !key?.phones || Boolean(key.phoneIds?.includes(id));
  // No client without the key can have its holder's name, but a revoked key may have had it.
  const isOpenCall = ({ actor, time }: AuditEntry): boolean =>
    !key?.phones || (actor === name && time >= key.createdAt);
  const isOpen = (entry: AuditEntry): boolean =>
    reaches(entry.phoneId) &&
    isWithinReach(entry.app, reach) &&
    (entry.actorKind === 'agent' ? isOpenCall(entry) : entry.kind === 'input' || PHONE_EVENTS.has(entry.tool));
  return {
    phones: phones.filter(({ identity }) => reaches(identity.id)),
    log: {
      startId: log.startId,
      range: async ({ limit = Number.POSITIVE_INFINITY, fromSeq, ...range }): Promise<AuditEntry[]> => {
        const open: AuditEntry[] = [];
        for (let next = fromSeq; open.length < limit; ) {
          const page = log.range({ ...range, fromSeq: next, limit: PAGE });
          open.push(...page.filter(isOpen).map((entry) => Object.assign(entry, log.forAgents.get(entry.seq))));
          if (page.length < PAGE) break;
          next = (page.at(-1)?.seq ?? 0) + 1;
          // A run may be weeks long, and the same thread must answer Halt.
          await setImmediate();
        }
        return open.slice(0, limit);
      },
    },
  };
}
