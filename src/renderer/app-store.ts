import { create } from 'zustand';
import type { ApprovalView } from '../preload/contract/approval.ts';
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

/** Every notice carries a new copy of each picture; keeping the old one saves decoding it again. */
function withKnownPicture(approval: ApprovalView): ApprovalView {
  const known = useAppState.getState().approvals.find(({ id }) => id === approval.id)?.picture;
  const image = approval.picture?.image;
  const same = known && image?.length === known.image.length && image.every((byte, at) => byte === known.image[at]);
  return same ? { ...approval, picture: known } : approval;
}

function receive(state: AppState): void {
  useAppState.setState({ ...state, approvals: state.approvals.map(withKnownPicture) }, true);
}

bridge.onState(receive);
attempt(bridge.getState().then(receive));
