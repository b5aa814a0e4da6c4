import { readFileSync } from 'node:fs';
import type { z } from 'zod';

/** For a file that Tapwarden wrote itself. Nothing if it is missing or damaged. */
export function readJsonFile<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}
