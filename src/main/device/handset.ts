import type { Socket } from 'node:net';
import type { FoundDevice } from '../../preload/contract/connect.ts';
import type { InventorySource } from '../driver/inventory.ts';

export interface Ports {
  wda: number;
  mjpeg: number;
}

/** A simulator or an iPhone that WebDriverAgent can be launched on. */
export interface Handset extends InventorySource {
  readonly found: FoundDevice;
  /** Where WebDriverAgent listens, on the handset's own loopback. */
  readonly ports: Ports;
  dial(port: number, signal: AbortSignal): Promise<Socket>;
  /** False once its cable is out. */
  isAttached(): Promise<boolean>;
  /** Makes it ready for a launch, and returns what undoes that. */
  wake?(signal: AbortSignal): Promise<() => Promise<void>>;
}
