import type { Bridge } from '../preload/contract/bridge.ts';

declare global {
  interface Window {
    tapwarden: Bridge;
  }
}

export const bridge: Bridge = window.tapwarden;
