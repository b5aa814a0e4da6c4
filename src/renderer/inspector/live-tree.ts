import { useEffect } from 'react';
import { create } from 'zustand';
import type { Inspection } from '../../preload/contract/inspector.ts';
import { shownPhoneOf, useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { messageOf } from '../ui/toasts.tsx';

interface LiveTree {
  inspection?: Inspection;
  failure?: string;
  /** The screen has moved since this tree was read. */
  stale: boolean;
  reading: boolean;
}

const FIRST_DELAY_MS = 700;
const LONGEST_DELAY_MS = 20_000;

export const useLiveTree = create<LiveTree>(() => ({ stale: false, reading: false }));

let watchers = 0;
/** Main holds a newer read than the one shown. */
let behind = true;
let movedSinceRead = false;
let delay = FIRST_DELAY_MS;
let lastReadAt = 0;
let timer: number | undefined;

export async function loadTree(read: 'last' | 'fresh'): Promise<void> {
  const phone = useAppState.getState().shownPhone;
  if (!phone || useLiveTree.getState().reading) return;
  behind = false;
  useLiveTree.setState({ reading: true });
  const loaded = await bridge.inspect({ phone, read }).then(
    (inspection) => ({ inspection, failure: undefined }),
    (error: unknown) => ({ inspection: undefined, failure: messageOf(error) }),
  );
  const stillShown = phone === useAppState.getState().shownPhone;
  lastReadAt = performance.now();
  useLiveTree.setState({ ...(stillShown && loaded), stale: movedSinceRead, reading: false });
  catchUp();
}

/** The tree of what the phone shows now, for a click. Word that the screen has moved comes too late for that. */
export async function currentTree(): Promise<Inspection | undefined> {
  const phone = shownPhoneOf(useAppState.getState());
  if (phone?.condition !== 'ready') return useLiveTree.getState().inspection;
  const inspection = await bridge.inspect({ phone: phone.name, read: 'current' });
  if (phone.name !== useAppState.getState().shownPhone) return undefined;
  useLiveTree.setState({ inspection, failure: undefined });
  return inspection;
}

/** Takes others' reads for free. Reads for itself only while no agent drives, and ever less often under a video. */
function catchUp(): void {
  clearTimeout(timer);
  const phone = shownPhoneOf(useAppState.getState());
  if (watchers === 0 || !phone) return;
  if (behind) return void loadTree('last');
  const agentDrives = phone.driver !== undefined && !phone.takeover;
  if (!movedSinceRead || agentDrives || phone.condition !== 'ready' || useLiveTree.getState().failure) return;
  timer = window.setTimeout(() => void loadTree('fresh'), delay);
}

/** A tree read costs a phone up to seconds, so the tree is kept current only while something shows it. */
export function useLiveTreeWhile(needed: boolean): void {
  useEffect(() => {
    if (!needed) return;
    watchers += 1;
    catchUp();
    return () => {
      watchers -= 1;
      catchUp();
    };
  }, [needed]);
}

bridge.onTreeRead(({ phone }) => {
  if (phone !== useAppState.getState().shownPhone) return;
  movedSinceRead = false;
  behind = true;
  catchUp();
});

bridge.onScreenMoved(({ phone }) => {
  if (phone !== useAppState.getState().shownPhone || movedSinceRead) return;
  const neverStill = performance.now() - lastReadAt < 400;
  delay = neverStill ? Math.min(LONGEST_DELAY_MS, delay * 2) : FIRST_DELAY_MS;
  movedSinceRead = true;
  useLiveTree.setState({ stale: true });
  catchUp();
});

useAppState.subscribe((now, before) => {
  const [phone, earlier] = [shownPhoneOf(now), shownPhoneOf(before)];
  if (phone?.name !== earlier?.name) {
    movedSinceRead = false;
    useLiveTree.setState({ inspection: undefined, failure: undefined, stale: false });
  }
  behind ||= phone?.name !== earlier?.name || (phone?.condition === 'ready' && earlier?.condition !== 'ready');
  if (behind || phone?.driver !== earlier?.driver || phone?.takeover?.since !== earlier?.takeover?.since) catchUp();
});
