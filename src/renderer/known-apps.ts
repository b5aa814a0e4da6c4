import { create } from 'zustand';
import type { KnownApp } from '../preload/contract/apps.ts';
import { useAppState } from './app-store.ts';
import { bridge } from './bridge.ts';
import { attempt } from './ui/toasts.tsx';

/** Absent until the first answer. */
export const useKnownApps = create<{ apps?: KnownApp[] }>(() => ({}));

export function refreshKnownApps(): void {
  attempt(bridge.listApps().then((apps) => useKnownApps.setState({ apps })));
}

export function nameAmong(apps: KnownApp[] | undefined, bundleId: string): string {
  return apps?.find((app) => app.bundleId.toLowerCase() === bundleId.toLowerCase())?.name ?? bundleId;
}

/** A sentence of main's, which knows only Apple's names, with each app's name in the place of its id. */
export function withAppNames(apps: KnownApp[] | undefined, sentence: string): string {
  return sentence.replace(/[\w-]+(?:\.[\w-]+)+/g, (word) => nameAmong(apps, word));
}

/** The id itself, for an app whose name is not known. */
export function useAppName(bundleId: string | undefined): string | undefined {
  return useKnownApps(({ apps }) => bundleId && nameAmong(apps, bundleId));
}

// A phone can list its apps only once it is there.
let readyPhones: string | undefined;
useAppState.subscribe(({ phones }) => {
  const now = JSON.stringify(phones.filter(({ condition }) => condition === 'ready').map(({ name }) => name));
  if (now !== readyPhones) refreshKnownApps();
  readyPhones = now;
});
