import './welcome.css';
import { Cable, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { shownPhoneOf, useAppState } from '../app-store.ts';
import { runSample } from '../flows/flows-store.ts';
import { showTab } from '../tab-store.ts';

/** Stands above the goal box until there has been a task. */
export function Welcome(): ReactElement {
  const isWeaker = useAppState(({ settings }) => settings.weaknesses.length > 0);
  return (
    <div className="welcome">
      <h2>Give the phone a goal</h2>
      {!isWeaker && <p className="muted">You approve its plan once, and get a receipt. Halt stops it at once.</p>}
    </div>
  );
}

export function OtherWaysIn(): ReactElement {
  const isPractice = useAppState((state) => shownPhoneOf(state)?.simulated);
  return (
    <div className="other-ways">
      {isPractice && (
        <Button className="button" onPress={runSample}>
          <Play />
          Run a sample flow
        </Button>
      )}
      <Button className="button" onPress={() => showTab('connect', 'Agents')}>
        <Cable />
        Connect your own agent
      </Button>
    </div>
  );
}
