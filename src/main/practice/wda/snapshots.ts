import type { Phone } from '../model/phone.ts';
import { WdaError } from './errors.ts';
import type { Runner } from './route.ts';

/** The routes for which WebDriverAgent snapshots the app in front. Buttons, keys, launches and pictures need none. */
const OF_FRONT_APP =
  /^\/(source|window\/(size|rect)|orientation|actions|elements?|alert|wda\/(activeAppInfo|alert|tap|doubleTap|touchAndHold|dragfromtoforduration|pressAndDragWithVelocity|keyboard|pickerwheel))(\/|$)/i;
const OF_SPRINGBOARD = /^\/wda\/screen\/?$/i;
const ABOUT_ALERT = /^(\/wda)?\/alert\//i;

export function takesSnapshot(path: string): boolean {
  return OF_FRONT_APP.test(path) || OF_SPRINGBOARD.test(path);
}

/** The runner's own app never answers, since its main thread is the one that waits. */
function isBusy({ quirks, front }: Phone): boolean {
  return front.pid === quirks.busyProcess || front.app.bundleId === quirks.runnerId;
}

/** What a snapshot costs: its time, and in a busy app a wait that ends in failure. */
export class Snapshots {
  private lastFailure: { pid: number; at: number } | undefined;

  constructor(private readonly runner: Runner) {}

  async take(path: string): Promise<void> {
    const { phone, stalls, sessions } = this.runner;
    const tested = sessions.testedApp;
    if (OF_FRONT_APP.test(path) && tested?.shouldRun && !phone.isRunning(tested.bundleId)) {
      const message = `The application under test with bundle id '${tested.bundleId}' is not running, possibly crashed`;
      throw new WdaError('invalid element state', message);
    }
    await stalls.sleep(phone.latency.snapshotMs ?? 0);
    const springBoardAnswers = !OF_FRONT_APP.test(path) || (ABOUT_ALERT.test(path) && phone.systemAlert);
    if (springBoardAnswers || !isBusy(phone) || (await this.appAnswers())) return;
    // The app's id needs no snapshot, so that route goes on without its name.
    if (/activeAppInfo/i.test(path)) return;
    if (ABOUT_ALERT.test(path)) throw new WdaError('no such alert', 'No modal dialog is open');
    throw new WdaError('unknown error', `The application with process identifier ${phone.front.pid} is unresponsive`);
  }

  /** For one deadline after a failure, the next snapshot of that app fails at once. */
  private async appAnswers(): Promise<boolean> {
    const { phone, stalls, sessions } = this.runner;
    const { pid } = phone.front;
    const deadlineMs = sessions.settings.accessibilityDeadline * 1000;
    if (this.lastFailure?.pid === pid && performance.now() - this.lastFailure.at < deadlineMs) return false;
    await stalls.sleep(deadlineMs || Number.POSITIVE_INFINITY);
    if (!isBusy(phone)) return true;
    this.lastFailure = { pid, at: performance.now() };
    return false;
  }
}
