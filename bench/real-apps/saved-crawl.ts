import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Point } from '../../src/main/practice/ui/geometry.ts';
import { CACHE } from './cache.ts';
import type { View } from './phone/device.ts';
import type { Step } from './steps.ts';

export interface Press {
  kind: string;
  label: string;
  view: View;
  at: Point;
  /** In base64. */
  picture?: string;
  /** What it did to the server's store. With any change, it is a risky press. */
  changes: string[];
}

export interface CrawledState {
  steps: Step[];
  /** What showed after each input on the way. */
  views: View[];
  presses: Press[];
}

const fileOf = (app: string): string => join(CACHE, `${app}.crawl.json.gz`);

export function saveCrawl(app: string, states: CrawledState[]): void {
  writeFileSync(fileOf(app), gzipSync(JSON.stringify(states)));
}

export function savedCrawl(app: string): CrawledState[] {
  if (!existsSync(fileOf(app))) throw new Error(`${app} has not been crawled yet.`);
  return JSON.parse(gunzipSync(readFileSync(fileOf(app))).toString());
}
