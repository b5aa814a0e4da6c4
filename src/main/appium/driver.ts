import { addAbortSignal } from 'node:stream';
import type { Instance } from '../config/instances.ts';
import type { Driver } from '../driver/driver.ts';
import { Inventory } from '../driver/inventory.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import { until } from '../waiting.ts';
import { MjpegStream } from '../webdriver/mjpeg-stream.ts';
import { WebDriverReader } from '../webdriver/reader.ts';
import { overTcp, refused, type Wire } from '../webdriver/wire.ts';
import { listApps } from './apps.ts';
import { QUESTIONS } from './commands.ts';
import { credentialsFrom, keysAmong } from './credentials.ts';
import { AppiumInput } from './input.ts';
import { AppiumLease } from './lease.ts';
import { AppiumLink } from './link.ts';
import { AppiumServer } from './server.ts';
import { AppiumSession } from './session.ts';
import { TROUBLES, UNSUPPORTED, whyNoSession } from './troubles.ts';

const DEFAULT_IDLE_S = 120;
/** Appium's own limit, unless a capability sets another. */
const SILENCE_LIMIT_S = 60;
/** How long an exit waits for the lab to take its phone back. */
const CLOSE_MS = 3000;

export type Lab = Instance & { appium: string };
type Secrets = Pick<SecretStore, 'get'>;

export function appiumDriver(
  lab: Lab,
  secrets: Secrets,
  commandTimeoutMs: () => number,
): Driver & { lease: AppiumLease } {
  const { capabilities = {}, idle_s: idleSeconds = DEFAULT_IDLE_S } = lab;
  const server = serverOf(lab, secrets);
  const lease = new AppiumLease(
    (unwanted) => AppiumSession.open(server, capabilities, commandTimeoutMs, unwanted),
    idleSeconds * 1000,
  );
  const silenceLimit = Math.min(SILENCE_LIMIT_S, Number(capabilities['appium:newCommandTimeout']) || SILENCE_LIMIT_S);
  const link = new AppiumLink(lease, (silenceLimit * 1000) / 3);
  const reader = new WebDriverReader(link, QUESTIONS, () => server.ping());
  const stream = lab.mjpeg
    ? new MjpegStream(whileHeld(overTcp(lab.mjpeg), lease), (rate) => link.setStreamRate(rate))
    : undefined;
  lease.on('taken', () => stream?.retryNow());
  return {
    reader,
    input: new AppiumInput(link, reader),
    troubles: TROUBLES,
    unsupported: { ...UNSUPPORTED, secrets: lab.allow_secrets ? undefined : UNSUPPORTED.secrets },
    stream,
    // Its log is among the unsupported.
    inventory: new Inventory({ listApps: () => listApps(link), followLog: async () => undefined }),
    supervisor: lease,
    lease,
    close: async (): Promise<void> => {
      stream?.close();
      void lease.giveBack('Tapwarden closed it');
      await until(lease.settled(), AbortSignal.timeout(CLOSE_MS)).catch(() => undefined);
      server.close();
    },
  };
}

/** What is wrong with the server or its credentials, if anything. It takes no phone. */
export async function checkServer(lab: Lab, secrets: Secrets): Promise<string | undefined> {
  const server = serverOf(lab, secrets);
  try {
    await server.readCredentials();
    await server.ping();
    return undefined;
  } catch (error) {
    const { what, nextStep } = whyNoSession(error);
    return `${what}. ${nextStep}`;
  } finally {
    server.close();
  }
}

function serverOf({ appium, credentials, capabilities = {} }: Lab, secrets: Secrets): AppiumServer {
  return new AppiumServer(appium, credentialsFrom(secrets, credentials), keysAmong(capabilities));
}

/** The stream is open only while a phone is held, since one that was given back shows someone else's work. */
function whileHeld({ url, dial }: Wire, lease: AppiumLease): Wire {
  return {
    url,
    dial: async (signal) => {
      const { session } = lease;
      if (!session) throw refused();
      return addAbortSignal(
        session.ended,
        (await dial(signal)).on('error', () => undefined),
      );
    },
  };
}
