import { z } from 'zod';
import { CommandError, ConnectionError } from '../driver/errors.ts';
import { Refusal } from '../refusal.ts';
import { isSessionGone, post } from '../webdriver/link.ts';
import { type Request, Transport } from '../webdriver/transport.ts';
import { overTcp } from '../webdriver/wire.ts';

const STATUS_TIMEOUT_MS = 5000;
const HIDDEN = '[credentials]';
const UNKNOWN_TO_SERVER = ['unknown command', 'unknown method', 'unsupported operation'];
const NO_ANSWER_FROM_WDA = /Could not proxy command/i;
/** How Selenium Grid's router, or its node, says that it passed a command on and got no answer. */
const NO_ANSWER_IN_GRID =
  /^(Unable to execute request for an existing session|(Failed to execute|Timeout when executing) request)/;

/** Appium's own status has no `nodes`. */
const seleniumStatus = z.object({ nodes: z.array(z.unknown()) });

/** Gives `user:key`, or nothing for a server that needs none. */
export type Credentials = () => Promise<string | undefined>;

/** An Appium server, or a grid in front of several. */
export class AppiumServer {
  private readonly transport: Transport;
  private login: string | undefined;

  constructor(
    address: string,
    private readonly credentials: Credentials,
    /** Hidden from errors, as the credentials are. */
    private readonly otherKeys: string[],
  ) {
    this.transport = new Transport(overTcp(address), 'the Appium server');
  }

  /** Read anew for each session, so that a corrected key needs no restart. */
  async readCredentials(): Promise<void> {
    this.login = await this.credentials();
  }

  /** A grid with no free phone says that it is not ready, so any WebDriver answer will do. */
  async ping(): Promise<void> {
    await this.status();
  }

  /**
   * Asks for a session, with no time limit, since a grid answers only once it has a free phone.
   * Once it is `unwanted`, the request is cut if the server is Selenium Grid, which then drops it and ends any session
   * that it had begun. Appium would open one that nobody could end, so any other server is left to answer.
   */
  async newSession(capabilities: object, unwanted: AbortSignal): Promise<unknown> {
    unwanted.throwIfAborted();
    const cut = new AbortController();
    const leaveQueue = async (): Promise<void> => {
      if (seleniumStatus.safeParse(await this.status().catch(() => undefined)).success) cut.abort();
    };
    unwanted.addEventListener('abort', leaveQueue);
    try {
      return await this.send({ ...post('/session', { capabilities }), ownConnection: true, signal: cut.signal });
    } finally {
      unwanted.removeEventListener('abort', leaveQueue);
    }
  }

  async send(request: Request): Promise<unknown> {
    const { login } = this;
    const token = login && Buffer.from(login).toString('base64');
    const hidden = [...(token ? [token, login, login.slice(login.indexOf(':') + 1)] : []), ...this.otherKeys];
    try {
      return await this.transport.send({
        ...request,
        // Asks Appium to keep bodies out of its log. Older versions, and whatever stands before them, do not.
        headers: { 'X-Appium-Is-Sensitive': 'true', ...(token && { Authorization: `Basic ${token}` }) },
        conceal: (text) => hidden.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text),
      });
    } catch (error) {
      throw error instanceof CommandError ? translated(error) : error;
    }
  }

  close(): void {
    this.transport.close();
  }

  private status(): Promise<unknown> {
    return this.send({ method: 'GET', path: '/status', timeoutMs: STATUS_TIMEOUT_MS });
  }
}

function translated(error: CommandError): Error {
  if (UNKNOWN_TO_SERVER.includes(error.error))
    return new Refusal('not_supported', `The Appium server cannot do that: ${error.message}`, 'Tell your user.');
  if (NO_ANSWER_IN_GRID.test(error.message) && !isSessionGone(error))
    return new ConnectionError('broken', true, 'the grid’s node', error);
  if (!NO_ANSWER_FROM_WDA.test(error.message)) return error;
  const isRefused = error.message.includes('ECONNREFUSED');
  return new ConnectionError(isRefused ? 'refused' : 'broken', !isRefused, 'the lab’s WebDriverAgent', error);
}
