import { Workflow } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { RuleView } from '../../preload/contract/rules.ts';
import { bridge } from '../bridge.ts';
import { Failure, Sentence } from '../ui/content.tsx';
import { ActionMenu } from '../ui/controls.tsx';
import { counted, dayAndTime } from '../ui/format.ts';
import { useList } from '../ui/hooks.ts';
import { TrustFlow } from './trust-flow.tsx';

function RuleRow({ rule, onRevoke }: { rule: RuleView; onRevoke?(): void }): ReactElement {
  const { name, verdict, sentence, uses, lastUsedAt, lapsed } = rule;
  const used = lastUsedAt ? `used ${counted(uses, 'time')}, last at ${dayAndTime(lastUsedAt)}` : 'not used yet';
  return (
    <li className="setting rule" data-lapsed={lapsed !== undefined}>
      <span className="badge" data-verdict={verdict}>
        {verdict}
      </span>
      <div className="setting-text">
        <Sentence text={sentence} />
        <p className="muted">
          <bdi>{name}</bdi> · {used}
          {lapsed && <span className="tone-caution"> · {lapsed}</span>}
        </p>
      </div>
      <Button className="button" aria-label={`Revoke ${name}`} isDisabled={!onRevoke} onPress={onRevoke}>
        Revoke
      </Button>
    </li>
  );
}

export function Rules(): ReactElement {
  const { value: { rules = [], flows = [], overriddenBy } = {}, failure, listAfter } = useList(bridge.getRules);
  const [trusting, setTrusting] = useState<string>();
  useEffect(() => bridge.onEntry(({ rule, tool }) => (rule || tool === 'settings') && void listAfter()), [listAfter]);

  const flow = flows.find(({ id }) => id === trusting);
  return (
    <>
      <h2>Rules</h2>
      <ul className="setting-list" aria-label="Rules">
        {rules.map((rule) => (
          <RuleRow
            key={rule.name}
            rule={rule}
            onRevoke={overriddenBy ? undefined : () => listAfter(bridge.revokeRule({ name: rule.name }))}
          />
        ))}
        <li className="setting">
          <p className="setting-text muted">
            {overriddenBy
              ? `The rules are set by ${overriddenBy}.`
              : flow
                ? `Trust “${flow.name}” as it is now. Any edit ends the trust.`
                : 'A rule lets one narrow kind of action through unasked. Make one from a request’s card.'}
          </p>
          {!overriddenBy && !flow && flows.length > 0 && (
            <ActionMenu
              icon={Workflow}
              label="Trust a flow"
              actions={flows.map(({ id, name }) => ({ id, label: name }))}
              onAction={setTrusting}
            />
          )}
          {flow && (
            <TrustFlow
              key={flow.id}
              flow={flow}
              onSave={(rule) => listAfter(bridge.saveRule(rule).then(() => setTrusting(undefined)))}
              onCancel={() => setTrusting(undefined)}
            />
          )}
          <Failure message={failure} />
        </li>
      </ul>
    </>
  );
}
