import type { AuditEntry } from '../../preload/contract/audit.ts';
import { isWithinReach } from '../policy/scope.ts';
import { Refusal } from '../refusal.ts';
import type { PhoneHandle } from '../session/agent-session.ts';
import type { Caller } from '../session/callers/caller.ts';
import { type HostContext, sendsInput, type Tool } from './tool.ts';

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

/** Halting is always allowed, since it can only make a phone safer. */
export function assertKeyAllows({ key }: Caller, tool: Tool): void {
  const changesSomething = sendsInput(tool) || tool.kind === 'request' || tool.changesState;
  if (!key?.readOnly || !changesSomething || tool.name === 'phone_halt') return;
  throw new Refusal(
    'action_rejected_by_policy',
    'Your key can only read.',
    'Tell your user. Only the owner can make another key.',
  );
}

/** The phones and the part of the log that a client's key and its limit to some apps reach. */
export function withinLimits(
  { key, reach }: Caller,
  phones: PhoneHandle[],
  log: HostContext['log'],
): Pick<HostContext, 'phones' | 'log'> {
  if (!key?.phones && reach.apps === 'all') return { phones, log };
  const reaches = (id = ''): boolean => !key?.phones || Boolean(key.phoneIds?.includes(id));
  return {
    phones: phones.filter(({ identity }) => reaches(identity.id)),
    log: {
      startId: log.startId,
      range: ({ limit, ...range }): AuditEntry[] =>
        log
          .range(range)
          .filter(({ phoneId, app }) => reaches(phoneId) && isWithinReach(app, reach))
          .slice(0, limit),
    },
  };
}
