import { Plus, Workflow } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { NewRule } from '../../preload/contract/payloads.ts';
import type { RuleView } from '../../preload/contract/rules.ts';
import { bridge } from '../bridge.ts';
import { Failure, Sentence } from '../ui/content.tsx';
import { ActionMenu } from '../ui/controls.tsx';
import { counted, dayAndTime } from '../ui/format.ts';
import { useList } from '../ui/hooks.ts';
import { showUndo } from '../ui/toasts.tsx';
import { RuleForm } from './rule-form.tsx';
import { TrustFlow } from './trust-flow.tsx';

function RuleRow({ rule, onEdit, onRevoke }: { rule: RuleView; onEdit?(): void; onRevoke?(): void }): ReactElement {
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
      <Button className="button quiet" aria-label={`Edit ${name}`} isDisabled={!onEdit} onPress={onEdit}>
        Edit
      </Button>
      <Button className="button" aria-label={`Revoke ${name}`} isDisabled={!onRevoke} onPress={onRevoke}>
        Revoke
      </Button>
    </li>
  );
}

async function revoke(name: string): Promise<void> {
  await bridge.revokeRule({ name });
  showUndo(`Revoked “${name}”`, () => bridge.restoreRule({ name }));
}

export function Rules(): ReactElement {
  const { value: { rules = [], flows = [], overriddenBy } = {}, failure, listAfter } = useList(bridge.getRules);
  const [form, setForm] = useState<{ trusting?: string; editing?: RuleView }>();
  useEffect(() => bridge.onEntry(({ rule, tool }) => (rule || tool === 'settings') && void listAfter()), [listAfter]);

  const flow = flows.find(({ id }) => id === form?.trusting);
  const close = (): void => setForm(undefined);
  const save = (rule: NewRule): unknown => listAfter(bridge.saveRule(rule).then(close));
  return (
    <>
      <h2>Rules</h2>
      <ul className="setting-list" aria-label="Rules">
        {rules.map((rule) => (
          <RuleRow
            key={rule.name}
            rule={rule}
            onEdit={overriddenBy ? undefined : () => setForm({ editing: rule })}
            onRevoke={overriddenBy ? undefined : () => listAfter(revoke(rule.name))}
          />
        ))}
        <li className="setting">
          <p className="setting-text muted">
            {overriddenBy
              ? `The rules are set by ${overriddenBy}.`
              : flow
                ? `Trust “${flow.name}” as it is now. Any edit ends the trust.`
                : 'A rule lets one narrow kind of action through unasked, or stops it.'}
          </p>
          {!overriddenBy && !form && (
            <Button className="button" onPress={() => setForm({})}>
              <Plus />
              Add a rule
            </Button>
          )}
          {!overriddenBy && !form && flows.length > 0 && (
            <ActionMenu
              icon={Workflow}
              label="Trust a flow"
              actions={flows.map(({ id, name }) => ({ id, label: name }))}
              onAction={(trusting) => setForm({ trusting })}
            />
          )}
          {flow && <TrustFlow key={flow.id} flow={flow} onSave={save} onCancel={close} />}
          {form && !flow && <RuleForm key={form.editing?.name} editing={form.editing} onSave={save} onCancel={close} />}
          <Failure message={failure} />
        </li>
      </ul>
    </>
  );
}
