import { Refusal } from '../../refusal.ts';
import type { Scene } from '../output/snapshots.ts';

export function alertPresent(scene: Scene | undefined): Refusal {
  return new Refusal('alert_present', 'An alert is up, and it takes every touch.', 'Answer it with phone_alert.', {
    alert: scene?.view.alert,
  });
}

export function focusLost(): Refusal {
  return new Refusal(
    'element_stale',
    'The keyboard focus left the field, so typing stopped.',
    'Read the screen to see what was typed.',
  );
}

export function noLongerFits(why: string): Refusal {
  return new Refusal(
    'approval_stale',
    `The approval no longer fits the screen: ${why}`,
    'Read the screen, and ask again if it is still right.',
  );
}
