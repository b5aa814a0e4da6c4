import { useCallback, useEffect, useState } from 'react';
import type { AwaitingMatch, PageState } from '../../preload/contract/remote.ts';
import { ask, Refused } from './api.ts';

const POLL_MS = 1000;
/** Less than this is the network's delay. Following it would change the cards, and so keep disarming Approve. */
const CLOCK_SLACK_MS = 7000;

export interface HostView {
  /** Nothing until the first answer. */
  reply?: PageState | AwaitingMatch | 'unpaired';
  /** How far this device's clock is ahead of the host's. */
  aheadMs: number;
  heardAt?: number;
  isOutOfTouch: boolean;
}

/** Asks every second, which works through any proxy and soon shows when the host is gone. */
export function useHost(): [view: HostView, refresh: () => void] {
  const [view, setView] = useState<HostView>({ aheadMs: 0, isOutOfTouch: false });
  const [round, setRound] = useState(0);
  const refresh = useCallback(() => setRound((before) => before + 1), []);

  // A new round starts the polling again at once.
  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function poll(): Promise<void> {
      const reply = await ask<PageState | AwaitingMatch>('state').catch((error: unknown) =>
        error instanceof Refused && error.status === 401 ? ('unpaired' as const) : undefined,
      );
      if (!isCurrent) return;
      setView((before) => (reply ? heard(reply, before) : { ...before, isOutOfTouch: true }));
      if (reply !== 'unpaired') timer = setTimeout(poll, POLL_MS);
    }
    void poll();
    document.addEventListener('visibilitychange', refresh);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [round, refresh]);

  return [view, refresh];
}

function heard(reply: NonNullable<HostView['reply']>, { aheadMs: known }: HostView): HostView {
  const heardAt = Date.now();
  const measured = reply !== 'unpaired' && 'now' in reply ? heardAt - reply.now : known;
  return {
    reply,
    heardAt,
    isOutOfTouch: false,
    aheadMs: Math.abs(measured - known) > CLOCK_SLACK_MS ? measured : known,
  };
}
