import { Unlink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { PAGE_TITLE } from '../../preload/contract/remote.ts';
import { Empty } from '../ui/content.tsx';
import { dayAndTime } from '../ui/format.ts';
import { Overview } from './overview.tsx';
import { PairForm } from './pair-form.tsx';
import { useHost } from './use-host.ts';

/** `code` is that of the pairing link which opened the page, if one did. */
export function Page({ code }: { code?: string }): ReactElement {
  const [{ reply, aheadMs, heardAt, isOutOfTouch }, refresh] = useHost();
  const [unspentCode, setUnspentCode] = useState(code);
  const known = reply === 'unpaired' ? undefined : reply;
  const state = known && 'device' in known ? known : undefined;

  function onRegistered(): void {
    setUnspentCode(undefined);
    refresh();
  }

  return (
    <div className="page">
      <header className="page-head">
        <h1>{PAGE_TITLE}</h1>
        {state && <bdi className="muted clipped">{state.device}</bdi>}
        {state && unspentCode && <p className="callout">This browser is paired already, so the link was not used.</p>}
        {isOutOfTouch && (
          <p className="callout" role="alert">
            Out of touch with Tapwarden{heardAt && ` since ${dayAndTime(heardAt)}`}. Still trying.
          </p>
        )}
      </header>
      {state ? (
        <Overview state={state} aheadMs={aheadMs} isOutOfTouch={isOutOfTouch} refresh={refresh} />
      ) : (
        <main className="page-body">
          {unspentCode && reply === 'unpaired' && <PairForm code={unspentCode} onRegistered={onRegistered} />}
          {known && 'number' in known && (
            <div className="page-panel">
              <h2>Type this number at the desk</h2>
              <output className="page-number numeric">{known.number}</output>
            </div>
          )}
          {!unspentCode && reply === 'unpaired' && (
            <Empty icon={Unlink} title="This browser is not paired">
              Pair it at the desk, under Connect.
            </Empty>
          )}
        </main>
      )}
    </div>
  );
}
