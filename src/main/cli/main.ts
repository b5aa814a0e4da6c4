import { userArguments } from '../config/user-arguments.ts';
import { messageOf } from '../refusal.ts';
import { guardConsole } from './printable.ts';
import { createProgram } from './program.ts';

guardConsole();

/** The packaged app runs the same commands, and has to be told when to exit. */
export const finished = createProgram(userArguments()[0])
  .then((program) => program.parseAsync(userArguments(), { from: 'user' }))
  .catch((error: unknown) => {
    console.error(`tapwarden: ${messageOf(error)}`);
    process.exitCode = 1;
  });
