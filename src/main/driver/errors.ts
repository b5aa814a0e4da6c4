/** No answer came. Unless `connected` is false, the command may have run. */
export class ConnectionError extends Error {
  constructor(
    readonly reason: 'refused' | 'timeout' | 'broken',
    readonly connected: boolean,
    peer: string,
    cause?: Error,
  ) {
    super(`No answer from ${peer} (${reason})`, { cause });
  }
}

/** The phone answered, and said no. `error` is the W3C WebDriver code, such as `no such element`. */
export class CommandError extends Error {
  constructor(
    readonly error: string,
    message: string,
  ) {
    super(message);
  }
}

/** Something answered, but not in the driver's protocol. */
export class ProtocolError extends CommandError {}

export function isTimeout(error: unknown): boolean {
  return error instanceof ConnectionError && error.reason === 'timeout';
}

export function isBroken(error: unknown): boolean {
  return error instanceof ConnectionError && error.reason === 'broken';
}
