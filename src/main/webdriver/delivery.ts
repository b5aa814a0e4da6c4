import type { Delivery } from '../driver/driver.ts';
import { ConnectionError } from '../driver/errors.ts';
import { type Command, isReplyLost, isSessionGone, type Link } from './link.ts';

export type Act = (command: Command) => Promise<unknown>;

/** Sends the commands of one input, and says whether they were answered. `perform` answers with the clipboard, if it read it. */
export async function deliver(
  link: Pick<Link, 'act'>,
  signal: AbortSignal,
  onLeft: (left: boolean) => void,
  perform: (act: Act) => Promise<string | undefined>,
): Promise<Delivery> {
  let landed = false;
  let pending = false;
  const act: Act = async (command) => {
    const value = await link.act(command, signal, (left) => {
      pending = left;
      onLeft(landed || left);
    });
    landed = true;
    return value;
  };
  try {
    return { acknowledged: true, clipboard: await perform(act) };
  } catch (error) {
    const isUnanswered = error instanceof ConnectionError || isReplyLost(error) || isSessionGone(error);
    if (pending && isUnanswered) return { acknowledged: false };
    throw error;
  }
}
