import { setMaxListeners } from 'node:events';
import { z } from 'zod';
import { ellipsize } from '../screen/text.ts';
import { Lock } from '../waiting.ts';
import { type Command, parsed, post, sessionPath } from '../webdriver/link.ts';
import { screenFacts, wdaSettings } from '../webdriver/wda-settings.ts';
import { QUESTIONS } from './commands.ts';
import type { AppiumServer } from './server.ts';

const DEFAULT_CAPABILITIES = { platformName: 'iOS', 'appium:automationName': 'XCUITest' };
const FIRST_FRAME_RATE = 10;
const LONGEST_DESCRIPTION = 120;

const text = z.string().optional().catch(undefined);
const created = z.object({
  sessionId: z.string(),
  capabilities: z.object({ deviceName: text, platformVersion: text, udid: text }).catch({}),
});

/** One WebDriver session, and so one phone. Once it has ended it is never used again. */
export class AppiumSession {
  /** Appium cannot cancel what it has received, so it is given one command at a time. */
  readonly queue = new Lock();
  private readonly ending = new AbortController();

  private constructor(
    private readonly server: AppiumServer,
    private readonly id: string,
    /** What the lab says of the phone. */
    readonly phone: string,
    readonly iosVersion: string | undefined,
    private readonly timeoutMs: () => number,
  ) {
    setMaxListeners(0, this.ending.signal);
  }

  /** It may still give a session after that is `unwanted`. */
  static async open(
    server: AppiumServer,
    wanted: object,
    timeoutMs: () => number,
    unwanted: AbortSignal,
  ): Promise<AppiumSession> {
    await server.readCredentials();
    const asked = { alwaysMatch: { ...DEFAULT_CAPABILITIES, ...wanted }, firstMatch: [{}] };
    const { sessionId, capabilities } = parsed(created, await server.newSession(asked, unwanted));
    const { deviceName = 'iPhone', platformVersion, udid } = capabilities;
    const phone = [deviceName, platformVersion && `iOS ${platformVersion}`, udid].filter(Boolean).join(', ');
    const session = new AppiumSession(
      server,
      sessionId,
      ellipsize(phone, LONGEST_DESCRIPTION),
      platformVersion,
      timeoutMs,
    );
    try {
      const { scale } = parsed(screenFacts, await session.send(QUESTIONS.screen));
      // A lab's WDA may be one whose deadline crashes web pages, so only the owner's capabilities set one.
      const settings = wdaSettings({ timeoutMs: timeoutMs(), scale, framesPerSecond: FIRST_FRAME_RATE });
      // Otherwise a session that was made with an app names that app under the system's own sheets.
      await session.send(post('/appium/settings', { settings: { ...settings, respectSystemAlerts: true } }));
      return session;
    } catch (error) {
      await session.end();
      throw error;
    }
  }

  get ended(): AbortSignal {
    return this.ending.signal;
  }

  send(command: Command, { ownConnection = false } = {}): Promise<unknown> {
    return this.server.send({
      ...command,
      path: sessionPath(this.id) + command.path,
      timeoutMs: this.timeoutMs(),
      signal: this.ended,
      ownConnection,
    });
  }

  /** Recalls what waits at the phone. Appium never answers a command that waited inside it, so those are cut off. */
  async end(): Promise<void> {
    this.ending.abort();
    await this.server
      .send({ method: 'DELETE', path: sessionPath(this.id), timeoutMs: this.timeoutMs(), ownConnection: true })
      // The server's own idle limit then frees the phone.
      .catch(() => undefined);
  }
}
