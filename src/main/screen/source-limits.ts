import { MAX_SOURCE_BYTES } from '../../preload/contract/bridge.ts';
import { Refusal } from '../refusal.ts';

export const SOURCE_LIMITS = { bytes: MAX_SOURCE_BYTES, nodes: 50_000, levels: 500, attributes: 100 };

const LIMIT_NAMES: Record<keyof typeof SOURCE_LIMITS, string> = {
  bytes: '32 MiB',
  nodes: '50,000 nodes',
  levels: '500 levels',
  attributes: '100 attribute names',
};

export function tooLarge(limit: keyof typeof SOURCE_LIMITS): Refusal {
  const message = `The page source is past the limit of ${LIMIT_NAMES[limit]}.`;
  return new Refusal('too_large', message, 'Use a screenshot or OCR here.');
}

/** The cause must not quote the source, which has not been redacted. */
export function malformed(cause: string): Refusal {
  return new Refusal('device_error', `The page source cannot be read: ${cause}.`, 'Capture the screen again.');
}
