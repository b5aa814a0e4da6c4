import { create } from 'zustand';
import type { ApprovalView } from '../preload/contract/approval.ts';
import type { DeskState } from '../preload/contract/bridge.ts';
import type { PhoneView } from '../preload/contract/phone.ts';
import { bridge } from './bridge.ts';
import { attempt } from './ui/toasts.tsx';

export const useDesk = create<DeskState>(() => ({
  phones: [],
  approvals: [],
  settings: { file: '', policyEnabled: true, policy: [], signing: {} },
}));

export function shownPhoneOf({ phones, shownPhone }: DeskState): PhoneView | undefined {
  return phones.find(({ name }) => name === shownPhone);
}

/** Every notice carries a new copy of each picture; keeping the old one saves decoding it again. */
function withKnownPicture(approval: ApprovalView): ApprovalView {
  const known = useDesk.getState().approvals.find(({ id }) => id === approval.id)?.picture;
  const image = approval.picture?.image;
  const same = known && image?.length === known.image.length && image.every((byte, at) => byte === known.image[at]);
  return same ? { ...approval, picture: known } : approval;
}

function receive(state: DeskState): void {
  useDesk.setState({ ...state, approvals: state.approvals.map(withKnownPicture) }, true);
}

bridge.onState(receive);
attempt(bridge.getState().then(receive));
