#!/usr/bin/env node
import { existsSync } from 'node:fs';

const program = new URL('../out/main/cli.js', import.meta.url);
if (existsSync(program)) await import(program.href);
else {
  console.error('tapwarden: this checkout is not built yet. Run `npm start` in it once.');
  process.exitCode = 1;
}
