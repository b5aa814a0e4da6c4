import type { PhoneCondition } from '../../preload/contract/phone.ts';

export const CONDITION_TITLES: Record<Exclude<PhoneCondition, 'ready'>, string> = {
  connecting: 'Connecting to the phone',
  locked: 'The phone is locked',
  slow: 'The phone is slow to answer',
  stopped: 'WebDriverAgent has stopped',
  unreachable: 'The phone is unreachable',
};
