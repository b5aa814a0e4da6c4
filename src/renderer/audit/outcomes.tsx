import {
  Ban,
  Check,
  CircleDashed,
  CircleHelp,
  CircleMinus,
  CircleStop,
  Clock,
  ClockAlert,
  Eye,
  Hand,
  ListOrdered,
  type LucideIcon,
  OctagonX,
  Play,
  SearchX,
  Settings2,
  ShieldBan,
  ShieldCheck,
  TriangleAlert,
  Workflow,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { AuditEntry, EntryStatus } from '../../preload/contract/audit.ts';
import { STATUSES, statusOf } from '../../preload/contract/entry-status.ts';

const STATUS_ICONS: Record<EntryStatus, LucideIcon> = {
  running: CircleDashed,
  waiting: Clock,
  applied: Check,
  ok: Check,
  approved: ShieldCheck,
  no_effect: CircleMinus,
  unknown: CircleHelp,
  denied: Ban,
  blocked: ShieldBan,
  unanswered: ClockAlert,
  not_found: SearchX,
  stopped: CircleStop,
  failed: TriangleAlert,
  invalid: TriangleAlert,
};

const CONTROL_ICONS = new Map([
  ['halt', OctagonX],
  ['phone_halt', OctagonX],
  ['resume', Play],
  ['take_over', Hand],
  ['settings', Settings2],
  ['phone_flow_run', Workflow],
  ['phone_run_steps', ListOrdered],
]);

/** In the window, red is for Halt and destructive requests alone. */
export function toneOf(status: EntryStatus): string {
  const { tone } = STATUSES[status];
  return `tone-${tone === 'danger' ? 'caution' : tone}`;
}

export function OutcomeIcon({ entry }: { entry: AuditEntry }): ReactElement {
  const status = statusOf(entry);
  // “Done” says little, so such a step shows what kind it was instead.
  const kindIcon = entry.kind === 'read' ? Eye : CONTROL_ICONS.get(entry.tool);
  const Icon = (status === 'ok' && kindIcon) || STATUS_ICONS[status];
  return <Icon className={toneOf(status)} role="img" aria-label={STATUSES[status].label} />;
}

export function actorOf({ actor, actorKind }: AuditEntry): string {
  return { agent: actor, person: 'You', system: 'Tapwarden' }[actorKind];
}
