import {
  Ban,
  Check,
  CircleDashed,
  CircleHelp,
  CircleMinus,
  Clock,
  Dot,
  Eye,
  type LucideIcon,
  TriangleAlert,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { AuditEntry, EntryOutcome } from '../../preload/contract/audit.ts';

export const OUTCOMES: Record<EntryOutcome, { label: string; icon: LucideIcon; tone: string }> = {
  running: { label: 'Running', icon: CircleDashed, tone: 'tone-accent' },
  waiting: { label: 'Waiting', icon: Clock, tone: 'tone-caution' },
  applied: { label: 'Applied', icon: Check, tone: 'tone-good' },
  no_effect: { label: 'No effect', icon: CircleMinus, tone: 'tone-quiet' },
  unknown: { label: 'Unknown', icon: CircleHelp, tone: 'tone-caution' },
  ok: { label: 'Done', icon: Dot, tone: 'tone-quiet' },
  refused: { label: 'Refused', icon: Ban, tone: 'tone-caution' },
  invalid: { label: 'Invalid', icon: TriangleAlert, tone: 'tone-caution' },
};

export function OutcomeIcon({ entry }: { entry: AuditEntry }): ReactElement {
  const { icon, tone, label } = OUTCOMES[entry.outcome];
  const Icon = entry.kind === 'read' && entry.outcome === 'ok' ? Eye : icon;
  return <Icon className={tone} role="img" aria-label={label} />;
}

export function actorOf({ actor, actorKind }: AuditEntry): string {
  return { agent: actor, person: 'You', system: 'Tapwarden' }[actorKind];
}
