import { setFlagsFromString } from 'node:v8';

// A host runs for days beside the owner's other work. Left alone, V8 lets the heap grow to several times what is in
// use, and keeps a second copy of the OCR engine's code.
const FLAGS = ['--optimize-for-size', '--semi-space-growth-factor=1', '--heap-growing-percent=20', '--no-liftoff'];
for (const flag of FLAGS) setFlagsFromString(flag);
