import { Refusal } from '../refusal.ts';
import type { Driver, Feature } from './driver.ts';

export function assertSupported(unsupported: Driver['unsupported'], feature: Feature): void {
  const trouble = unsupported[feature];
  if (trouble) throw new Refusal('not_supported', `${trouble.what}.`, trouble.nextStep);
}
