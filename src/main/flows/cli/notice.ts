import { hasTerminal } from '../../cli/terminal.ts';
import { type HostOptions, settingsFor } from '../../host/host.ts';
import { messageOf } from '../../refusal.ts';
import { Notifier } from '../../remote/notifier.ts';

/**
 * Tells the owner of a failure that nobody is watching. The command does it, and not the host: only the command knows
 * that no retry follows, and a broken file or a missing phone reaches no host.
 */
export async function announceFailure(options: HostOptions): Promise<void> {
  if (hasTerminal()) return;
  try {
    const { remote } = settingsFor(options).values;
    await new Notifier(() => remote, console.error).announce('A chore failed');
  } catch (error) {
    console.error(`No notice of the failure was sent. ${messageOf(error)}`);
  }
}
