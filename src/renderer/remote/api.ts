const PATIENCE_MS = 6000;

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** A POST if there is a body. Only Tapwarden's own refusal is a `Refused`; a proxy's error says nothing certain. */
export async function send(path: string, body?: object): Promise<Response> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => undefined,
  );
  if (response?.ok) return response;
  const refusal: { error?: string } | undefined = await response?.json().catch(() => undefined);
  if (response && refusal?.error) throw new Refused(response.status, refusal.error);
  throw new Error('Tapwarden did not answer, so it is not known whether that arrived.');
}

export async function ask<Reply>(path: string, body?: object): Promise<Reply> {
  return (await send(path, body)).json();
}

export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === 'NotAllowedError' ? 'The passkey was not used. Try again.' : error.message;
}
