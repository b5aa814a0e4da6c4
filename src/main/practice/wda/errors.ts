const HTTP_STATUS = {
  'invalid argument': 400,
  'invalid element state': 400,
  'invalid selector': 400,
  'invalid session id': 404,
  'no such element': 404,
  'stale element reference': 404,
  'no such alert': 404,
  'unknown command': 404,
  'unknown error': 500,
  'session not created': 500,
  'unable to capture screen': 500,
} as const;

export class WdaError extends Error {
  readonly code: keyof typeof HTTP_STATUS;
  readonly status: number;

  constructor(code: keyof typeof HTTP_STATUS, message: string) {
    super(message);
    this.code = code;
    this.status = HTTP_STATUS[code];
  }
}
