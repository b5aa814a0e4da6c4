import { randomUUID } from 'node:crypto';
import type { ScreenFacts } from '../../../preload/contract/approval.ts';
import type { Rect, Size } from '../../../preload/contract/geometry.ts';
import type { TaskPlan } from '../../../preload/contract/task.ts';
import type { ToolUse } from '../../audit/open-entry.ts';
import type { Concern } from '../../policy/concern.ts';
import type { Redactor } from '../../policy/redactor.ts';
import { SECRET } from '../../policy/typed-secrets.ts';
import { randomToken } from '../../random-token.ts';
import type { Caller } from '../callers/caller.ts';
import type { PhoneIdentity } from '../phone-identity.ts';
import type { RowName, Wording } from '../sentence.ts';

interface RequestOrigin {
  /** The owner's name for the request. An agent never learns this, only the signature. */
  id: string;
  signature: string;
  phone: string;
  phoneTitle: string;
  client: Pick<Caller, 'id' | 'name'>;
  /** The whole tool call, or the whole step of a batch. */
  call: Pick<ToolUse, 'tool' | 'arguments'>;
}

/** What is at stake in an input. All of it comes from the phone, apart from `agentText`. */
export interface ShownStakes extends ScreenFacts, Wording {
  agentText?: string;
  target?: RowName;
  /** What OCR read where the touch would land, when the tree names nothing there. */
  drawnText?: string[];
  /** As the agent's view has them, where a text can be private for what stands beside it. `redacted` puts them in place. */
  asViewed?: Pick<ScreenFacts, 'subject' | 'draft' | 'price' | 'changes'>;
  /** Where the touch would land. */
  area?: Rect;
  /** `redacted` puts `masked` in the place of `image`, and drops a picture that has none. */
  picture?: { image: Uint8Array; size: Size; masked?: Uint8Array };
}

export interface ActionRequest extends RequestOrigin {
  kind: 'action';
  /** Every reason to ask, the weightiest first. */
  concerns: [Concern, ...Concern[]];
  /** What a yes would also let through, though it is not set to ask. */
  besides: Concern[];
  stakes: ShownStakes;
  /** Why an allow that was meant for this action did not hold. */
  unmetRule?: string;
  /** The narrowest rule that would have let it through. Only `rules/` reads it, for the owner's screen. */
  suggestedRule?: object;
}

/** An agent asks for a halt to be lifted, or for the phone back after a take-over. */
export interface ControlRequest extends RequestOrigin {
  kind: 'resume' | 'hand_back';
  /** The agent's own text. */
  reason?: string;
}

export interface TaskRequest extends RequestOrigin {
  kind: 'task';
  plan: TaskPlan;
}

/** One question to a person, as plain data. No approver gets it before `forOwner` or `redacted` has been through it. */
export type ApprovalRequest = ActionRequest | ControlRequest | TaskRequest;

export function originOf(
  phone: PhoneIdentity,
  { id, name }: Caller,
  { tool, arguments: given }: ToolUse,
): RequestOrigin {
  return {
    id: randomUUID(),
    signature: randomToken(16),
    phone: phone.name,
    phoneTitle: phone.title,
    client: { id, name },
    call: { tool, arguments: given },
  };
}

/** For the owner's own screen: unredacted, but a secret appears in no prompt. */
export function forOwner(request: ApprovalRequest, redactor: Redactor): ApprovalRequest {
  const { secrets } = redactor;
  const scrubbed = withTexts(request, (text) => secrets.scrub(text), redactor);
  if (scrubbed.kind !== 'action') return scrubbed;
  const drawnText = scrubbed.stakes.drawnText?.map((text) =>
    secrets.isResembledBy(text) ? SECRET : secrets.scrub(text),
  );
  return { ...scrubbed, stakes: { ...scrubbed.stakes, drawnText } };
}

/** For any other approver. Each text is redacted whole, before anyone cuts it short. */
export function redacted(request: ApprovalRequest, redactor: Redactor): ApprovalRequest {
  const { ownWords } = redactor;
  // The client's own dialog is among them, so the agent may read this.
  const viewed =
    request.kind === 'action' ? { ...request, stakes: { ...request.stakes, ...request.stakes.asViewed } } : request;
  const safe = withTexts(
    viewed,
    (text) => redactor.text(text),
    ownWords,
    (text) => ownWords.text(text),
  );
  if (safe.kind !== 'action') return safe;
  // What a field held is no longer on the screen, so only its name can say that it was private.
  const changes = safe.stakes.changes?.map((change) => ({
    ...change,
    before: redactor.recognized([change.name, change.before])[1] ?? '',
  }));
  const whole = safe.stakes.picture;
  const picture = whole?.masked && { image: whole.masked, size: whole.size };
  return { ...safe, suggestedRule: undefined, stakes: { ...safe.stakes, changes, drawnText: undefined, picture } };
}

/** `ownFilter` takes what may quote the agent. */
function withTexts(
  request: ApprovalRequest,
  filter: (text: string) => string,
  redactor: Redactor,
  ownFilter = filter,
): ApprovalRequest {
  const own = (text: string | undefined): string | undefined => text && ownFilter(text);
  const safe = (text: string | undefined): string | undefined => text && filter(text);
  const call = redactor.deep(request.call);
  // A plan holds only its agent's own words and the names of apps, and a yes must be to those very words.
  if (request.kind === 'task') return { ...request, call };
  if (request.kind !== 'action') return { ...request, call, reason: own(request.reason) };
  const { target, object, agentText, appName, site, screenTitle, subject, draft, price, alertText } = request.stakes;
  const stakes = {
    ...request.stakes,
    asViewed: undefined,
    repeats: safe(request.stakes.repeats),
    target: target && {
      kind: target.kind,
      label: safe(target.label),
      placeholder: safe(target.placeholder),
      identifier: safe(target.identifier),
    },
    object: ownFilter(object),
    agentText: own(agentText),
    appName: safe(appName),
    site: own(site),
    screenTitle: safe(screenTitle),
    to: request.stakes.to?.map(request.call.tool === 'phone_open_url' ? ownFilter : filter),
    subject: safe(subject),
    changes: request.stakes.changes?.map(({ name, before, after }) => ({
      name: filter(name),
      before: filter(before),
      after: filter(after),
    })),
    draft: safe(draft),
    price: safe(price),
    alertText: safe(alertText),
  };
  return { ...request, call, stakes };
}

/** Lifting a halt and ending a take-over take the owner, at the desk. */
export function canBeDelegated(kind: ApprovalRequest['kind']): boolean {
  return kind === 'action' || kind === 'task';
}
