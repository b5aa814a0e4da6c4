import isEqual from 'fast-deep-equal/es6/index.js';
import { create } from 'zustand';
import type { AppState } from '../preload/contract/bridge.ts';
import type { PhoneView } from '../preload/contract/phone.ts';
import { bridge } from './bridge.ts';
import { attempt } from './ui/toasts.tsx';

export const useAppState = create<AppState>(() => ({
  phones: [],
  approvals: [],
  cautions: [],
  settings: {
    file: '',
    warnings: [],
    policyEnabled: true,
    canApprove: true,
    weaknesses: [],
    hasAllowRules: false,
    policy: [],
    signing: {},
  },
}));

export function shownPhoneOf({ phones, shownPhone }: AppState): PhoneView | undefined {
  return phones.find(({ name }) => name === shownPhone);
}

/** Nothing for the only phone there is, which needs no naming. */
export function usePhoneTitle(phone: string, id?: string): string | undefined {
  return useAppState(({ phones }) => {
    const title = phones.find((each) => (id ? each.id === id : each.name === phone))?.title;
    return phones.length > 1 || !title ? (title ?? phone) : undefined;
  });
}

const orKnown = <Part>(part: Part, known: Part): Part => (isEqual(part, known) ? known : part);

/** Every notice is a new copy of everything. Keeping what is the same saves drawing it again, and decoding its picture. */
function receive(state: AppState): void {
  const known = useAppState.getState();
  const approvals = state.approvals.map((approval) => ({
    ...approval,
    picture: orKnown(approval.picture, known.approvals.find(({ id }) => id === approval.id)?.picture),
  }));
  const parts = {
    phones: orKnown(state.phones, known.phones),
    approvals: orKnown(approvals, known.approvals),
    cautions: orKnown(state.cautions, known.cautions),
    settings: orKnown(state.settings, known.settings),
  };
  useAppState.setState({ ...state, ...parts }, true);
}

bridge.onState(receive);
attempt(bridge.getState().then(receive));
