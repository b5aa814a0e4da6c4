/** The client that the terminal's commands call as. */
export const COMMAND_LINE = { id: 'command-line', name: 'Command line' };
