import type { Bridge } from '../main/desktop/requests/all.ts';

declare global {
  interface Window {
    tapwarden: Bridge;
  }
}

export const bridge: Bridge = window.tapwarden;
