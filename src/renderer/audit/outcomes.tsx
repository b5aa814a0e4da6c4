import {
  Ban,
  Check,
  CircleDashed,
  CircleHelp,
  CircleMinus,
  Clock,
  Eye,
  Hand,
  type LucideIcon,
  OctagonX,
  Play,
  Settings2,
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
  ok: { label: 'Done', icon: Check, tone: 'tone-quiet' },
  refused: { label: 'Refused', icon: Ban, tone: 'tone-caution' },
  invalid: { label: 'Invalid', icon: TriangleAlert, tone: 'tone-caution' },
};

const CONTROL_ICONS = new Map([
  ['halt', OctagonX],
  ['phone_halt', OctagonX],
  ['resume', Play],
  ['take_over', Hand],
  ['settings', Settings2],
]);

export function OutcomeIcon({ entry }: { entry: AuditEntry }): ReactElement {
  const { icon, tone, label } = OUTCOMES[entry.outcome];
  // “Done” says little, so such a step shows what kind it was instead.
  const kindIcon = entry.kind === 'read' ? Eye : CONTROL_ICONS.get(entry.tool);
  const Icon = (entry.outcome === 'ok' && kindIcon) || icon;
  return <Icon className={tone} role="img" aria-label={label} />;
}

export function actorOf({ actor, actorKind }: AuditEntry): string {
  return { agent: actor, person: 'You', system: 'Tapwarden' }[actorKind];
}
