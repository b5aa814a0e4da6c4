import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const releasedPath = (name: string) => fileURLToPath(new URL(`703865b/${name}`, import.meta.url));
export const releasedText = (name: string) => readFileSync(releasedPath(name), 'utf8');
export const released = <T>(name: string): T => JSON.parse(releasedText(name));
