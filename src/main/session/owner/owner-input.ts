import type { Gesture } from '../../../preload/contract/payloads.ts';
import type { EntryWriter } from '../../audit/open-entry.ts';
import { THE_PERSON } from '../../audit/open-entry.ts';
import type { Input } from '../../driver/input.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import type { Lock } from '../../waiting.ts';
import type { Access } from '../access/access.ts';
import type { Sender } from '../input/sender.ts';
import type { SystemAlertButtons } from './alert-touch.ts';
import { interpretGesture } from './gestures.ts';

/** Past this wait for the phone, a touch is dropped, not sent late. */
const PATIENCE_MS = 5000;

/** What the owner does on the mirror. It passes no gate, so no tool may ever hold this. */
export class OwnerInput {
  constructor(
    private readonly sender: Pick<Sender, 'sendForOwner'>,
    private readonly phoneLock: Lock,
    private readonly access: Pick<Access, 'takeover'>,
    private readonly systemAlerts: SystemAlertButtons,
    private readonly entries: EntryWriter,
    private readonly closed: AbortSignal,
  ) {}

  /** Answers with the input that the gesture became. */
  async perform(gesture: Gesture): Promise<Input> {
    const patience = AbortSignal.timeout(PATIENCE_MS);
    const { input: touch, use } = interpretGesture(gesture);
    const button = gesture.type === 'tap' && (await this.systemAlerts.at(gesture.at, patience).catch(() => undefined));
    const input: Input = button ? { type: 'alert', button } : touch;
    // A take-over is one entry, so that the log does not even count a passcode's taps.
    const entry = this.access.takeover ? undefined : this.entries.open(use, 'input', THE_PERSON);
    try {
      // Finding an alert's button takes OCR, which may have used up the first wait.
      const { acknowledged } = await this.phoneLock.hold(button ? AbortSignal.timeout(PATIENCE_MS) : patience, () =>
        this.sender.sendForOwner(input, entry, this.closed),
      );
      entry?.finish({ outcome: acknowledged ? 'ok' : 'unknown' });
      return input;
    } catch (error) {
      const failure = error instanceof DOMException && error.name === 'TimeoutError' ? droppedTouch() : error;
      entry?.fail(asRefusal(failure));
      throw failure;
    }
  }
}

function droppedTouch(): Refusal {
  return new Refusal('timeout', 'The phone was busy, so your touch was dropped.', 'Try again.');
}
