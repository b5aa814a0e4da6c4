import { ListPlus } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import type { ApprovalView } from '../../preload/contract/approval.ts';
import type { NewRule } from '../../preload/contract/payloads.ts';
import { ApproveButton } from '../approvals/approve-button.tsx';
import { bridge } from '../bridge.ts';
import { attempt, showDone } from '../ui/toasts.tsx';
import { RulePreview } from './rule-preview.tsx';

const save = (rule: NewRule): void =>
  attempt(bridge.saveRule(rule).then(() => showDone('Rule saved. Settings lists it.')));

/** On a card: the offer of a rule that is as narrow as this request. */
export function RuleOffer({ approval }: { approval: ApprovalView }): ReactElement {
  const { id, offersRule, concerns } = approval;
  const [form, setForm] = useState<'unopened' | 'open' | 'cancelled'>('unopened');
  const rule = useMemo(() => ({ request: id }), [id]);
  // Teaching an app's harmless controls is meant to last; letting an effect through is not, unless the owner says so.
  const isHarmless = concerns.every(({ settings }) => settings.length === 1 && settings[0] === 'confirm_all');
  return (
    <>
      {offersRule && form !== 'open' && (
        <Button className="button quiet rule-offer" autoFocus={form === 'cancelled'} onPress={() => setForm('open')}>
          <ListPlus />
          {isHarmless ? 'Always allow this…' : 'Make a rule…'}
        </Button>
      )}
      {offersRule && form === 'open' && (
        <RulePreview rule={rule} firstTerm={isHarmless ? 'revoked' : 'hour'} autoFocus>
          {(shown) => (
            <>
              <Button className="button quiet" onPress={() => setForm('cancelled')}>
                Cancel
              </Button>
              {shown && (
                <ApproveButton content={JSON.stringify(shown)} onPress={() => save(shown)}>
                  Save rule and approve
                </ApproveButton>
              )}
            </>
          )}
        </RulePreview>
      )}
    </>
  );
}
