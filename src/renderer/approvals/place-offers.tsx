import { Globe, KeyRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { ApprovalView, Offer } from '../../preload/contract/approval.ts';
import { bridge } from '../bridge.ts';
import { Sentence } from '../ui/content.tsx';
import { attempt, showDone } from '../ui/toasts.tsx';
import { ApproveButton } from './approve-button.tsx';

function sentenceOf(offer: Offer, appName: string | undefined): string {
  if ('app' in offer || offer.secret) {
    const place = 'app' in offer ? `in “${appName ?? offer.app}”` : `at “${offer.site}”`;
    return `Any agent may type the secret “${offer.secret}” into password fields ${place}. It is refused wherever it is not tied.`;
  }
  return `Any agent may open “${offer.site}” and type into its pages.`;
}

/** On a card: the offers to allow its site, or to tie its secret there. */
export function PlaceOffers({
  approval: { id, offers = [], appName },
}: {
  approval: ApprovalView;
}): ReactElement | null {
  const [at, setAt] = useState<number>();
  const chosen = at === undefined ? undefined : offers[at];
  if (offers.length === 0) return null;
  if (at === undefined || !chosen) {
    return (
      <div className="place-offers">
        {offers.map((offer, place) => (
          <Button key={JSON.stringify(offer)} className="button quiet rule-offer" onPress={() => setAt(place)}>
            {offer.secret ? <KeyRound /> : <Globe />}
            {offer.secret ? 'Tie the secret here…' : 'Always allow this site…'}
          </Button>
        ))}
      </div>
    );
  }
  const sentence = sentenceOf(chosen, appName);
  const save = (): void => attempt(bridge.acceptOffer({ id, at }).then(() => showDone('Saved. Settings lists it.')));
  return (
    <div className="rule-preview">
      <p className="rule-sentence">
        <Sentence text={sentence} />
      </p>
      <div className="rule-actions">
        <Button className="button quiet" autoFocus onPress={() => setAt(undefined)}>
          Cancel
        </Button>
        <ApproveButton content={sentence} onPress={save}>
          Save and approve
        </ApproveButton>
      </div>
    </div>
  );
}
