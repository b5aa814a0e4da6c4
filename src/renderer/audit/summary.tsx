import type { ReactElement } from 'react';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { useKnownApps, withAppNames } from '../known-apps.ts';
import { Sentence } from '../ui/content.tsx';

/** A change of the settings is logged with bundle ids, as the file has them. What an agent typed stays as it was. */
export function Summary({ entry: { summary, tool, actorKind } }: { entry: AuditEntry }): ReactElement {
  const { apps } = useKnownApps();
  return <Sentence text={tool === 'settings' && actorKind !== 'agent' ? withAppNames(apps, summary) : summary} />;
}
