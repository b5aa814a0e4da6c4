#!/usr/bin/env node
import './small-memory.js';

// Loading the program already grows the heap, so it waits for the flags above.
await import('../out/main/cli.js');
