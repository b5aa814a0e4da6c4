import { Refusal } from '../refusal.ts';

export const LARGEST_REQUEST = 1024 * 1024;

export function tooLarge(): Refusal {
  return new Refusal('too_large', 'The request is past the limit of 1 MiB.', 'Send less.');
}
